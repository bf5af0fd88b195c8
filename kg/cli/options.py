"""Arguments and options that several commands share."""

import inspect
from collections.abc import Callable
from dataclasses import fields
from enum import StrEnum
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from kg.core.output import Format
from kg.ingest.read_options import ReadOptions
from kg.settings import Preset

if TYPE_CHECKING:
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
        help="json, html, mediawiki, wikitext, triples, ntriples, turtle, table, xlsx or "
        "titles. "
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
TripleColumns = Annotated[
    str | None,
    typer.Option(
        metavar="ENTITY,ATTRIBUTE,VALUE",
        help="Read each row as a fact, from these columns: head,relation,tail or 1,3,2.",
        rich_help_panel=_READING,
    ),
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


_READ_OPTIONS = {
    "format": SourceFormat,
    "encoding": Encoding,
    "title_column": TitleColumn,
    "triple_columns": TripleColumns,
    "strict": Strict,
}


def reads_sources(command: Callable[..., None]) -> Callable[..., None]:
    """Offer a command's `read_options` parameter as one option for each field of ReadOptions."""

    @wraps(command)
    def with_options(*arguments: Any, **given: Any) -> None:
        read_options = ReadOptions(**{name: given.pop(name) for name in _READ_OPTIONS})
        command(*arguments, read_options=read_options, **given)

    signature = inspect.signature(command)
    parameters = list(signature.parameters.values())
    index = list(signature.parameters).index("read_options")
    parameters[index : index + 1] = [
        parameters[index].replace(name=f.name, default=f.default, annotation=_READ_OPTIONS[f.name])
        for f in fields(ReadOptions)
    ]
    # Typer reads both.
    vars(with_options)["__signature__"] = signature.replace(parameters=parameters)
    with_options.__annotations__ = {p.name: p.annotation for p in parameters}
    return with_options


def workspace_of(context: typer.Context) -> "Workspace":
    from kg.workspace.home import Home
    from kg.workspace.workspace import Workspace  # the driver imports pandas

    home, uri = context.obj
    return Workspace(Home(home), uri)
