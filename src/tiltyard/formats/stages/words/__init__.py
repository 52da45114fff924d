"""The translatable text of a tournament in stages."""
