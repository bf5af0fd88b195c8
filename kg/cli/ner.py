"""`kg ner`: find entities in text."""

from pathlib import Path
from typing import Annotated

import typer

from kg.cli import options, text_options
from kg.cli.options import workspace_of
from kg.core.errors import KgError
from kg.core.output import Format, print_record, print_report
from kg.core.progress import say
from kg.extract.ner.settings import NerModel, NerSettings
from kg.nn.devices import on_device
from kg.settings import Preset

app = typer.Typer(help="Train and run entity recognisers.", no_args_is_help=True)
_LINES_AT_ONCE = 2000


@app.command()
def train(
    context: typer.Context,
    file: Annotated[Path, typer.Argument(help="BIO sentences or, with a dictionary, plain text.")],
    *,
    output: text_options.Output,
    dictionary: text_options.Dictionary = None,
    from_graph: Annotated[
        bool,
        typer.Option("--from-graph", help="Take the dictionary from the graph's typed entities."),
    ] = False,
    model: Annotated[
        NerModel | None,
        typer.Option(case_sensitive=False, help="By default ensemble, or pu with a dictionary."),
    ] = None,
    dev: text_options.Development = None,
    encoder: text_options.Encoder = None,
    prior: Annotated[
        float | None,
        typer.Option(min=0.001, max=0.99, help="For pu: the share of tokens in entities."),
    ] = None,
    preset: options.PresetName = Preset.AUTO,
    epochs: text_options.Epochs = None,
    seed: options.Seed = 0,
    device: text_options.Device = "cpu",
) -> None:
    """Learn from tagged sentences, or from a dictionary alone, which ignores the file's tags."""
    from kg.pipelines.text.training import NEW_TERMS, train_tagger, train_tagger_on_terms

    unlabelled = bool(dictionary or from_graph)
    model = model or (NerModel.PU if unlabelled else NerModel.ENSEMBLE)
    if (
        (model is NerModel.PU and not unlabelled)
        or (dev and unlabelled)
        or (prior and model is not NerModel.PU)
    ):
        raise KgError(
            "pu and --prior go with --dictionary or --from-graph, and --dev goes without."
        )
    published = preset is Preset.PAPER
    settings = NerSettings(
        model=model, seed=seed, epochs=epochs, encoder=encoder, prior=prior, published=published
    )
    with on_device(device):
        if unlabelled:
            workspace = workspace_of(context) if from_graph else None
            recogniser = train_tagger_on_terms(
                settings, file, output, dictionary=dictionary, workspace=workspace
            )
        else:
            recogniser = train_tagger(settings, file, output, dev=dev)
    say(f"The model is in {output}.")
    if model is NerModel.PU:
        say(f"{len(recogniser.new_terms):,} new terms are ranked in {output / NEW_TERMS}.")


@app.command()
def predict(
    context: typer.Context,
    folder: text_options.ModelFolder,
    file: Annotated[Path, typer.Argument(help="Plain text, or BIO sentences.")],
    *,
    device: text_options.Device = "cpu",
) -> None:
    """Print a JSON line of entities for each line of text, or each BIO sentence."""
    from kg.core.batching import batches
    from kg.extract.files import read_lines
    from kg.extract.ner.corpus import is_bio, parse_bio
    from kg.extract.ner.recogniser import load_recogniser

    context.with_resource(on_device(device))
    recogniser, placed = load_recogniser(folder), list(read_lines(file))
    if is_bio(file, placed):
        sentences = parse_bio(placed, ignore_tags=True)
        parts = (
            ([s.text for s in part], recogniser.find_in_tokens(part))
            for part in batches(sentences, _LINES_AT_ONCE)
        )
    else:
        lines = batches((line for _, line in placed), _LINES_AT_ONCE)
        parts = ((part, recogniser.find(part)) for part in lines)
    for texts, found in parts:
        for text, spans in zip(texts, found, strict=True):
            entities = [
                s._asdict() | {"confidence": round(s.confidence, 4), "text": text[s.start : s.end]}
                for s in spans
            ]
            print_record({"text": text, "entities": entities})


@app.command()
def evaluate(
    context: typer.Context,
    folder: text_options.ModelFolder,
    file: Annotated[Path, typer.Argument(help="BIO sentences.")],
    *,
    format: options.OutputFormat = Format.TABLE,
    device: text_options.Device = "cpu",
) -> None:
    """Show precision, recall and F1 of exact spans."""
    from kg.extract.ner.corpus import read_bio
    from kg.extract.ner.recogniser import load_recogniser
    from kg.extract.ner.scores import span_scores

    context.with_resource(on_device(device))
    recogniser, sentences = load_recogniser(folder), read_bio(file)
    if not sentences:
        raise KgError(f"{file} has no sentences.")
    places = {span.type: s.place for s in reversed(sentences) for span in s.spans}
    for type_ in sorted(places.keys() - recogniser.types):
        say(f"{places[type_]}: the model has no type {type_}, so such entities count as missed.")
    print_report(
        span_scores([s.spans for s in sentences], recogniser.find_in_tokens(sentences)), format
    )
