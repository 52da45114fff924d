"""The two knockouts: of matches between two players, and of tables of three or more."""
