"""The rules of knockouts: matches between two players, and tables for more."""
