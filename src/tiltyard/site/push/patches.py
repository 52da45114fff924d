"""The parts of a page as text, and the lines by which one version of a part differs from another."""

from hashlib import blake2b

Patch = list[str | tuple[int, int]]
"""A text as its lines, in order. A pair is the first and the count of some lines of an earlier text."""

_WORTH_A_JUMP = 12
"""The length below which a line is spelt out, since saying where to find it would take as much."""


class Part:
    """One version of a part of a page. Its digest names it in every process."""

    __slots__ = ("digest", "text")

    def __init__(self, text: str) -> None:
        self.text = text.encode()  # one wide character would double the size of a str
        self.digest = blake2b(self.text, digest_size=8).hexdigest()

    def __len__(self) -> int:
        return len(self.text)


def patch(old: bytes, new: bytes) -> Patch:
    """Write `new` with the lines of `old`, also where they have moved, as rows of standings do.

    It takes one pass. difflib finds shorter patches, but needs seconds for a thousand similar rows.
    """
    before = old.split(b"\n")
    places = {line: place for place, line in enumerate(before)}
    made: Patch = []
    first = count = 0
    for line in new.split(b"\n"):
        if first + count < len(before) and before[first + count] == line:
            count += 1
            continue
        if count:
            made.append((first, count))
        if len(line) >= _WORTH_A_JUMP and line in places:
            first, count = places[line], 1
        else:
            made.append(line.decode())
            first, count = first + count + 1, 0  # most often it takes the place of one line
    return [*made, (first, count)] if count else made
