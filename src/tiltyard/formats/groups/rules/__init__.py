"""Formats in which everybody in a group meets everybody else: the round robin, and the three-stage cup."""
