"""`kg relations`: tell how two entities of a sentence are related."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options, text_options
from kg.cli.options import workspace_of
from kg.core.errors import KgError
from kg.core.output import Format, print_record, print_report
from kg.core.progress import say
from kg.extract.relations.settings import RelationModel, RelationSettings, WordVectors
from kg.nn.devices import on_device
from kg.settings import Preset

app = typer.Typer(help="Train and run relation classifiers.", no_args_is_help=True)
_SENTENCES = "Sentences in OpenNRE's JSON Lines."
Sentences = Annotated[Path, typer.Argument(help=_SENTENCES)]


@app.command()
def train(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help=_SENTENCES)] = None,
    *,
    output: text_options.Output,
    from_graph: text_options.FromGraph = False,
    model: Annotated[RelationModel, typer.Option(case_sensitive=False)] = RelationModel.ENSEMBLE,
    variant: Annotated[
        WordVectors, typer.Option(case_sensitive=False, help="What becomes of the word vectors.")
    ] = WordVectors.FINE_TUNED,
    vectors: Annotated[
        Path | None,
        typer.Option(help="word2vec vectors as text. By default they are trained on FILE."),
    ] = None,
    select: Annotated[
        bool,
        typer.Option("--select", help="Drop the sentences that the selector finds mislabelled."),
    ] = False,
    dev: text_options.Development = None,
    encoder: text_options.Encoder = None,
    parser: Annotated[str | None, typer.Option(help="The spaCy pipeline for the TreeLSTM.")] = None,
    preset: options.PresetName = Preset.AUTO,
    epochs: text_options.Epochs = None,
    seed: options.Seed = 0,
    device: text_options.Device = "cpu",
) -> None:
    """Learn from labelled sentences, or from the abstracts that state the graph's own facts."""
    from kg.pipelines.text.training import train_relations, train_relations_on_graph

    text_options.require_one_source(file, from_graph)
    if from_graph and (dev or vectors):
        raise KgError("--dev and --vectors go with a file, not with --from-graph.")
    if select and model is RelationModel.LINEAR:
        raise KgError("--select works with the networks, not with --model linear.")
    settings = RelationSettings(
        model=RelationModel.BERT if encoder and model is RelationModel.ENSEMBLE else model,
        seed=seed,
        epochs=epochs,
        vectors=variant,
        select=select,
        encoder=encoder,
        parser=parser,
        published=preset is Preset.PAPER,
    )
    with on_device(device):
        if file is None:
            train_relations_on_graph(settings, workspace_of(context), output)
        else:
            train_relations(settings, file, output, dev=dev, vectors=vectors)
    say(f"The model is in {output}.")


@app.command()
def predict(
    context: typer.Context,
    folder: text_options.ModelFolder,
    file: Sentences,
    *,
    device: text_options.Device = "cpu",
) -> None:
    """Print the sentences with relation and confidence set, and reversed where t is the head."""
    from kg.core.batching import batches
    from kg.extract.files import read_records
    from kg.extract.relations.extractor import RelationExtractor
    from kg.extract.relations.instances import Record

    context.with_resource(on_device(device))
    extractor = RelationExtractor.load(folder)
    for records in batches(record for _, record in read_records(file, Record)):
        for record, answer in zip(
            records, extractor.answer([r.instance() for r in records]), strict=True
        ):
            found = answer._asdict() | {"confidence": round(answer.confidence, 4)}
            print_record(record.model_dump(mode="json", exclude_unset=True) | found)


@app.command()
def evaluate(
    context: typer.Context,
    folder: text_options.ModelFolder,
    file: Sentences,
    *,
    format: options.OutputFormat = Format.TABLE,
    device: text_options.Device = "cpu",
) -> None:
    """Show accuracy, macro-F1 and each relation's precision and recall."""
    from kg.extract.relations.extractor import RelationExtractor, relation_scores
    from kg.extract.relations.instances import read_labelled

    context.with_resource(on_device(device))
    extractor = RelationExtractor.load(folder)
    instances = read_labelled(file, extractor.classifier.labels)
    guesses = [answer.relation for answer in extractor.answer(instances)]
    print_report(relation_scores([instance.relation for instance in instances], guesses), format)
