"""`kg link`: tell which entity a mention means."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options, text_options
from kg.cli.options import workspace_of
from kg.core.errors import KgError
from kg.core.output import Format, print_record, print_report
from kg.core.progress import say
from kg.extract.link.settings import LinkModel, LinkSettings

app = typer.Typer(help="Train and run entity linkers.", no_args_is_help=True)
_DOCUMENTS = "JSON Lines of documents, each with text and mentions."
Documents = Annotated[Path, typer.Argument(help=_DOCUMENTS)]


@app.command()
def train(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help=_DOCUMENTS)] = None,
    *,
    output: text_options.Output,
    entities: Annotated[
        Path | None, typer.Option(help="JSON Lines of the entities to link to.")
    ] = None,
    from_graph: text_options.FromGraph = False,
    model: Annotated[LinkModel, typer.Option(case_sensitive=False)] = LinkModel.COHERENCE,
    dev: text_options.Development = None,
    epochs: text_options.Epochs = None,
    seed: options.Seed = 0,
) -> None:
    """Learn from linked mentions, or from the links in the graph."""
    from kg.pipelines.text.training import train_linker, train_linker_on_graph

    text_options.require_one_source(file, from_graph)
    if (file is None) != (entities is None) or (dev and from_graph):
        raise KgError("A file needs --entities, and --from-graph takes neither that nor --dev.")
    settings = LinkSettings(model=model, seed=seed, epochs=epochs or LinkSettings().epochs)
    if file is None or entities is None:
        train_linker_on_graph(settings, workspace_of(context), output)
    else:
        train_linker(settings, file, entities, output, dev=dev)
    say(f"The model is in {output}.")


@app.command()
def predict(folder: text_options.ModelFolder, file: Documents) -> None:
    """Print the documents with each mention's entity set, or null if none matches well."""
    from kg.extract.files import read_records
    from kg.extract.link.linker import load_linker
    from kg.extract.link.mentions import NO_MATCH, document_of
    from kg.extract.link.records import DocumentRecord

    linker = load_linker(folder)
    for _, document in read_records(file, DocumentRecord):
        record = document.model_dump(mode="json", exclude_unset=True)
        choices = linker.link(document_of(document, linker.catalogue))
        for mention, (entity, confidence, _) in zip(
            record.get("mentions", ()), choices, strict=True
        ):
            mention["entity"] = None if entity == NO_MATCH else linker.catalogue.ids[entity]
            mention["confidence"] = round(confidence, 4)
        print_record(record)


@app.command()
def evaluate(
    folder: text_options.ModelFolder,
    file: Documents,
    *,
    format: options.OutputFormat = Format.TABLE,
) -> None:
    """Show the accuracy on linkable mentions, and how well the others are left unlinked."""
    from kg.extract.link.linker import link_scores, load_linker
    from kg.extract.link.mentions import read_documents

    linker = load_linker(folder)
    documents = read_documents(file, linker.catalogue)
    print_report({"summary": link_scores(documents, list(map(linker.link, documents)))}, format)
