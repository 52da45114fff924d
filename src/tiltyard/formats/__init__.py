"""The kinds of competition, each in a folder of its own."""
