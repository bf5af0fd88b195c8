"""`kg relations`: learn and find the facts that sentences state."""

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

app = typer.Typer(help="Train and run models of relations.", no_args_is_help=True)
_SENTENCES = "Sentences in DuIE's or OpenNRE's JSON Lines, or DeepKE's CSV."
Sentences = Annotated[Path, typer.Argument(help=_SENTENCES)]


@app.command()
def train(
    context: typer.Context,
    file: Annotated[Path | None, typer.Argument(help=_SENTENCES)] = None,
    *,
    output: text_options.Output,
    from_graph: text_options.FromGraph = False,
    model: Annotated[
        RelationModel | None,
        typer.Option(case_sensitive=False, help="By default ensemble, or facts for DuIE's format."),
    ] = None,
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
    from kg.pipelines.text.relations import choose_model, train_relations, train_relations_on_graph

    text_options.require_one_source(file, from_graph)
    if from_graph and (dev or vectors):
        raise KgError("--dev and --vectors go with a file, not with --from-graph.")
    settings = RelationSettings(
        model=choose_model(model, file, encoder),
        seed=seed,
        epochs=epochs,
        vectors=variant,
        select=select,
        encoder=encoder,
        parser=parser,
        published=preset is Preset.PAPER,
    )
    if select and settings.model in (RelationModel.LINEAR, RelationModel.FACTS):
        raise KgError(f"--select works with the networks, not with --model {settings.model}.")
    with on_device(device):
        if file is None:
            train_relations_on_graph(settings, workspace_of(context), output)
        else:
            train_relations(settings, file, output, dev=dev, vectors=vectors)
    say(f"The model is in {output}.")


@app.command()
def predict(
    folder: text_options.ModelFolder,
    file: Sentences,
    *,
    device: text_options.Device = "cpu",
) -> None:
    """Print the sentences with relation, confidence and reversed set, or with their spo_list."""
    from kg.pipelines.text.relations import load_relations, predict_relations

    with on_device(device):
        for record in predict_relations(load_relations(folder), file):
            print_record(record)


@app.command()
def evaluate(
    folder: text_options.ModelFolder,
    file: Sentences,
    *,
    format: options.OutputFormat = Format.TABLE,
    device: text_options.Device = "cpu",
) -> None:
    """Show the scores in all, and each relation's precision and recall."""
    from kg.pipelines.text.relations import evaluate_relations, load_relations

    with on_device(device):
        print_report(evaluate_relations(load_relations(folder), file), format)
