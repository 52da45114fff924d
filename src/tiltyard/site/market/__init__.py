"""The market in each tournament's winner, played with points that have no value."""
