"""The words of knockouts."""
