"""The Swiss: everybody plays every round, against somebody with about the same points."""
