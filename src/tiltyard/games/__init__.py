"""The games that are played move by move, each in a folder of its own."""
