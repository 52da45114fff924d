"""The screens and forms of a Swiss."""
