"""The pyramid on the command line."""
