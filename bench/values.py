"""Draw values from real pages and print what kg makes of them, so that each can be judged.

python bench/values.py DATA splits   # values that hold a list's punctuation
python bench/values.py DATA typed    # values of date and size attributes

DATA holds open/baike, open/kdconv and typing/infoboxes-en. Pages are halved by their titles: look
at `--half development` while changing the rules, and at `--half test` only to report.
"""

import argparse
import gzip
import json
import random
import re
import zlib
from collections.abc import Iterator
from pathlib import Path

from kg.ingest.normalise.text import clean_attribute, clean_values
from kg.ingest.normalise.typed_values import typed_value

PUNCTUATION = re.compile(r"[、，,；;/|]")
# Chosen by name alone, and apart from the product's own lists.
DATE_OR_SIZE = re.compile(
    r"(?:日期|时间|生日|身高|体重|面积|人口|长度|全长|高度|海拔|片长|时长|重量)$"
    r"|^(?:born|died|founded|established|opened|released|release date|publication date|height"
    r"|weight|length|running time|area|elevation|population)$",
    re.IGNORECASE,
)


def values(folder: Path, half: str) -> Iterator[tuple[str, str]]:
    with gzip.open(folder / "pages.jsonl.gz", "rt", encoding="utf-8") as lines:
        for page in map(json.loads, lines):
            if zlib.crc32(page["title"].encode()) % 2 == (half == "test"):
                for name, texts in page.get("infobox", {}).items():
                    for text in texts if isinstance(texts, list) else [texts]:
                        yield clean_attribute(name), text


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("task", choices=["splits", "typed"])
    parser.add_argument("--half", choices=["development", "test"], default="test")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    draw = random.Random(given.seed).sample
    if given.task == "splits":
        found = [
            (name, text)
            for source in ("open/baike", "open/kdconv")
            for name, text in values(given.data / source, given.half)
            if PUNCTUATION.search(text)
        ]
        # One draw is set aside for each lower seed, so that samples overlap less.
        seen = {
            value for seed in range(given.seed) for value in random.Random(seed).sample(found, 300)
        }
        fresh = [value for value in found if value not in seen]
        for number, (name, text) in enumerate(draw(fresh, 300), 1):
            items = clean_values([text], name)
            print(number, name, "whole" if len(items) == 1 else " ¦ ".join(items), sep="\t")
        return
    for source in ("open/baike", "typing/infoboxes-en"):
        found = [
            (name, item)
            for name, text in values(given.data / source, given.half)
            if DATE_OR_SIZE.search(name)
            for item in clean_values([text], name)
        ]
        for name, text in draw(found, 100):
            print(name, repr(text)[1:-1], *(typed_value(name, text) or ["none"]), sep="\t")


if __name__ == "__main__":
    main()
