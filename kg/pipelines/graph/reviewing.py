"""A review from start to end: a sheet goes out to the judges, and their votes come back."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from kg.core.errors import KgError
from kg.pipelines.graph.review import collect_votes, draw_sample, keep_verdicts, precision_by_source
from kg.pipelines.graph.review_sheet import check_judges
from kg.workspace.workspace import Workspace

_JUDGES = ("judge 1", "judge 2", "judge 3")


def sample_for_review(
    workspace: Workspace,
    path: Path,
    *,
    size: int,
    judges: Sequence[str],
    sources: Sequence[str],
    seed: int,
    uncertain: bool = False,
) -> None:
    if path.suffix.lower() != ".xlsx":
        raise KgError(f"The sample is a workbook. Name it {path.stem}.xlsx.")
    if path.exists():
        raise KgError(f"{path} exists, and may hold votes. Give another name, or delete it.")
    check_judges(judges := judges or _JUDGES)
    with workspace.graph() as graph:
        draw_sample(
            graph, path, size=size, judges=judges, sources=sources, seed=seed, uncertain=uncertain
        )


def import_votes(
    workspace: Workspace, paths: Sequence[Path], *, dry_run: bool
) -> list[dict[str, Any]]:
    """Returns the precision of each source."""
    votes = collect_votes(paths)
    if not dry_run:
        with workspace.graph_to_change() as graph:
            keep_verdicts(graph, workspace.home, votes)
    return precision_by_source(votes)
