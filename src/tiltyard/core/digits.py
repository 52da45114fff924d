"""Numbers may be typed in the digits of any script."""

import re


def in_ascii_digits(text: str) -> str:
    return text if text.isascii() else re.sub(r"\d", lambda digit: str(int(digit[0])), text)
