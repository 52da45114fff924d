"""A game of Bao as text."""
