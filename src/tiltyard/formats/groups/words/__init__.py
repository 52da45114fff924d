"""The words of the round robin and the cup."""
