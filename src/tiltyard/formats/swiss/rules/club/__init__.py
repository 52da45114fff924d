"""The club system: it suits any game of two sides, and never pairs itself into a corner."""
