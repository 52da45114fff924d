"""Accounts: signing up, names, last visits and deletion."""
