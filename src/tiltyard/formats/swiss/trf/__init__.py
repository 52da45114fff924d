"""A Swiss in FIDE's Tournament Report File: reading its rounds, importing and exporting."""
