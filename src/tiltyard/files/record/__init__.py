"""The record as a JSON file."""
