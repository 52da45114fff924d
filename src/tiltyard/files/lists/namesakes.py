"""A name that is on a list twice: one player listed twice, or two whom something must tell apart."""

from collections import Counter
from collections.abc import Sequence

from tiltyard.core.limits import MAX_TEXT
from tiltyard.core.players import identity
from tiltyard.files.lists.doubts import about_line
from tiltyard.files.lists.rows import Person, Reading
from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import _

_LONGEST_PUBLIC_ID = 8
"""The longest id that is shown whole. A longer one may be a passport's, so only its end is shown."""


def tell_apart(taken: Sequence[Reading], kept: frozenset[int]) -> list[str]:
    """Add a doubt to each line that repeats a player, and return the notes.

    Namesakes whose national ids differ get those after their names, so that a pairing says which of them
    is meant. One whose line is in `kept` gets a number there.
    """
    alike: dict[tuple[str, ...], list[tuple[Reading, Person]]] = {}
    rated: dict[tuple[str, int], tuple[str, ...]] = {}
    for reading in taken:
        for person in reading.people:
            name, *details = identity(person.entry.player)
            key: tuple[str, ...] = (_in_speaking_order(name), *details)
            if rating := person.entry.player.rating:
                # With the same rating, the order of the names or an empty club tells nobody apart.
                earlier = rated.setdefault((" ".join(sorted(key[0].split())), rating), key)
                if all(
                    one == other or not one or not other
                    for one, other in zip(details, earlier[1:], strict=True)
                ):
                    key = earlier
            alike.setdefault(key, []).append((reading, person))
    renamed = []
    for group in (group for group in alike.values() if len(group) > 1):
        ids = Counter(person.national_id for _reading, person in group)
        first: dict[str, int] = {}
        for count, (reading, person) in enumerate(group, 1):
            own = person.national_id if len(ids.keys() - {""}) > 1 else ""
            line = reading.row.line
            if own not in first:
                first[own] = line
                ends = {other[-4:] for other in ids}
                short = len(own) > _LONGEST_PUBLIC_ID
                mark = (own[-4:] if len(ends) == len(ids) else str(count)) if short else own
            elif line in kept:
                mark = str(count)
            else:
                question = _(
                    "{name} is on line {first} and again on line {second}. Are they two players?",
                    name=quoted(person.entry.player.name),
                    first=first[own],
                    second=line,
                )
                reading.doubts.append(about_line("twice", line, question, keep=_("Keep both")))
                continue
            if mark:
                name = f"{person.entry.player.name[: MAX_TEXT - 12]} ({mark})"
                player = person.entry.player._replace(name=name)
                if player.people:
                    player = player._replace(people=(player.people[0], f"{player.people[1]} ({mark})"))
                person.entry = person.entry._replace(player=player)
                renamed.append(quoted(name))
    _doubt_shared_fide_ids(taken, kept)
    if not renamed:
        return []
    return [_("Players with the same name are told apart like this: {names}.", names=listing(renamed))]


def _doubt_shared_fide_ids(taken: Sequence[Reading], kept: frozenset[int]) -> None:
    """Add a doubt to each line that repeats a FIDE id, as when one player signs up in two spellings."""
    first: dict[str, int] = {}
    for reading in taken:
        line = reading.row.line
        for player in (person.entry.player for person in reading.people):
            if player.fide_id and first.setdefault(player.fide_id, line) != line and line not in kept:
                question = _(
                    "{name} has the same FIDE id as the player on line {first}. Are they two players?",
                    name=quoted(player.name),
                    first=first[player.fide_id],
                )
                reading.doubts.append(about_line("fide_id", line, question, keep=_("Keep both")))


def _in_speaking_order(name: str) -> str:
    """A name with the first name first and no invisible joiners: “ito, anna” becomes “anna ito”."""
    last, _comma, first = name.replace("\u200c", "").replace("\u200d", "").partition(",")
    return f"{first} {last}".strip()
