"""Write the report on a run."""

from pathlib import Path

from kg.core.files import replacing
from kg.core.progress import say
from kg.report.page import report_page
from kg.workspace.runs import find_run
from kg.workspace.workspace import Workspace


def write_report(workspace: Workspace, path: Path, run: str | None) -> None:
    folder = find_run(workspace.home, run)
    with workspace.graph() as graph:
        page = report_page(graph, workspace.home, folder)
    with replacing(path) as partial:
        partial.write_text(page, encoding="utf-8")
    say(f"Wrote {path}")
