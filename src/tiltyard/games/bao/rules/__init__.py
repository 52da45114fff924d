"""Bao la Kiswahili, as docs/rules/bao.md describes it."""
