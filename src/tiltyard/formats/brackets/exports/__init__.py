"""The sheets of the two knockouts."""
