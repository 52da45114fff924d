"""The fields of a form, or the parameters of an address, which are checked like any other input."""

from collections.abc import Mapping

from tiltyard.core.refusal import Refusal


class Fields(dict[str, str]):
    """A form's fields as text, by name. A field that is absent reads as empty."""

    def __init__(self, given: Mapping[str, object] | None = None, attached: bytes | None = None) -> None:
        super().__init__({key: str(value) for key, value in (given or {}).items()})
        self.attached = attached
        """The file that came with the form."""

    def __missing__(self, key: str) -> str:
        return ""

    def text(self, key: str) -> str | None:
        return self[key].strip() or None

    def number(self, key: str) -> int | None:
        return self.needed(key) if self.text(key) else None

    def needed(self, key: str) -> int:
        return whole_number(self[key])

    def lines(self, key: str) -> list[str]:
        return [line.strip() for line in self[key].splitlines() if line.strip()]


def whole_number(text: str) -> int:
    text = text.strip()
    if not text.isdecimal() or len(text) > 18:
        raise Refusal("number.unreadable", text=text)
    return int(text)
