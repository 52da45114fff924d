"""The formats and their rules. Standard library only: no files, no clock, no global random."""
