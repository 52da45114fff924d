"""The commands that only the knockouts have."""
