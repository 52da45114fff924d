"""The translatable text of the round robin and the cup."""
