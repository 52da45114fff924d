"""Courts and times: a plan for all of a tournament's games, or a queue that calls them to free courts."""
