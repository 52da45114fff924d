"""The two knockouts on the command line."""
