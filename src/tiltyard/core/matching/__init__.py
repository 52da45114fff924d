"""Matchings in graphs whose vertices are small integers and whose vertex sets are bit masks."""
