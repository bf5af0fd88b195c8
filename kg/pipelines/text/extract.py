"""Grow the graph from text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from kg.core.errors import KgError
from kg.core.progress import say
from kg.core.snapshot import empty_snapshot
from kg.cypher.schema import read_state
from kg.derive.type_nodes import Rules, read_rules
from kg.extract.distant.for_linking import entity_labels
from kg.extract.distant.knowledge import Knowledge
from kg.extract.distant.readings import Reader
from kg.extract.facts.extractor import FactExtractor
from kg.extract.files import read_text
from kg.extract.link.linker import load_linker
from kg.extract.ner.dictionary import read_terms
from kg.extract.ner.recogniser import Recogniser, load_recogniser
from kg.extract.reading.linking import PageLinker
from kg.extract.reading.new_types import NewTypes
from kg.extract.reading.reader import TextReader
from kg.extract.relations.extractor import RelationExtractor
from kg.extract.text import Unit
from kg.ingest.labels.ontology import Ontology, read_ontology
from kg.model.settings import DEFAULT_PRECISION
from kg.nn.devices import on_device
from kg.pipelines.graph.load import set_ontology
from kg.pipelines.text.documents import stored_path
from kg.pipelines.text.findings import Finding, finding_rows
from kg.pipelines.text.models import HomeModels, graph_reader
from kg.pipelines.text.relations import load_relations
from kg.pipelines.text.store import replace_document
from kg.pipelines.text.types import TypeNames, make_types, prune_types
from kg.pipelines.typing.train import settled_snapshot
from kg.workspace.snapshots import current_snapshot, keep_current
from kg.workspace.workspace import Workspace


@dataclass(frozen=True, kw_only=True)
class Extraction:
    precision: float = DEFAULT_PRECISION
    device: str = "cpu"
    dry_run: bool = False
    ontology: Path | None = None
    dictionary: Path | None = None
    encoder: str | None = None
    ner: Path | None = None
    linker: Path | None = None
    relations: Path | None = None


def extract_files(workspace: Workspace, files: Sequence[Path], asked: Extraction) -> list[Finding]:
    return extract_texts(workspace, {file: read_text(file) for file in files}, asked)


def extract_texts(
    workspace: Workspace, texts: Mapping[Path | str, str], asked: Extraction
) -> list[Finding]:
    """Each text is a document, known by its file or by a name. It replaces the one so known."""
    given = read_ontology(asked.ontology) if asked.ontology else None
    terms = read_terms(asked.dictionary) if asked.dictionary else None
    if given and terms:
        _check_types(terms, given, asked)
    home, rows = workspace.home, list[Finding]()
    with on_device(asked.device), workspace.graph_to_change() as graph:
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
        read = _text_reader(HomeModels(home, reader), own, asked, read_rules(graph))
        snapshot = reader.knowledge.snapshot
        for file, text in texts.items():
            found = read(text)
            rows += finding_rows(str(file), found, snapshot)
            if not asked.dry_run:
                type_ids = make_types(graph, found)
                replace_document(graph, stored_path(file), text, found, reader.knowledge, type_ids)
            new = {mention.referent for mention in found.mentions if not mention.pages}
            say(
                f"{file}: {len(found.mentions):,} mentions, {len(new):,} entities with no page, "
                f"{len(found.facts):,} facts."
            )
        if not asked.dry_run:
            prune_types(graph)
            keep_current(graph, home, snapshot)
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


def _text_reader(
    models: HomeModels, own: Recogniser | None, asked: Extraction, rules: Rules
) -> TextReader:
    linker = load_linker(asked.linker) if asked.linker else models.linker()
    labels = entity_labels(models.reader.knowledge)
    places = linker.catalogue.ids.find(labels).tolist() if linker else []
    if linker and -1 in places:
        raise KgError(
            f"The linker in {asked.linker} lacks {places.count(-1):,} of the graph's pages. "
            "Run `kg link train --from-graph`."
        )
    given = load_relations(asked.relations) if asked.relations else None
    pairs = given if isinstance(given, RelationExtractor) else None

    @cache
    def facts(unit: Unit) -> FactExtractor | None:
        if isinstance(given, FactExtractor):
            model = given if given.unit is unit else None
        else:
            model = None if pairs and own else models.facts(unit)
        _warn_if_silent(pairs or model, unit, asked)
        return model

    names = TypeNames(models.reader.knowledge, asked.precision, rules.taxonomy)
    return TextReader(
        graph=models.reader,
        facts=facts,
        recogniser=own,
        linker=PageLinker(models.reader.knowledge, linker, places) if linker else None,
        pairs=pairs,
        types=NewTypes(cache(models.verifier), names) if linker else None,
        precision=asked.precision,
    )


def _warn_if_silent(
    model: RelationExtractor | FactExtractor | None, unit: Unit, asked: Extraction
) -> None:
    language = "Chinese" if unit is Unit.CHARACTER else "English"
    if model is None:
        reason = f"too few {language} abstracts state their page's facts. Give --relations"
        reason = f"{asked.relations} was trained on another language" if asked.relations else reason
        say(f"No fact is extracted from sentences in {language}: {reason}.")
        return
    if isinstance(model, FactExtractor):
        lowest = min(model.thresholds(asked.precision).values())
    else:
        lowest = model.record.threshold(asked.precision)
    if lowest > 1:
        say(
            f"No fact is extracted from sentences in {language}: the model cannot promise "
            f"{asked.precision:.0%}. Try a lower --precision."
        )
