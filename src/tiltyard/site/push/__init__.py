"""Pushing changes to open pages, as server-sent events."""
