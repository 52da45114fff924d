"""A sentence for each way that a move or a move list of Bao can be refused."""

IN_BAO: dict[str, str] = {}
