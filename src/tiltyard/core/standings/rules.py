"""The ranking rules of sports. Each is a named list of tie-break codes."""

RANKINGS: dict[str, tuple[str, ...]] = {
    "goal-difference": ("DIF", "FOR", "PTS/H", "DIF/H", "FOR/H"),
    "head-to-head": ("PTS/H", "DIF/H", "FOR/H/A", "DIF", "FOR"),
    "spread": ("DIF", "FOR"),
    "ittf": ("PTS/H/S", "SRAT/H/S", "RAT/H/S"),
    "fiba": ("PTS/H/S", "DIF/H/S", "FOR/H/S", "DIF/S", "FOR/S"),
    "bwf": ("MWON", "TWO", "SDIF", "TWO", "DIF", "TWO"),
    "atp": ("MWON", "PLD", "TWO", "SRAT", "TWO", "RAT", "TWO"),
    "fivb": ("MWON", "PTS", "SRAT", "RAT", "LAST", "MWON/H", "PTS/H", "SRAT/H", "RAT/H"),
    "magic": ("OMW", "GW", "OGW"),
    "magic-third": ("OMW/T", "GW/T", "OGW/T"),
    "pokemon": ("OWR", "OOWR", "TWO"),
}
"""Points come first, unless a list names PTS itself or begins with MWON."""
