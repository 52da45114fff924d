"""The club pairing system, for any game of two sides. It looks ahead, so that later rounds can be paired."""
