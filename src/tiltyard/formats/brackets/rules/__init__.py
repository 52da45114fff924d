"""Knockouts: between two, and at tables for more."""
