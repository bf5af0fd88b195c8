"""`kg show`: one entity's types and facts."""

from collections import Counter
from dataclasses import asdict
from pathlib import PurePath
from typing import TYPE_CHECKING, Any

import typer

from kg.cli import options
from kg.cli.options import workspace_of
from kg.core.output import Format, print_json, print_rows
from kg.core.terminal import one_line

if TYPE_CHECKING:
    from kg.pipelines.explore.show import Description

app = typer.Typer()
_ABSTRACT_CHARS = 200
_DATE_PARTS_LEFT_OUT = {"year": 2, "month": 1}


@app.command(rich_help_panel="Explore")
def show(
    context: typer.Context,
    entity: options.EntityName,
    *,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Show an entity's types, and its facts with their sources. TSV has only the facts."""
    from kg.pipelines.explore.show import FACT_COLUMNS, describe_entity

    with workspace_of(context).graph() as graph:
        found = describe_entity(graph, entity)
    if format is Format.JSON:
        print_json(asdict(found))
    elif format is Format.TSV:
        print_rows(FACT_COLUMNS, (list(fact.values()) for fact in found.facts), format)
    else:
        _print_description(found)


def _print_description(found: "Description") -> None:
    abstract = found.abstract.partition("\n")[0]
    lines = [
        f"{found.title}  {found.id}  {found.url}".rstrip(),
        found.aliases and f"Also called {', '.join(found.aliases)}",
        abstract[:_ABSTRACT_CHARS] + "…" * (len(abstract) > _ABSTRACT_CHARS),
    ]
    print(*(one_line(str(line)) for line in lines if line), sep="\n", end="\n\n")
    if found.types:
        print_rows(list(found.types[0]), (list(row.values()) for row in found.types))
    else:
        print("It has no type.")
    print()
    if not found.facts:
        print("It has no facts.")
        return
    short = _short_names({source for fact in found.facts for source in fact["sources"]})
    rows = (
        [fact["attribute"], fact["value"], _meaning(fact), [short[s] for s in fact["sources"]]]
        for fact in found.facts
    )
    print_rows(["attribute", "value", "read as", "sources"], rows)


def _meaning(fact: dict[str, Any]) -> str:
    if fact["date"]:
        return str(fact["date"].rsplit("-", _DATE_PARTS_LEFT_OUT.get(fact["date_precision"], 0))[0])
    if isinstance(fact["number"], float):
        unit = "" if fact["unit"] in (None, "count") else fact["unit"]
        return f"{fact['number']:.12g} {unit}".rstrip()
    return ", ".join(f"→ {title}" for title in fact["refers_to"])


def _short_names(sources: set[str]) -> dict[str, str]:
    """The shortest end of each path that tells it from the others."""
    parts = {source: PurePath(source).parts for source in sources}
    ends = Counter(own[start:] for own in parts.values() for start in range(len(own)))
    return {
        source: next(
            (str(PurePath(*own[n:])) for n in reversed(range(len(own))) if ends[own[n:]] == 1),
            source,
        )
        for source, own in parts.items()
    }
