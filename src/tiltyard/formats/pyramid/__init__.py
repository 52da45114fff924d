"""The pyramid: a ladder that never ends, on which players challenge those above them."""
