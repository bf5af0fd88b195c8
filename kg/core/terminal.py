"""Users' and sites' text, made safe to print."""

import re

_SURROGATE = re.compile("[\ud800-\udfff]")
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """`text` with its control characters spelled out, as in \\x1b, so that it cannot drive the
    terminal or reorder the line."""
    return _CONTROL.sub(lambda match: ascii(match[0])[1:-1], printable(text))


def printable(text: str) -> str:
    """`text` with a replacement character for each byte that could not be decoded."""
    return _SURROGATE.sub("\ufffd", text)
