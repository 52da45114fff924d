"""The rules of the challenge pyramid, which the code also calls a ladder."""
