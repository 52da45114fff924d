"""Finding the pairs among a list's rows, and the doubts about who plays with whom."""

from collections.abc import Sequence

from tiltyard.core.players import folded
from tiltyard.files.lists.doubts import Answers, about_line
from tiltyard.files.lists.pairs import are_pairs, as_pair, halves
from tiltyard.files.lists.rows import Reading
from tiltyard.words.figures import quoted
from tiltyard.words.translation import _


def find_pairs(readings: Sequence[Reading], answers: Answers, *, of_teams: bool) -> None:
    """Read as pairs the rows that surely are, or were said to be. Where most rows may be, ask.

    `of_teams` says that the names stand under a header such as “Team”, where only a slash makes a pair.
    """
    listed = [reading for reading in readings if len(reading.people) == 1 and not reading.heading]
    joined = [
        reading
        for reading in listed
        if not reading.is_pair and halves(reading.name) and (not of_teams or " / " in reading.name)
    ]
    kept = all(reading.row.line in answers.keep_lines for reading in joined)
    sure = not kept and are_pairs([reading.name for reading in listed])
    for reading in joined:
        if sure or reading.row.line in answers.pair_lines:
            person = reading.people[0]
            person.entry = person.entry._replace(player=as_pair(person.entry.player))
        elif 2 * len(joined) >= len(listed):
            question = _("Is {text} a pair, or one name?", text=quoted(reading.name))
            doubt = about_line(
                "several or pair", reading.row.line, question, pair=_("A pair"), keep=_("One name")
            )
            reading.doubts.append(doubt)


def doubt_partners(readings: Sequence[Reading]) -> None:
    """In a list of pairs, doubt a row without a partner, and one with somebody who is in an earlier pair."""
    listed = [reading for reading in readings if len(reading.people) == 1 and not reading.heading]
    mostly = 2 * sum(reading.is_pair for reading in listed) >= len(listed)
    first: dict[str, Reading] = {}
    for reading in listed:
        line, people = reading.row.line, reading.people[0].entry.player.people
        if mostly and not people:
            question = _("{name} has no partner. Do they play alone?", name=quoted(reading.name))
            reading.doubts.append(about_line("alone", line, question, keep=_("Keep")))
        for name in people:
            earlier = first.setdefault(folded(name), reading)
            if earlier is not reading and folded(earlier.name) != folded(reading.name):
                question = _(
                    "{name} is on line {first} and again on line {second}. Are they two players?",
                    name=quoted(name),
                    first=earlier.row.line,
                    second=line,
                )
                reading.doubts.append(about_line("twice", line, question, keep=_("Keep both")))
                break
