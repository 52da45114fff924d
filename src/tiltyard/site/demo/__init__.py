"""Invented tournaments to look at. They are played through the write path, like any others."""
