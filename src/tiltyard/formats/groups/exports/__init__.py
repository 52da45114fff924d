"""The sheets of a round robin and of a cup."""
