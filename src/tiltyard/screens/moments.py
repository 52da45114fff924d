"""An instant inside a sentence, which the page's script turns into the reader's own time."""

from datetime import datetime

from markupsafe import Markup, escape

from tiltyard.words.figures import instant
from tiltyard.words.translation import _


def with_moment(message: str, when: datetime) -> Markup:
    """A sentence with an instant in it.

    `message` is marked for translation, and has the placeholder `{when}`.
    """
    time = Markup('<time datetime="{}">{}</time>').format(when.isoformat(), instant(when))
    return escape(_(message, when="{when}")).format(when=time)
