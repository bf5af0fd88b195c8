"""How many pairs of same-named pages from two encyclopedias become one entity.

python -m bench.merging DATA/open
"""

import csv
import sys
import time
from collections import Counter
from pathlib import Path

from kg.core.output import print_rows
from kg.ingest.load.plan import make_plan
from kg.ingest.load.records import new_record
from kg.ingest.page import Page
from kg.ingest.sources import read_source

_SOURCES = ("baike", "zhwiki")


def main(folder: Path) -> None:
    records = [
        new_record(source, page)
        for source in _SOURCES
        for page in read_source(folder / source / "pages.jsonl.gz")
        if isinstance(page, Page)
    ]
    started = time.process_time()
    plan = make_plan([], records)
    taken = time.process_time() - started
    print(f"{len(records):,} records make {len(plan.entities):,} entities in {taken:.1f} s")
    entity = {(record.source, record.title): record.entity for record in plan.records}
    pairs, merged, drawn = Counter(), Counter(), 0
    with (folder / "same-entity.tsv").open(encoding="utf-8", newline="") as lines:
        for row in csv.DictReader(lines, delimiter="\t"):
            # The weights were set on the unlike pairs and on every other random one.
            drawn += row["draw"] == "random"
            part = "held out" if row["draw"] == "random" and drawn % 2 == 0 else "tuning"
            for name in (part, "all"):
                kind = name, row["draw"], row["verdict"]
                pairs[kind] += 1
                merged[kind] += len({entity[source, row[source]] for source in _SOURCES}) == 1
    rows = ([*kind, pairs[kind], merged[kind]] for kind in sorted(pairs))
    print_rows(["part", "draw", "verdict", "pairs", "merged"], rows)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
