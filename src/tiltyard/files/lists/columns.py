"""What each column of a list holds: as the user says, or its header, or else its cells."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cached_property

from tiltyard.core.players import folded
from tiltyard.files.errors import FileError
from tiltyard.files.lists import contents, headers
from tiltyard.files.lists.contents import Cells
from tiltyard.files.lists.doubts import Answers, Choice, Doubt, column_key
from tiltyard.files.lists.headers import NAMING, exact_meaning, meaning_of
from tiltyard.files.lists.numbers import is_like_a_rating
from tiltyard.files.lists.remarks import says_absent, says_paid, word_set, words_of
from tiltyard.words.figures import listing, quoted
from tiltyard.words.translation import N_, _

IGNORE = "ignore"
MEANINGS = {
    "name": N_("Name"),
    "first": N_("First name"),
    "last": N_("Last name"),
    "partner": N_("Partner"),
    "pair_name": N_("Pair's name"),
    "rating": N_("Rating"),
    "second_rating": N_("Second rating"),
    "partner_rating": N_("Partner's rating"),
    "games": N_("Games"),
    "club": N_("Club"),
    "category": N_("Category"),
    "group": N_("Group"),
    "title": N_("Title"),
    "federation": N_("Federation"),
    "fide_id": N_("FIDE id"),
    "national_id": N_("National id"),
    "birth_date": N_("Birth date"),
    "sex": N_("Sex"),
    "email": N_("E-mail"),
    IGNORE: N_("Not used"),
}
"""What a column can hold, each with a label that is yet to be translated."""

_REPEATABLE = (*NAMING, "partner", "second_rating", IGNORE)
_CONFIRMED_BY: Mapping[str, Callable[[Cells], bool]] = {
    "rating": contents.are_numbers,
    "birth_date": contents.are_dates,
    "email": contents.are_addresses,
    "sex": contents.are_sexes,
    "club": contents.are_words,
    "team": contents.are_words,
    "national_id": lambda cells: contents.mostly(cells, lambda cell: any(map(str.isdecimal, cell))),
}
"""The test that the cells must pass under a header with extra words: “Rating band” holds no ratings."""
_SIDE_RATINGS = word_set(
    "bullet blitz rapid rapide quick old previous last peak highest best alt alte ancien anterior старый"
)
"""The words for a rating that may not be the one to seed by: of fast games, or of the past."""
_WITHOUT_RATINGS = ("games", "club", "category", "group")
"""The meanings under which rating-like numbers are asked about, in a list with no ratings."""
_MOST_CHOICES = 6

Names = dict[int, str]
"""The columns that make up one name: a `name`, or a `first` and a `last`, by their places."""
Block = dict[str, list[int]]
"""The places of one player's columns, by their meanings. Side by side, a line can have several players."""


