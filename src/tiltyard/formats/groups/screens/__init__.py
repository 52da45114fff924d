"""The screens of the round robin and the cup."""
