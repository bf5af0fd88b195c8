"""Arguments and options that several commands share."""

from enum import StrEnum
from pathlib import Path
from typing import Annotated

import typer

from kg.core.output import Format
from kg.settings import Preset
from kg.workspace.workspace import Workspace

_READING = "Reading"


class EdgeSource(StrEnum):
    GIVEN = "given"
    TITLE = "title"
    INFOBOX = "infobox"
    PREDICTED = "predicted"
    REVIEW = "review"


def share(value: float) -> float:
    if not 0 < value <= 1:
        raise typer.BadParameter("give a share above 0 and up to 1, such as 0.9.")
    return value


Precision = Annotated[
    float, typer.Option(callback=share, help="Write only edges estimated to be this precise.")
]
PresetName = Annotated[
    Preset,
    typer.Option(case_sensitive=False, help="Settings that suit the graph, or the published ones."),
]
Seed = Annotated[int, typer.Option(min=0, max=2**31 - 1, help="The same seed gives the same run.")]
Sources = Annotated[
    list[Path], typer.Argument(metavar="SOURCE...", help="Files, folders or archives of pages.")
]
SourceFormat = Annotated[
    str | None,
    typer.Option(
        "--format",
        help="json, html, mediawiki, wikitext, triples, table, xlsx or titles. "
        "By default each file's content tells.",
        rich_help_panel=_READING,
    ),
]
Encoding = Annotated[
    str | None, typer.Option(help="The files' encoding, such as big5.", rich_help_panel=_READING)
]
TitleColumn = Annotated[
    str | None, typer.Option(help="The column that names a table's rows.", rich_help_panel=_READING)
]
Strict = Annotated[
    bool, typer.Option("--strict", help="Fail if any record is bad.", rich_help_panel=_READING)
]
OntologyFile = Annotated[
    Path | None,
    typer.Option("--ontology", help="YAML with subtypes and synonyms.", rich_help_panel=_READING),
]
RayAddress = Annotated[
    str | None,
    typer.Option(
        "--ray", metavar="ADDRESS", help="Parse and predict on Ray: HOST:PORT, auto or local."
    ),
]
EntityName = Annotated[str, typer.Argument(metavar="ENTITY", help="A title, name, alias or id.")]
TypeName = Annotated[str, typer.Argument(metavar="TYPE", help="A type, in any of its spellings.")]
OutputFormat = Annotated[Format, typer.Option("--format", case_sensitive=False)]
RunName = Annotated[
    str | None, typer.Option("--run", help="A run's name or folder. By default, the latest run.")
]


def workspace_of(context: typer.Context) -> Workspace:
    workspace: Workspace = context.obj
    return workspace
