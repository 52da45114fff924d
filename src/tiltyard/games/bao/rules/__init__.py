"""Bao la Kiswahili, as docs/bao.md describes it."""
