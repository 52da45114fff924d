"""The translatable text of knockouts."""
