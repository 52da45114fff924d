"""Where the seeds stand in the first round of a knockout."""


def seed_order(players: int) -> list[int]:
    """The seeds from top to bottom of the first round, such as 1 8 4 5 2 7 3 6.

    The best two can meet only in the final, and the best four no earlier than the semifinals.
    """
    order = [1]
    while len(order) < players:
        order = [seed for better in order for seed in (better, 2 * len(order) + 1 - better)]
    return order
