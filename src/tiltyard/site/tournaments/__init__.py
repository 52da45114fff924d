"""Tournaments in the database: the one path that writes them, and the actions that only the site has."""
