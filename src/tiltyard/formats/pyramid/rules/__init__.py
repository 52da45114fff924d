"""The challenge pyramid."""
