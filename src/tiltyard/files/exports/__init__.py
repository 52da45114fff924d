"""Exports: the sheets that all formats share, and the writing of a sheet as xlsx, CSV or text."""
