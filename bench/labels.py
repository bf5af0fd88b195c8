"""Precision and coverage of the types read from title labels, on held-out Baidu Baike titles.

    python bench/labels.py TITLES            the figures of each judged draw
    python bench/labels.py TITLES --list 2   draw 2 with its types, for judging

TITLES has one title a line. A seeded shuffle sets four draws aside; the rest are for development.
The verdicts in labels_verdicts.tsv are model-labelled, and name titles by line number only.
"""

import argparse
import csv
import random
from pathlib import Path

from kg.ingest.labels import seed_types
from kg.ingest.page import Page

VERDICTS = Path(__file__).with_name("labels_verdicts.tsv")
DRAWS, DRAW_SIZE, SEED = 4, 300, 0


def held_out(line_count: int, draw: int) -> list[int]:
    """The line numbers, from 1, of a draw, from 1."""
    lines = list(range(1, line_count + 1))
    random.Random(SEED).shuffle(lines)
    return lines[(draw - 1) * DRAW_SIZE : draw * DRAW_SIZE]


def types_of(title: str) -> list[str]:
    return [seed.type for seed in seed_types(Page(title=title))]


def read_verdicts() -> dict[tuple[int, str], bool]:
    with VERDICTS.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {(int(row["line"]), row["type"]): row["verdict"] == "right" for row in rows}


def report(titles: list[str]) -> None:
    verdicts = read_verdicts()
    judged_lines = {line for line, _ in verdicts}
    for draw in range(1, DRAWS + 1):
        lines = held_out(len(titles), draw)
        if judged_lines.isdisjoint(lines):
            continue
        pairs = [(line, name) for line in lines for name in types_of(titles[line - 1])]
        covered = len({line for line, _ in pairs})
        # A type that the rules did not yield when the draw was judged counts as wrong.
        right = sum(verdicts.get(pair, False) for pair in pairs)
        print(
            f"draw {draw}: {right}/{len(pairs)} types right ({right / max(1, len(pairs)):.1%}), "
            f"{covered}/{len(lines)} labels yield one ({covered / len(lines):.1%}), "
            f"{sum(pair not in verdicts for pair in pairs)} types not judged"
        )


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("titles", type=Path)
    parser.add_argument("--list", type=int, choices=range(1, DRAWS + 1), metavar="DRAW")
    arguments = parser.parse_args()
    titles = arguments.titles.read_text(encoding="utf-8").splitlines()
    if arguments.list:
        for line in held_out(len(titles), arguments.list):
            print(line, titles[line - 1], *types_of(titles[line - 1]), sep="\t")
    else:
        report(titles)


if __name__ == "__main__":
    main()
