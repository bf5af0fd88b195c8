"""The other names that an infobox gives its own page."""

import re
from collections.abc import Iterator, Mapping, Sequence

from kg.ingest.normalise.attributes import bundled_name
from kg.ingest.normalise.value_lists import split_names

# Nicknames are left out, since most are everyday words such as 哥哥.
_ALIASES = {"别名", "简称", "原名", "本名", "曾用名", "全名", "笔名", "其他译名"}
_OTHER_NAMES = {"名称", "中文名", "外文名", "英文名", "学名", "昵称"}
_NOTE = re.compile(r"[（(\[][^（()）\[\]]*[)）\]]|^(?:又名|又称|简称|别名|俗称|原名)[:：]?")
_NO_NAME = re.compile(
    r"[\W\d_]*|暂?无|没有|不详|未知|none|n/a|unknown|.*[。：（()）].*|.*(?:等|之一)", re.I
)
_QUOTES = ' 《》“”「」"'
_LONGEST = 60


def is_own_name(attribute: str) -> bool:
    return (name := bundled_name(attribute)) in _ALIASES or name in _OTHER_NAMES


def infobox_aliases(infobox: Mapping[str, Sequence[str]]) -> Iterator[str]:
    for attribute, texts in infobox.items():
        if bundled_name(attribute) in _ALIASES:
            for text in texts:
                # In English, a comma is as often inside a name as between two.
                for item in [text] if text.isascii() else split_names(text):
                    name = _NOTE.sub("", item).strip(_QUOTES)
                    if len(name) <= _LONGEST and not _NO_NAME.fullmatch(name):
                        yield name
