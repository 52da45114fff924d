"""Bao on a screen: the board, and how to play."""
