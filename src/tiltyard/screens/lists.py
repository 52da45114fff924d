"""The players in a form: typed, pasted or in a file."""

from tiltyard.files.lists.entries import PlayerList
from tiltyard.files.lists.reading import settled
from tiltyard.screens.fields import Fields
from tiltyard.screens.list_draft import Draft
from tiltyard.words.translation import _


def surname_first_in(fields: Fields) -> bool:
    """Whether a form's list joins two name columns as “Ito, Anna”, as it does under FIDE's system."""
    return fields["system"] == "fide"


def listed_in(fields: Fields, surname_first: bool = False) -> PlayerList:
    """The list of a form that was sent. One with a doubt that is not answered is refused."""
    draft = Draft(fields, surname_first)
    if draft.problem:
        raise draft.problem
    listed = settled(draft.review())
    return listed._replace(notes=listed.notes + encoding_notes(fields, listed, draft))


def encoding_notes(fields: Fields, listed: PlayerList, draft: Draft | None = None) -> list[str]:
    """The names that have accents, if the list came from a file whose encoding had to be guessed."""
    note = (draft or Draft(fields)).accents_note(listed)
    return [note, _("That menu is in the preview, when you choose the file again.")] if note else []
