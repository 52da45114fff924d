"""The conversion of digits in any script to ASCII digits."""

import re


def in_ascii_digits(text: str) -> str:
    return text if text.isascii() else re.sub(r"\d", lambda digit: str(int(digit[0])), text)
