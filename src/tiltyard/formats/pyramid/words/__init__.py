"""The pyramid in words."""
