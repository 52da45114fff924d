"""The translatable text of the Swiss."""
