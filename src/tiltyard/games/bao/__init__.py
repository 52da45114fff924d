"""Bao, the East African mancala game."""
