"""Tournaments in the database: the one path that writes them, and their pages."""
