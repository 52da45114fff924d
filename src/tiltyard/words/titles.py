"""A title of a pool as a line of text."""

from tiltyard.core.scored import Title


def title_line(title: Title) -> str:
    """Write a title as it is typed, like Azul:2-4 or Hearts:4:low."""
    span = str(title.most) if title.fewest == title.most else f"{title.fewest}-{title.most}"
    return f"{title.name}:{span}" + (":low" if title.low_wins else "")
