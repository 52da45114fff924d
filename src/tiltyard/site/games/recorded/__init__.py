"""Games that were played at a table, on any game night or in a tournament, and recorded with their scores."""
