"""Grow the graph from text."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from kg.core.errors import KgError
from kg.core.progress import say
from kg.core.snapshot import empty_snapshot
from kg.cypher.schema import read_state
from kg.extract.distant.for_linking import entity_labels
from kg.extract.distant.knowledge import Knowledge
from kg.extract.distant.readings import Reader
from kg.extract.files import read_text
from kg.extract.findings import TextReader
from kg.extract.link.linker import load_linker
from kg.extract.ner.dictionary import read_terms
from kg.extract.ner.recogniser import Recogniser, load_recogniser
from kg.extract.relations.extractor import RelationExtractor
from kg.ingest.labels.ontology import Ontology, read_ontology
from kg.pipelines.graph.load import set_ontology
from kg.pipelines.text.findings import shown_rows, write_findings
from kg.pipelines.text.models import HomeModels, graph_reader
from kg.pipelines.typing.train import settled_snapshot
from kg.workspace.snapshots import current_snapshot, keep_current
from kg.workspace.workspace import Workspace


@dataclass(frozen=True, kw_only=True)
class Extraction:
    precision: float
    dry_run: bool = False
    ontology: Path | None = None
    dictionary: Path | None = None
    encoder: str | None = None
    ner: Path | None = None
    linker: Path | None = None
    relations: Path | None = None


def extract_files(
    workspace: Workspace, files: Sequence[Path], asked: Extraction
) -> list[list[Any]]:
    """Returns a row to print for each mention and each fact."""
    texts = {file: read_text(file) for file in files}
    given = read_ontology(asked.ontology) if asked.ontology else None
    terms = read_terms(asked.dictionary) if asked.dictionary else None
    if given and terms:
        _check_types(terms, given, asked)
    home, rows = workspace.home, list[list[Any]]()
    with workspace.graph_to_change() as graph:
        state = read_state(graph)
        if not state and not terms and not asked.ner:
            raise KgError(
                "The graph is empty, so nothing says what to look for. Run `kg build` first, "
                "or give --dictionary or --ner."
            )
        own = load_recogniser(asked.ner) if asked.ner else None
        if terms:
            no_graph = HomeModels(home, _reader_of_nothing())
            own = no_graph.from_dictionary(list(texts.values()), terms, asked.encoder)
        ontology = Ontology.from_json(state.ontology if state else None).joined(given or Ontology())
        if asked.dry_run:
            reader = (
                graph_reader(graph, current_snapshot(graph, home))
                if state
                else _reader_of_nothing()
            )
        else:
            if given or own:
                set_ontology(graph, home, ontology.with_types(own.types if own else []))
            graph.run_script("schema/constraints")
            reader = graph_reader(graph, settled_snapshot(graph, home))
        read = _text_reader(HomeModels(home, reader), own, asked)
        snapshot = reader.knowledge.snapshot
        for file, text in texts.items():
            found = read(text)
            rows += shown_rows(file, found, snapshot)
            if not asked.dry_run:
                write_findings(graph, file, text, found, snapshot, ontology)
                keep_current(graph, home)
            new = {mention.referent for mention in found.mentions if not mention.pages}
            say(
                f"{file}: {len(found.mentions):,} mentions, {len(new):,} entities with no page, "
                f"{len(found.facts):,} relations."
            )
    return rows


def _check_types(terms: dict[str, list[str]], ontology: Ontology, asked: Extraction) -> None:
    listed = ontology.names()
    for term, types in terms.items():
        if unknown := [type_ for type_ in types if ontology.key(type_) not in listed]:
            raise KgError(
                f"{asked.dictionary}: {term} has the type {unknown[0]}, "
                f"which {asked.ontology} lacks. Add it there."
            )


def _reader_of_nothing() -> Reader:
    snapshot = empty_snapshot()
    return Reader(Knowledge(snapshot, {}, snapshot.labels))


def _text_reader(models: HomeModels, own: Recogniser | None, asked: Extraction) -> TextReader:
    linker = load_linker(asked.linker) if asked.linker else models.linker()
    labels = entity_labels(models.reader.knowledge)
    places = linker.catalogue.ids.find(labels).tolist() if linker else []
    if linker and -1 in places:
        raise KgError(
            f"The linker in {asked.linker} lacks {places.count(-1):,} of the graph's pages. "
            "Run `kg link train --from-graph`."
        )
    relations = RelationExtractor.load(asked.relations) if asked.relations else models.relations()
    if relations is None:
        say(
            "No relation is extracted: too few abstracts state their page's facts. "
            "Give --relations."
        )
    elif relations.record.threshold(asked.precision) > 1:
        say(
            f"No relation is extracted: the model cannot promise {asked.precision:.0%}. "
            "Try a lower --precision."
        )
    return TextReader(
        graph=models.reader,
        recogniser=(lambda _: own) if own else cache(models.recogniser),
        linker=linker,
        places=places,
        relations=relations,
        precision=asked.precision,
    )
