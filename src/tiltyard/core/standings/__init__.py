"""Standings: FIDE's tie-breaks (Handbook C.07, edition of 1 March 2026), and the club system's sums."""
