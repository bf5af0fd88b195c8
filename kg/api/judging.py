"""Measure how good the graph's types are."""

from collections.abc import Sequence
from contextlib import ExitStack
from typing import Annotated, Any

import pandas as pd
from pydantic import Field

from kg.api.session import Part, command
from kg.api.values import Count, EdgeSource, File, FileOrFrame, frames, path_of, table_file
from kg.pipelines.explore.report import write_report
from kg.pipelines.graph.reviewing import import_votes, sample_for_review
from kg.pipelines.typing.judge import compare_with
from kg.pipelines.typing.stages import evaluate_run


class Judging(Part):
    @command
    def evaluate(
        self, gold: FileOrFrame | None = None, *, run: str | None = None
    ) -> dict[str, Any]:
        """Score a run on the typed pages that were held out of its training.

        With `gold`, a table of entity and type, it is scored on those instead. The result has a
        dict of figures under "summary", and DataFrames under its other keys.

        >>> graph.evaluate()["summary"]["average_precision"] > 0.5
        True
        >>> gold = pd.DataFrame({"entity": ["神雕侠侣"], "type": ["武侠小说"]})
        >>> graph.evaluate(gold)["summary"]["average_precision"]
        1.0
        """
        if gold is None:
            return frames(evaluate_run(self._workspace, run, None))
        with table_file(gold) as path:
            return frames(evaluate_run(self._workspace, run, path))

    @command
    def compare(self, other: FileOrFrame) -> dict[str, Any]:
        """Set the graph's types beside a table of entity and type, or a file of N-Triples.

        >>> other = pd.DataFrame({"entity": ["神雕侠侣"], "type": ["小说"]})
        >>> graph.compare(other)["overlap"]["entities_typed_only_in_other"]
        0
        """
        with table_file(other) as path, self._workspace.graph() as graph:
            return frames(compare_with(graph, path))

    @command
    def report(self, file: File = "report.html", *, run: str | None = None) -> None:
        """Write one HTML file, which works offline, on the graph's types and how good they are.

        >>> graph.report("report.html")
        >>> "武侠小说" in Path("report.html").read_text("utf-8")
        True
        """
        write_report(self._workspace, path_of(file), run)


class Reviews(Part):
    """Have people judge a sample of the IS_A edges."""

    @command
    def sample(
        self,
        file: File,
        *,
        size: Annotated[Count, Field(le=100_000)] = 50,
        judges: Sequence[str] = (),
        sources: Sequence[EdgeSource] = (),
        uncertain: bool = False,
        seed: int = 0,
    ) -> None:
        """Draw `size` edges from each source into an .xlsx file, with a column for each judge.

        `uncertain` draws the predictions whose verdicts would help most instead.

        >>> graph.review.sample("votes.xlsx", size=5, judges=["me"], sources=["title"])
        >>> len(pd.read_excel("votes.xlsx"))
        5
        """
        sample_for_review(
            self._workspace,
            path_of(file),
            size=size,
            judges=judges,
            sources=sources,
            uncertain=uncertain,
            seed=seed,
        )

    @command
    def import_votes(self, *sheets: FileOrFrame, dry_run: bool = False) -> pd.DataFrame:
        """Read the votes back, keep the majority's verdicts, and give the precision by source.

        With `dry_run` nothing is kept.

        >>> votes = pd.read_excel("votes.xlsx", dtype=str).assign(me="right")
        >>> graph.review.import_votes(votes, dry_run=True)[["source", "right", "precision"]]
          source  right  precision
        0  title      5        1.0
        """
        with ExitStack() as files:
            paths = [files.enter_context(table_file(sheet)) for sheet in sheets]
            return pd.DataFrame(import_votes(self._workspace, paths, dry_run=dry_run))
