"""The screens and forms of a tournament of stages."""
