"""The date or quantity that a value states, so that values can be compared and sorted."""

import re
from functools import lru_cache
from typing import Any

from kg.ingest.normalise.dates import Date, read_date
from kg.ingest.normalise.quantities import Quantity, read_quantity
from kg.ingest.normalise.text import lookup_key

_LONGEST = 150
_MAY_BE_ONE = re.compile(r"[\d〇零○]|一九|一八")
_NOTE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_ZERO_WIDTH = re.compile("[\u200b\ufeff]")

_attribute_key = lru_cache(maxsize=16384)(lookup_key)


def typed_value(attribute: str, text: str) -> Date | Quantity | None:
    """The date or quantity in `text`. A code, a range or an ambiguous date has none.

    The fields of the result are named as the properties of a Value node.

    >>> typed_value("出生日期", "1971年3月4日")
    Date(date='1971-03-04', date_precision='day')
    >>> typed_value("Height", "6 ft 1 in")
    Quantity(number=1.8542, unit='m')
    """
    if len(text) > _LONGEST or not _MAY_BE_ONE.search(text):
        return None
    # Folding would turn 10⁴ into 104.
    if re.search(r"\d[⁰¹²³⁴⁵⁶⁷⁸⁹⁻]", text):
        return None
    folded = lookup_key(re.sub("(?=[¼½¾])", " ", _ZERO_WIDTH.sub("", text))).replace("⁄", "/")
    bare = " ".join(_NOTE.sub(" ", folded).split())
    attribute = _attribute_key(attribute)
    return read_date(attribute, bare, _NOTE.findall(folded)) or read_quantity(attribute, bare)


def typed_properties(attribute: str, text: str) -> dict[str, Any] | None:
    """What a Value node has besides its text, if anything."""
    typed = typed_value(attribute, text)
    return typed._asdict() if typed else None
