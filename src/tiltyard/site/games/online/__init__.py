"""Games played on the site, move by move. Of any one game it knows only `Play` and `BoardKit`."""
