"""`kg extract` and `kg documents`."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options, text_options
from kg.cli.options import workspace_of
from kg.core.errors import KgError
from kg.core.output import Format, print_rows
from kg.model.settings import DEFAULT_PRECISION

app = typer.Typer()
PANEL = "Text"
_MODELS = "Your own models"


@app.command(rich_help_panel=PANEL)
def extract(
    context: typer.Context,
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="Plain text, a document a file.")
    ],
    *,
    precision: options.Precision = DEFAULT_PRECISION,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Print, and leave the graph alone.")
    ] = False,
    remove: Annotated[
        bool, typer.Option("--remove", help="Take these documents out of the graph.")
    ] = False,
    ontology: Annotated[
        Path | None, typer.Option(help="YAML with types, to add to the graph's.")
    ] = None,
    dictionary: text_options.Dictionary = None,
    encoder: text_options.Encoder = None,
    ner: Annotated[
        Path | None, typer.Option(help="From kg ner train.", rich_help_panel=_MODELS)
    ] = None,
    linker: Annotated[
        Path | None, typer.Option(help="From kg link train --from-graph.", rich_help_panel=_MODELS)
    ] = None,
    relations: Annotated[
        Path | None, typer.Option(help="From kg relations train.", rich_help_panel=_MODELS)
    ] = None,
    device: text_options.Device = "cpu",
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Add the entities and facts of texts to the graph. Trains the models that it lacks."""
    if (remove and dry_run) or (dictionary and ner):
        raise KgError("--remove does not go with --dry-run, nor --dictionary with --ner.")
    if remove:
        from kg.pipelines.text.documents import forget_documents

        with workspace_of(context).graph_to_change() as graph:
            forget_documents(graph, files)
        return
    from kg.pipelines.text.extract import Extraction, extract_files
    from kg.pipelines.text.findings import Finding

    asked = Extraction(
        precision=precision,
        device=device,
        dry_run=dry_run,
        ontology=ontology,
        dictionary=dictionary,
        encoder=encoder,
        ner=ner,
        linker=linker,
        relations=relations,
    )
    print_rows(Finding._fields, extract_files(workspace_of(context), files, asked), format)


@app.command(rich_help_panel=PANEL)
def documents(context: typer.Context, *, format: options.OutputFormat = Format.TABLE) -> None:
    """List the texts that were extracted from."""
    from kg.pipelines.text.documents import StoredDocument, list_documents

    with workspace_of(context).graph() as graph:
        print_rows(StoredDocument._fields, list_documents(graph), format)
