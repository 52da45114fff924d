"""The rules of a tournament in stages."""
