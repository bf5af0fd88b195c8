"""`kg build` on ten times the pages, and adding a hundred pages to each of the two graphs."""

from pathlib import Path

from bench.encyclopedia import pages, write_pages
from bench.homes import new_home, run_kg, seconds
from kg.workspace.workspace import Workspace

_ADDED = 100
_FIRST_ADDED = 2_000_000


def growth_ratio(small: Path, large: Path) -> dict[str, float]:
    builds, additions = [], []
    for source in (small, large):
        with new_home() as workspace:
            builds.append(seconds(run_kg, workspace, "build", source))
            additions.append(adding_seconds(workspace))
    return {
        "growth_10x": builds[1] / builds[0],
        "build_seconds_small": builds[0],
        "build_seconds_large": builds[1],
        "add_100_growth": additions[1] / additions[0],
        "add_100_seconds_small": additions[0],
        "add_100_seconds_large": additions[1],
    }


def adding_seconds(workspace: Workspace) -> float:
    """The median of three runs of `kg ingest`. The first also has Neo4j plan the queries."""
    times = []
    for round_ in range(3):
        more = pages(_ADDED, first=_FIRST_ADDED + round_ * _ADDED)
        source = write_pages(workspace.home.path.parent / f"more-{round_}.jsonl", more)
        times.append(seconds(run_kg, workspace, "ingest", source))
    return sorted(times)[1]
