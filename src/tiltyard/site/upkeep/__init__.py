"""Keeping a site safe: upgrades, backups, checks and outages."""
