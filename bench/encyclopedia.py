"""A seeded encyclopedia of any size.

    python -m bench.encyclopedia PAGES OUTPUT.jsonl [--types 4000] [--seed 0] [--gold GOLD.tsv]

Types come in families of siblings that share their attributes, and differ in some of their values
and words. Types, attributes, values, words and links are all Zipf-distributed. A page depends only
on the seed and its number, so a larger encyclopedia starts with the pages of a smaller one.
"""

import argparse
import json
import random
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from kg.ingest.labels.taxonomy import taxonomy

SIBLINGS = 20
_FAMILY_ATTRIBUTES, _COMMON_ATTRIBUTES = 14, 2000
_COUNTRIES = ("中国", "美国", "日本", "英国", "法国", "德国", "韩国", "印度")
_HEADS = sorted(c.key for c in taxonomy().categories if len(c.key) == 2 and c.depth > 1)[::3]
# The characters of GB 2312's first level, which look-up keys leave as they are.
_CHARACTERS = bytes(
    byte for row in range(0xB0, 0xD7) for cell in range(0xA1, 0xFF) for byte in (row, cell)
).decode("gb2312")
_PRIME = 1_000_000_007

Record = dict[str, Any]


@lru_cache(maxsize=500_000)
def _word(number: int, length: int = 2) -> str:
    """Distinct for distinct numbers, up to 3,666 to the power of `length`."""
    size = len(_CHARACTERS)
    code = number * _PRIME % size**length
    return "".join(_CHARACTERS[code // size**place % size] for place in range(length))


def _zipf(chance: random.Random, size: int) -> int:
    """A rank under `size`, with probability close to 1 / (rank + 1.5)."""
    return int((size + 1) ** chance.random()) - 1


def _family_name(family: int) -> str:
    return _HEADS[family] if family < len(_HEADS) else _word(5_000_000 + family)


def _type_name(family: int, sibling: int) -> str:
    return _word(6_000_000 + family * SIBLINGS + sibling) + _family_name(family)


def page_and_type(number: int, *, types: int, seed: int) -> tuple[Record, str]:
    chance = random.Random(seed << 40 | number)
    # Half of the draws are even, so that the rarest type of a large encyclopedia can be learned.
    type_ = _zipf(chance, types) if chance.random() < 0.5 else chance.randrange(types)
    families = -(-types // SIBLINGS)
    sibling, family = divmod(type_, families)

    def telling() -> int:
        """The page's own type, or now and then a sibling."""
        return type_ if chance.random() < 0.8 else chance.randrange(SIBLINGS) * families + family

    infobox = {"国籍": [_COUNTRIES[int(len(_COUNTRIES) * chance.random() ** 4)]]}
    for _ in range(9):
        attribute = _COMMON_ATTRIBUTES + family * _FAMILY_ATTRIBUTES
        attribute += _zipf(chance, _FAMILY_ATTRIBUTES)
        rank = _zipf(chance, 10_000)
        if chance.random() < 0.25:
            rank = 10_000 + telling() * 10 + _zipf(chance, 10)
        infobox.setdefault(_word(7_000_000 + attribute), [_word(rank)])
    for _ in range(3):
        attribute = _zipf(chance, _COMMON_ATTRIBUTES)
        infobox[_word(7_000_000 + attribute)] = [_word(_zipf(chance, 10_000))]
    if number and chance.random() < 0.5:
        infobox["相关条目"] = [_word(_zipf(chance, number), 3)]

    name, own = _word(number, 3), _type_name(family, sibling)
    said = _type_name(*divmod(telling(), families)[::-1])
    words = [
        _word(100_000 + telling() * 10 + _zipf(chance, 10))
        if chance.random() < 0.1
        else _word(_zipf(chance, 50_000))
        for _ in range(20)
    ]
    kind = said if chance.random() < 0.4 else _family_name(family)
    page: Record = {
        "title": name,
        "url": f"https://example.org/item/{number}",
        "abstract": f"{name}是{1900 + chance.randrange(125)}年的{kind}。{''.join(words)}。",
        "infobox": infobox,
    }
    draw = chance.random()
    if draw < 0.72:
        page["types"] = [own]
    elif draw < 0.75:
        page["title"] = f"{name}（{_family_name(family)}）"
    return page, own


def pages(count: int, *, types: int = 4000, seed: int = 0, first: int = 0) -> Iterator[Record]:
    for number in range(first, first + count):
        yield page_and_type(number, types=types, seed=seed)[0]


def write_pages(path: Path, records: Iterator[Record]) -> Path:
    with path.open("w", encoding="utf-8") as stream:
        stream.writelines(json.dumps(page, ensure_ascii=False) + "\n" for page in records)
    return path


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("pages", type=int)
    parser.add_argument("output", type=Path)
    parser.add_argument("--types", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--gold", type=Path, help="Also list the true types of the untyped pages.")
    arguments = parser.parse_args()
    gold = ["entity\ttype\n"]

    def noting_gold() -> Iterator[Record]:
        for number in range(arguments.pages):
            page, type_ = page_and_type(number, types=arguments.types, seed=arguments.seed)
            if "types" not in page:
                gold.append(f"{page['title']}\t{type_}\n")
            yield page

    write_pages(arguments.output, noting_gold())
    if arguments.gold:
        arguments.gold.write_text("".join(gold), encoding="utf-8")


if __name__ == "__main__":
    main()
