"""Reading and writing a game of Bao as text."""
