"""Text models that learn from the graph. `kg extract` keeps its own in the home."""

from collections import defaultdict
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple, Protocol, TypeVar

from kg.core import ids
from kg.core.errors import KgError
from kg.core.snapshot import Snapshot
from kg.cypher.graph import Graph
from kg.extract.distant.for_facts import labelled_sentences
from kg.extract.distant.for_linking import graph_catalogue, linked_abstracts
from kg.extract.distant.for_relations import labelled_pairs
from kg.extract.distant.knowledge import Knowledge
from kg.extract.distant.readings import Reader
from kg.extract.facts.extractor import FactExtractor
from kg.extract.facts.fitting import TooFewFacts, fit_facts
from kg.extract.folders import TEXT_MODELS, load_model, save_model
from kg.extract.link.linker import Linker, load_linker, new_linker
from kg.extract.link.settings import LinkSettings
from kg.extract.ner.corpus import split_text
from kg.extract.ner.learning import learn_from_dictionary
from kg.extract.ner.recogniser import Recogniser, load_recogniser
from kg.extract.ner.settings import NerModel, NerSettings
from kg.extract.relations.extractor import RelationExtractor
from kg.extract.relations.settings import RelationModel, RelationSettings
from kg.extract.text import Unit, unit_for
from kg.model.candidates.verifier import Verifier
from kg.pipelines.typing.verifying import sample_readings
from kg.workspace.home import Home
from kg.workspace.snapshots import current_snapshot
from kg.workspace.stream import read_predicted
from kg.workspace.workspace import Workspace

_MOST_PAGES = 50_000
# A small graph needs a large share held out before it can promise any precision.
_SHARE_HELD_OUT = 0.25


class _Saved(Protocol):
    def save(self, folder: Path) -> None: ...


Model = TypeVar("Model", bound=_Saved)


class _StoredVerifier(NamedTuple):
    verifier: Verifier

    def save(self, folder: Path) -> None:
        save_model(folder, "extract", {}, self.verifier.state())

    @classmethod
    def load(cls, folder: Path) -> "_StoredVerifier":
        return load_model(folder, "extract", lambda _, state: cls(Verifier.restore(state)))


def graph_reader(graph: Graph, snapshot: Snapshot) -> Reader:
    named = graph.read("documents/aliases")
    aliases: dict[int, list[str]] = defaultdict(list)
    for entity, (_, name) in zip(
        snapshot.entities.find(e for e, _ in named).tolist(), named, strict=True
    ):
        aliases[entity].append(name)
    return Reader(Knowledge(snapshot, dict(aliases), read_predicted(graph, snapshot)))


def home_reader(workspace: Workspace) -> Reader:
    with workspace.graph() as graph:
        return graph_reader(graph, current_snapshot(graph, workspace.home))


def linker_from_graph(reader: Reader, settings: LinkSettings, folder: Path) -> Linker:
    linker = new_linker(settings, graph_catalogue(reader.knowledge))
    linker.fit(linked_abstracts(reader, linker.catalogue, settings.seed), None, folder)
    return linker


def relations_from_graph(
    reader: Reader, settings: RelationSettings, folder: Path | None
) -> RelationExtractor | None:
    pages = reader.knowledge.sample_with_abstracts(_MOST_PAGES)
    instances = labelled_pairs(reader, pages, settings.seed)
    if len({instance.relation for instance in instances}) < 2:
        return None
    return RelationExtractor.fit(settings, instances, folder=folder, share_held_out=_SHARE_HELD_OUT)


def facts_from_graph(
    reader: Reader, settings: RelationSettings, unit: Unit, folder: Path | None
) -> FactExtractor | None:
    try:
        return fit_facts(
            settings, labelled_sentences(reader.knowledge, unit, settings.seed), folder
        )
    except TooFewFacts:
        return None


@dataclass(frozen=True)
class HomeModels:
    """Each is trained when it is first needed, and again once what it learned from has changed."""

    home: Home
    reader: Reader

    def facts(self, unit: Unit) -> FactExtractor | None:
        settings = RelationSettings(model=RelationModel.FACTS)
        return self._kept(
            f"facts-{unit}",
            FactExtractor.load,
            lambda folder: facts_from_graph(self.reader, settings, unit, folder),
        )

    def verifier(self) -> Verifier:
        """Learned from the pages as a run's is, since a graph may have no run."""

        def train(_: Path) -> _StoredVerifier:
            return _StoredVerifier(Verifier.fit(sample_readings(self.reader.knowledge.types)[1]))

        kept = self._kept("types", _StoredVerifier.load, train)
        assert kept
        return kept.verifier

    def from_dictionary(
        self, texts: list[str], terms: dict[str, list[str]], encoder: str | None
    ) -> Recogniser | None:
        def train(folder: Path) -> Recogniser:
            unit, settings = unit_for(texts), NerSettings(model=NerModel.PU, encoder=encoder)
            sentences = [sentence for text in texts for sentence in split_text(text, unit)]
            return learn_from_dictionary(settings, unit, sentences, terms, folder)

        return self._kept(
            "ner-dictionary", load_recogniser, train, ids.digest(texts, terms, encoder)
        )

    def linker(self) -> Linker | None:
        if not len(self.reader.knowledge.snapshot.entities):
            return None
        return self._kept(
            "link",
            load_linker,
            lambda folder: linker_from_graph(self.reader, LinkSettings(), folder),
        )

    def _kept(
        self,
        name: str,
        load: Callable[[Path], Model],
        train: Callable[[Path], Model | None],
        stamp: str = "",
    ) -> Model | None:
        folder, stamp = (
            self.home.text_models / name,
            stamp or self.reader.knowledge.snapshot.revision,
        )
        with suppress(OSError, KgError):
            if (folder / "stamp").read_text() == stamp:
                return load(folder)
        with TEXT_MODELS.training_in(folder) as work:
            (folder / "stamp").unlink(missing_ok=True)
            if (model := train(work)) is not None:
                model.save(folder)
                (folder / "stamp").write_text(stamp)
        return model
