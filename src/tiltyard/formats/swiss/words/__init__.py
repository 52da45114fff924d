"""The words of the Swiss."""
