"""Player lists: typed or pasted text, CSV, TSV, xlsx and TRF."""
