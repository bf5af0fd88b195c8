"""A seeded encyclopedia of any size, shaped like a random sample of Baidu Baike.

    python -m bench.encyclopedia PAGES OUTPUT.jsonl [--types 4000] [--given 0] [--gold GOLD.tsv]

Each page is of one type of the taxonomy. Siblings share their attributes, and differ in some of
their values and words. Types, attributes, values, words and links are all Zipf-distributed. A page
depends only on the seed and its number, so a larger encyclopedia starts with a smaller one.
"""

import argparse
import json
import random
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from kg.ingest.labels.taxonomy import Category, taxonomy

# These shares of the pages, and these sizes, are those of 2,644 random Baike pages of 2017.
_WITH_ABSTRACT, _DEFINED, _WITH_INFOBOX, _TAGGED = 0.94, 0.70, 0.87, 0.92
_LABELLED, _WITH_TYPE_ATTRIBUTE = 0.11, 0.15
_LOG_OF_CHARACTERS = (4.8, 0.7)  # mean and deviation: 144 characters a page
_CLAUSES_A_SENTENCE, _WORDS_A_CLAUSE = 3, 7

_FAMILY_ATTRIBUTES, _COMMON_ATTRIBUTES = 14, 2000
_COUNTRIES = ("中国", "美国", "日本", "英国", "法国", "德国", "韩国", "印度")
_TOPICS = ("历史", "文化", "社会", "自然", "地理", "科学", "娱乐", "生活")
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


@cache
def _prose() -> list[str]:
    """Words to draw from evenly, which is quicker than drawing each by its rank."""
    chance = random.Random(0)
    return [_word(_zipf(chance, 50_000)) for _ in range(300_000)]


@cache
def _types(count: int) -> tuple[list[Category], dict[Category | None, list[int]]]:
    """The commonest first, and for each parent, the ranks of its children."""
    fine = [c for c in taxonomy().categories if c.depth > 1]
    ranked = random.Random(0).sample(fine, min(count, len(fine)))
    families: dict[Category | None, list[int]] = {}
    for rank, category in enumerate(ranked):
        families.setdefault(category.parent, []).append(rank)
    return ranked, families


def page_and_type(
    number: int, *, types: int = 4000, seed: int = 0, given: float = 0
) -> tuple[Record, Category]:
    """A share `given` of the pages has its type in a `types` field. No Baike page does."""
    chance, (ranked, families) = random.Random(seed << 40 | number), _types(types)
    category = ranked[rank := _zipf(chance, len(ranked))]
    siblings, name = families[category.parent], _word(number, 3)

    def telling() -> int:
        """One of the ten words of the page's own type or, now and then, of a sibling."""
        return (rank if chance.random() < 0.8 else chance.choice(siblings)) * 10 + _zipf(chance, 10)

    page: Record = {"title": name, "url": f"https://example.org/item/{number}"}
    if chance.random() < _LABELLED:
        page["title"] = f"{name}（{category.key}）"
    if chance.random() < _WITH_ABSTRACT:
        size = int(chance.lognormvariate(*_LOG_OF_CHARACTERS) / 2.15)
        words = chance.choices(_prose(), k=size)
        words[::10] = [_word(100_000 + telling()) for _ in words[::10]]
        said = category if chance.random() < 0.6 else category.lineage[-2]
        opening = f"是{1900 + chance.randrange(125)}年的{said.key}。"
        page["abstract"] = name + opening * (chance.random() < _DEFINED / _WITH_ABSTRACT)
        page["abstract"] += _punctuated(words)
    if chance.random() < _WITH_INFOBOX:
        infobox = page["infobox"] = {"中文名": [name], "备注": [_word(chance.getrandbits(60), 7)]}
        infobox["国籍"] = [_COUNTRIES[int(len(_COUNTRIES) * chance.random() ** 4)]]
        for _ in range(5):
            attribute = siblings[0] * _FAMILY_ATTRIBUTES + _zipf(chance, _FAMILY_ATTRIBUTES)
            value = 10_000 + telling() if chance.random() < 0.3 else _zipf(chance, 10_000)
            infobox.setdefault(_word(7_000_000 + _COMMON_ATTRIBUTES + attribute), [_word(value)])
        for _ in range(2):
            attribute = _zipf(chance, _COMMON_ATTRIBUTES)
            infobox[_word(7_000_000 + attribute)] = [_word(_zipf(chance, 10_000))]
        if number and chance.random() < 0.3:
            infobox["相关条目"] = [_word(_zipf(chance, number), 3)]
        if chance.random() < _WITH_TYPE_ATTRIBUTE / _WITH_INFOBOX:
            infobox["类型"] = [category.key]
    if chance.random() < _TAGGED:
        kinds = [above.key for above in category.lineage if chance.random() < 0.4]
        page["tags"] = [*kinds, _TOPICS[_zipf(chance, len(_TOPICS))]]
    if chance.random() < given:
        page["types"] = [category.key]
    return page, category


def _punctuated(words: list[str]) -> str:
    starts = range(0, len(words), _WORDS_A_CLAUSE)
    clauses = ["".join(words[first : first + _WORDS_A_CLAUSE]) for first in starts]
    starts = range(0, len(clauses), _CLAUSES_A_SENTENCE)
    return "".join("，".join(clauses[n : n + _CLAUSES_A_SENTENCE]) + "。" for n in starts)


def pages(count: int, *, first: int = 0, **settings: Any) -> Iterator[Record]:
    """`settings` are those of `page_and_type`."""
    return (page_and_type(number, **settings)[0] for number in range(first, first + count))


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
    parser.add_argument("--given", type=float, default=0, help="The share with a `types` field.")
    parser.add_argument("--gold", type=Path, help="Also list the true types of the other pages.")
    arguments = parser.parse_args()
    settings = {name: getattr(arguments, name) for name in ("types", "seed", "given")}
    gold = ["entity\ttype\n"]

    def noting_gold() -> Iterator[Record]:
        for number in range(arguments.pages):
            page, category = page_and_type(number, **settings)
            if "types" not in page:
                gold.append(f"{page['title']}\t{category.key}\n")
            yield page

    write_pages(arguments.output, noting_gold())
    if arguments.gold:
        arguments.gold.write_text("".join(gold), encoding="utf-8")


if __name__ == "__main__":
    main()
