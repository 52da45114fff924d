"""The translatable text of the pyramid."""
