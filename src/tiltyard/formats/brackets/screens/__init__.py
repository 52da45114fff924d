"""The screens of knockouts."""
