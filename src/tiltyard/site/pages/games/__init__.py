"""The pages of online games, recorded games and rating lists."""
