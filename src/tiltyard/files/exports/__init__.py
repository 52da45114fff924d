"""Standings, rounds and cross-tables as tables, and tables as xlsx, CSV and text."""