class Columns:
    """The meanings of a list's columns, and the doubts about them."""

    def __init__(
        self,
        labels: Sequence[str],
        cells: Sequence[Cells],
        answers: Mapping[str, str],
        usual: Sequence[str] = (),
        guessed: bool = False,
    ) -> None:
        """Settle the columns. `cells` has each one's cells, and `usual` their meanings in a typed list.

        With `guessed`, no word of the labels is known, so they say as little as no header would.
        """
        self.labels, self._cells = labels, cells
        self._headed = any(labels) and not guessed and not usual
        self._given = {self._place_of(key): meaning_named(said) for key, said in answers.items()}
        self._given = self._of_pairs() | self._given
        self._hints: Sequence[str | None] = usual or [self._hint(place) for place in range(len(labels))]
        self._open = [place for place in range(len(labels)) if place not in self._given]
        self.meanings = [self._given.get(place, IGNORE) for place in range(len(labels))]
        self.doubts: list[Doubt] = []
        self._settle_names()
        self.blocks = [self._settle_details(places) for places in self._side_by_side()]
        self.doubts += [*self._doubts_about_numbers(typed=bool(usual)), *self._which_rating()]

    def called(self, place: int) -> str:
        label = self.labels[place]
        return quoted(label) if label else _("column {number}", number=place + 1)

    @property
    def of_teams(self) -> bool:
        """Whether the names stand under a header such as “Team”."""
        named = zip(self.labels, self.meanings, strict=True)
        return any(meaning == "name" and meaning_of(label) == "team" for label, meaning in named)

    def is_answered(self, place: int) -> bool:
        return place in self._given

    def says_absent(self, place: int, cell: str) -> bool:
        """Whether a cell of a column that is not read says that its player may not come."""
        says_no = not cell or bool(word_set(cell) & contents.NO)
        if self._hints[place] == "attending" and says_no:
            return bool(cell) or place in self._ticked
        return says_absent(cell) or (self._hints[place] == "absent" and not says_no)

    @cached_property
    def _ticked(self) -> set[int]:
        """The columns in which most lines have a tick or a yes, so that an empty cell says no."""
        return {
            place
            for place, cells in enumerate(self._cells)
            if 2 * sum(bool(cell) and (cell in "xX" or says_paid(cell)) for cell in cells) > len(cells)
        }

    @cached_property
    def without_ratings(self) -> list[int]:
        """The columns in which a rating can only have slipped from its own column."""
        return [
            place
            for place, meaning in enumerate(self.meanings)
            if meaning in ("club", "category", "group", "federation", "title", "email", "fide_id", IGNORE)
            and place not in self._given
            and not (meaning == IGNORE and self._hints[place])
            and not contents.are_like_ratings(self._cells[place])
        ]

    def _place_of(self, key: str) -> int:
        if key.isdecimal() and len(key) < 4 and 0 < int(key) <= len(self.labels):
            return int(key) - 1
        places = [place for place, label in enumerate(self.labels) if label and folded(label) == folded(key)]
        if len(places) == 1:
            return places[0]
        known = [
            f"{place} {quoted(label)}" if label else str(place) for place, label in enumerate(self.labels, 1)
        ]
        cause = _(
            "{text} is not the header or the number of one column. The columns are {columns}.",
            text=quoted(key),
            columns=listing(known, 30),
        )
        raise FileError(cause)

    def _of_pairs(self) -> dict[int, str]:
        """The columns that surely name pairs: a “Partner”, or “Player 1” and “Player 2” with no third."""
        if not self._headed or "partner" in self._given.values():
            return {}
        labels = {place: label for place, label in enumerate(self.labels) if any(self._cells[place])}
        numbers = {place: headers.numbered_person(label) for place, label in labels.items()}
        found = {place: "partner" for place, label in labels.items() if headers.names_partner(label)}
        if set(numbers.values()) - {None} == {1, 2} and not headers.are_about_games(self.labels):
            found = {
                place: "partner" if number == 2 else headers.half_named(labels[place]) or "name"
                for place, number in numbers.items()
                if number
            }
            if "first" in found.values():  # beside “Vorname 1”, “Name 1” is the surname
                found = {place: "last" if said == "name" else said for place, said in found.items()}
            bare = all(headers.is_bare_name(labels[place]) for place in found)
            if bare and contents.are_half_names([cell for place in found for cell in self._cells[place]]):
                return {}
        wordy = all(contents.are_words(self._cells[place]) for place in found)
        if not found or not wordy or found.keys() & self._given.keys():
            return {}
        rated = [place for place, label in labels.items() if headers.rates_partner(label)]
        # A “Team” that several pairs share is their club.
        called = [
            place
            for place, label in labels.items()
            if headers.names_pair(label) and contents.all_differ(self._cells[place]) and place not in found
        ]
        return found | dict.fromkeys(rated[:1], "partner_rating") | dict.fromkeys(called[:1], "pair_name")

    def _hint(self, place: int) -> str | None:
        label, cells = self.labels[place], self._cells[place]
        meaning = meaning_of(label)
        if meaning == "federation_figure":
            an_id = "fide_id" if "fide" in words_of(label) else "national_id"
            return (
                "rating"
                if contents.are_like_ratings(cells)
                else an_id
                if contents.are_numbers(cells)
                else None
            )
        if meaning == "rank_or_rating":
            return "rating" if contents.are_like_ratings(cells) and not contents.are_places(cells) else None
        if words_of(label) == ("id",) and contents.mostly(
            cells, lambda cell: len(cell) > 4 and cell.isdecimal()
        ):
            return "national_id"  # as on chess-results.com; a form's ID counts from 1
        if not label and contents.are_french_titles(cells):
            return "title"
        confirm = None if exact_meaning(label.partition("(")[0]) else _CONFIRMED_BY.get(meaning or "")
        if confirm and any(cells) and not confirm(cells):
            return None
        if meaning is None and (contents.are_titles if label else contents.are_local_titles)(cells):
            return "title"
        if meaning is None and contents.are_addresses(cells) and not label:
            return "email"
        return meaning

    def _hinted(self, *meanings: str | None) -> list[int]:
        return [place for place in self._open if self._hints[place] in meanings]

    def _settle_names(self) -> None:
        said = {meaning for meaning in self._given.values() if meaning in NAMING}
        if "name" in said or len(said) == 2:
            return
        if said:  # one half of the name was given, and the other is still to be found
            other = "last" if "first" in said else "first"
            for place in (self._hinted(other) or self._hinted("name") or self._wordy(None))[:1]:
                self.meanings[place] = other
            return
        candidates, sure = self._candidates()
        if not candidates:
            raise FileError(_("No column is left to hold the names."))
        for names in candidates if sure else candidates[:1]:
            for place, meaning in names.items():
                self.meanings[place] = meaning
        if not sure:
            self.doubts.append(self._which_names(candidates))

    def _wordy(self, *hints: str | None) -> list[int]:
        return [place for place in self._hinted(*hints) if contents.are_words(self._cells[place])]

    def _candidates(self) -> tuple[list[Names], bool]:
        """The columns that may hold the names, the likeliest first; and whether all of them surely do."""
        headed = self._headed_names()
        people = [{place: "name"} for place in self._wordy("person")]
        if headed and self._repeats(headed):
            return headed, True
        if len(headed) == 1:
            names = self._cells[max(headed[0])]
            kin = [
                {p: "name"}
                for p in self._wordy(None, "other", "club", "attending")
                if contents.share_surnames(self._cells[p], names)
                or (
                    self._hints[p] is None and contents.are_names(self._cells[p], headed=bool(self.labels[p]))
                )
            ]
            kin += self._with_other_half(headed[0])
            return [*headed, *people, *kin], not people and not kin
        others = [{place: "name"} for place in self._wordy("other_person")]
        if headed or people:
            return [*headed, *people, *([] if headed else others)], len(headed + people + others) == 1
        if stand_ins := self._hinted("nickname") or self._hinted("team"):
            return [{stand_ins[0]: "name"}], True
        unknown = self._wordy(None)
        unknown = [place for place in unknown if not contents.are_federations(self._cells[place])] or unknown
        if (
            not self._headed
            and [p for p in unknown if contents.are_surnames_first(self._cells[p])] == unknown[:1]
        ):
            unknown = unknown[:1]  # beside “Voss, Lou”, other words are a club or a town
        found = [{place: "name"} for place in unknown] + others
        if not self._headed and len(unknown) > 1:
            one, other = unknown[:2]
            found[2:2] = [{one: "first", other: "last"}, {one: "last", other: "first"}]
        filled = [{place: "name"} for place in self._open if any(self._cells[place])]
        if not self._headed:
            return found or filled[:1] or [{place: "name"} for place in self._open[:1]], len(found) < 2
        return found or filled or [{place: "name"} for place in self._open[:1]], False

    def _with_other_half(self, names: Names) -> list[Names]:
        """The ways in which the next column may complete names of one word, if no header says so."""
        (place, meaning), *more = names.items()
        beside = place + 1
        if more or beside not in self._wordy(None) or (meaning == "name" and self.labels[beside]):
            return []
        if not contents.are_half_names([*self._cells[place], *self._cells[beside]]):
            return []
        halves = {place: "first", beside: "last"}, {place: "last", beside: "first"}
        return [half for half in halves if meaning in ("name", half[place])]

    def _headed_names(self) -> list[Names]:
        """The names that the headers announce."""

        def holding(meaning: str) -> list[int]:
            places = self._hinted(meaning)
            return [place for place in places if any(self._cells[place])] or places[:1]

        wholes, firsts, lasts = map(holding, NAMING)
        # Beside “Name”, a “Player” that is all numbers is a start number.
        wholes = [place for place in wholes if not contents.are_numbers(self._cells[place])] or (
            [] if firsts or lasts else wholes
        )
        if wholes and bool(firsts) != bool(lasts):
            # Beside a surname, “Nome” is the first name; beside a first name, “Nom” is the surname.
            halves = firsts or lasts
            nearest = [min(wholes, key=lambda place: abs(place - half)) for half in halves]
            if self._contains(nearest[0], halves[0]):
                firsts = lasts = []
            else:
                firsts, lasts = firsts or sorted(set(nearest)), lasts or sorted(set(nearest))
                wholes = [place for place in wholes if place not in nearest]
        if len(firsts) == len(lasts):
            pairs = [{first: "first", last: "last"} for first, last in zip(firsts, lasts, strict=True)]
        else:  # two surnames, or only one half of a name
            pairs = [dict.fromkeys(firsts[:1], "first") | dict.fromkeys(lasts, "last")]
            pairs += [{first: "first"} for first in firsts[1:]]
        pairs = [pair for pair in pairs if not any(self._contains(w, *pair) for w in wholes)]
        return [{place: "name"} for place in wholes] + pairs

    def _contains(self, whole: int, *parts: int) -> bool:
        """Whether one column mostly repeats the words of the others, as a full name does."""
        rows = zip(self._cells[whole], *(self._cells[part] for part in parts), strict=True)
        same = [word_set(" ".join(halves)) <= word_set(name) for name, *halves in rows if any(halves)]
        return 2 * sum(same) > len(same)

    def _repeats(self, headed: Sequence[Names]) -> bool:
        """Whether the same headers stand side by side, each time with a rating, as on a printed list."""
        labels = {tuple(self.labels[place] for place in sorted(names)) for names in headed}
        ratings = [self.labels[place] for place in self._hinted("rating")]
        return len(headed) > 1 and len(labels) == len(set(ratings)) == 1 and len(ratings) == len(headed)

    def _which_names(self, candidates: Sequence[Names]) -> Doubt:
        def choice(label: str, names: Names) -> Choice:
            return Choice(label, Answers({column_key(self.labels, p): said for p, said in names.items()}))

        def example(names: Names) -> str:
            places = sorted(names, key=lambda place: names[place] == "last")
            rows = zip(*(self._cells[place] for place in places), strict=True)
            name = next((" ".join(row) for row in rows if all(row)), "")
            called = " + ".join(self.labels[place] or self.called(place) for place in places)
            return _("{column}, as in {name}", column=called[:80], name=quoted(name)) if name else called[:80]

        shown = candidates[:_MOST_CHOICES]
        choices = [choice(example(names), names) for names in shown]
        wholes = {place: "name" for names in shown for place in names if names[place] == "name"}
        wordy = all(contents.are_words(self._cells[place]) for place in wholes)
        if len(wholes) > 1 and wordy and not self._hinted("other_person"):
            choices.append(choice(_("All of them: a line has several players"), wholes))
            if len(wholes) == 2:
                choices.append(choice(_("Both: a line is a pair"), wholes | {max(wholes): "partner"}))
        places = sorted({place + 1 for names in shown for place in names})
        return Doubt("names", _("Which column holds the players' names?"), choices, columns=places)

    def _side_by_side(self) -> list[range]:
        """The places that belong to each player of a line."""
        anchors = [place for place, meaning in enumerate(self.meanings) if meaning == "name"]
        firsts = [place for place, meaning in enumerate(self.meanings) if meaning == "first"]
        anchors = anchors or firsts or [0]
        # Columns before the first name, such as its number, also stand before the others.
        lead = max(
            size
            for size in range(anchors[0] + 1)
            if all(
                self._is_like(anchor - step, anchors[0] - step) and anchor - step not in anchors
                for anchor in anchors[1:]
                for step in range(1, size + 1)
            )
        )
        starts = [0, *(anchor - lead for anchor in anchors[1:])]
        return [range(a, b) for a, b in zip(starts, [*starts[1:], len(self.labels)], strict=True)]

    def _is_like(self, place: int, other: int) -> bool:
        ratings = [contents.are_like_ratings(self._cells[one]) for one in (place, other)]
        return self.labels[place] == self.labels[other] and ratings[0] == ratings[1]

    def _settle_details(self, places: range) -> Block:
        """Give a meaning to the other columns of one player. Answers come first, then the exact headers."""
        block: Block = {}
        free = [place for place in places if place in self._open and self.meanings[place] == IGNORE]
        hinted = {place: self._hints[place] or "" for place in free}
        if not self._headed and "rating" not in self._hints:
            hinted |= dict.fromkeys(self._unlabelled_rating(free, places), "rating")
        ranked = sorted(free, key=lambda place: (hinted[place] == "team", not self._is_plain(place)))
        for place in [*(place for place in places if place not in free), *ranked]:
            meaning = hinted.get(place, self.meanings[place])
            meaning = {"team": "club"}.get(meaning, meaning)
            if meaning == "rating" and "rating" in block:
                plausible = place in self._given or contents.are_like_ratings(self._cells[place])
                meaning = "second_rating" if plausible else IGNORE
                if plausible and self._is_partners_rating(place):
                    meaning = "partner_rating"
            if meaning not in MEANINGS or (place in free and meaning in NAMING):
                meaning = IGNORE
            if meaning in block and meaning not in _REPEATABLE:
                meaning = IGNORE
            self.meanings[place] = meaning
            block.setdefault(meaning, []).append(place)
        block.get("partner", []).sort(key=lambda place: headers.half_named(self.labels[place]) != "first")
        return block

    def _is_partners_rating(self, place: int) -> bool:
        """Whether a further rating in a list of pairs is the partner's: “Rating 2”, or “Rating” again."""
        label = self.labels[place]
        again = self.labels.count(label) > 1 or "2" in label
        return again and "partner" in self.meanings and "partner_rating" not in self.meanings

    def _is_plain(self, place: int) -> bool:
        """Whether a header has no extra words: it is a known spelling, or a federation's name."""
        label = self.labels[place]
        return bool(exact_meaning(label)) or meaning_of(label) == "federation_figure"

    def _unlabelled_rating(self, free: Sequence[int], places: range) -> list[int]:
        """The column of ratings in a list without a header, if only one column could be that."""
        if any(self.meanings[place] == "rating" for place in places):
            return []
        name = next((place for place in places if self.meanings[place] in NAMING), 0)
        numbers = [
            place
            for place in free
            if contents.are_numbers(self._cells[place])
            and not (place < name and contents.are_places(self._cells[place]))
        ]
        likely = [place for place in numbers if contents.are_like_ratings(self._cells[place])]
        if len(likely) == 1:
            return likely
        # Beside a name and nothing else, any number is a rating.
        return numbers if numbers == [name + 1] and not any(map(any, self._cells[name + 2 :])) else []

    def _doubts_about_numbers(self, typed: bool) -> Iterator[Doubt]:
        rated = "rating" in self.meanings
        for place in self._open:
            cells, meaning, hint = self._cells[place], self.meanings[place], self._hints[place]
            if meaning == "rating" and not self._headed and contents.are_birth_years(cells):
                question = _(
                    "Are numbers such as {text} ratings, or years of birth?", text=self._sample(place)
                )
                offers = {"rating": _("Ratings"), "birth_date": _("Years of birth")}
            elif (
                (meaning == IGNORE or (meaning in _WITHOUT_RATINGS and not rated))
                and not typed
                and (
                    hint in (None, "person") or (hint in ("number", "other", *_WITHOUT_RATINGS) and not rated)
                )
                and contents.are_like_ratings(cells)
                and not contents.are_places(cells)
            ):
                question = _(
                    "The numbers in {column}, such as {text}, look like ratings. Are they?",
                    column=self.called(place),
                    text=self._sample(place),
                )
                offers = {"rating": _("Yes, use them as the ratings")}
                if rated:
                    offers["second_rating"] = _("Only for players with no other rating")
                offers[meaning] = _("No, ignore them") if meaning == IGNORE else _(MEANINGS[meaning])
            else:
                continue
            key = column_key(self.labels, place)
            choices = [Choice(label, Answers({key: said})) for said, label in offers.items()]
            yield Doubt("ratings", question, choices, columns=[place + 1])

    def _which_rating(self) -> Iterator[Doubt]:
        """The doubt about several ratings, if the first, which would count, is an old or a fast one."""
        places = [
            place for meaning in ("rating", "second_rating") for place in self.blocks[0].get(meaning, ())
        ]
        if len(places) > 1 and places[0] in self._open and word_set(self.labels[places[0]]) & _SIDE_RATINGS:
            choices = [
                Choice(self.called(p), Answers({column_key(self.labels, p): "rating"})) for p in places
            ]
            yield Doubt(
                "ratings", _("Which of these ratings counts?"), choices, columns=[p + 1 for p in places]
            )

    def _sample(self, place: int) -> str:
        return quoted(next(cell for cell in self._cells[place] if is_like_a_rating(cell)))


def meaning_named(text: str) -> str:
    """The meaning that an answer names: a key of `MEANINGS`, or any known header, such as “first name”."""
    key = "_".join(words_of(text))
    meaning = key if key in MEANINGS else IGNORE if key in ("", "skip", "none") else exact_meaning(text)
    if meaning not in MEANINGS:
        cause = _(
            "A column cannot hold {text}. It can hold: {meanings}.",
            text=quoted(text),
            meanings=", ".join(MEANINGS),
        )
        raise FileError(cause)
    return meaning
