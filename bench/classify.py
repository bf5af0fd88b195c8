"""How fast `classify` is, and how far it agrees with `ingest` and `predict`.

    python -m bench.classify PAGES...

Each source is built without 300 of its pages that have no given type. Those are classified, and
then loaded and typed by the same run.
"""

import os
import random
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import numpy as np

import kg

_NEW_PAGES = 300
_TIMED_ALONE = 100


def _milliseconds(graph: kg.Graph, pages: list[dict]) -> tuple[float, float]:
    """For each page, by the clock and on the processor."""
    wall, processor = time.perf_counter(), time.process_time()
    graph.classify(pages)
    spent = time.perf_counter() - wall, time.process_time() - processor
    return 1000 * spent[0] / len(pages), 1000 * spent[1] / len(pages)


def measure(graph: kg.Graph, pages: list[dict]) -> None:
    print("  first call: {:.0f} ms, {:.0f} ms of CPU".format(*_milliseconds(graph, pages[:1])))
    alone = np.array([_milliseconds(graph, [page]) for page in pages[:_TIMED_ALONE]])
    for name, share in (("median", 50), ("95th percentile", 95)):
        wall, processor = np.percentile(alone, share, axis=0)
        print(f"  one page, {name}: {wall:.1f} ms, {processor:.1f} ms of CPU")
    print("  in a batch: {:.1f} ms a page, {:.1f} ms of CPU".format(*_milliseconds(graph, pages)))
    found = graph.classify(pages).rename(columns={"title": "entity"})
    graph.ingest(pages)
    graph.predict()
    written = graph.export.types()
    written = written[written.entity.isin([page["title"] for page in pages])]
    both = found.merge(written, on=["entity", "type"], how="outer", indicator="side")
    same = both[both.side == "both"]
    gap = (same.confidence_x - same.confidence_y).abs()[same.source == "predicted"]
    print(
        f"  classify gives {len(found)} types, the graph gets {len(written)}, and {len(same)} are "
        f"the same. {len(gap)} of those are predicted; their confidences differ by "
        f"{gap.mean():.4f} on average, and at most {gap.max():.3f}."
    )
    print(both[both.side != "both"].head(12).to_string(index=False))


def split(source: Path) -> tuple[list[dict], list[dict]]:
    """The new pages have titles of their own, so that their edges can be told from the others'."""
    pages = kg.read(source)
    titles = Counter(page["title"] for page in pages)
    fit = [p for p in pages if titles[p["title"]] == 1 and not {"types", "redirect"} & p.keys()]
    new = random.Random(0).sample(fit, min(_NEW_PAGES, len(fit) // 2))
    taken = {page["title"] for page in new}
    return [page for page in pages if page["title"] not in taken], new


if __name__ == "__main__":
    os.environ.pop("KG_NEO4J_URI", None)  # each source gets a throwaway server
    for name in sys.argv[1:]:
        known, new = split(Path(name))
        print(f"{name}: {len(known):,} pages in the graph, {len(new)} new")
        with tempfile.TemporaryDirectory() as home, kg.open(home) as opened:
            opened.build(known)
            measure(opened, new)
