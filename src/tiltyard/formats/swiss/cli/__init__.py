"""The Swiss on the command line."""
