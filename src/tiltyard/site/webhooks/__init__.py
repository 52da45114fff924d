"""Webhooks: telling other programs, and Discord channels, what happens in tournaments."""
