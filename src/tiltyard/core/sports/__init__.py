"""Sports: what is played, how its scores are read and checked, and what they are worth."""
