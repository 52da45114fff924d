"""The screens of a challenge pyramid."""
