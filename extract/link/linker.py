"""What every linker does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from kg.core.arrays import State
from kg.extract.folders import load_model, save_model
from kg.extract.link.catalogue import Catalogue
from kg.extract.link.mentions import NO_MATCH, Anchors, Document, Mention
from kg.extract.link.settings import LinkModel, LinkSettings
from kg.extract.ner.scores import shares
from kg.nn.training import held_out

_TASK = "link"
_LINKERS = {
    LinkModel.COHERENCE: "kg.extract.link.coherence:CoherenceLinker",
    LinkModel.ID3: "kg.extract.link.id3:Id3Linker",
}
_FOLDS = 10


class Choice(NamedTuple):
    entity: int  # or NO_MATCH
    confidence: float
    best: int = NO_MATCH  # the likeliest candidate, however unlikely


class Linker(ABC):
    anchors: Anchors

    def __init__(self, settings: LinkSettings, catalogue: Catalogue) -> None:
        self.settings, self.catalogue = settings, catalogue
        self.figures: dict[str, Any] = {}

    def fit(
        self,
        documents: Sequence[Document],
        development: Sequence[Document] | None,
        folder: Path | None,
    ) -> None:
        if development is None:
            documents, development = held_out(documents, lambda document: document.text)
        self.anchors = Anchors.count(documents)
        self.learn(documents, development, folder)
        if any(document.mentions for document in development):
            self.figures["development"] = link_scores(
                development, list(map(self.link, development))
            )

    def with_other_anchors(
        self, documents: Sequence[Document]
    ) -> Iterator[tuple[Document, Anchors]]:
        """A training document must not find its own answers among the counts.

        The folds are runs of documents, since neighbours in a corpus tend to share their story.
        """
        for fold in range(_FOLDS):
            first, end = (len(documents) * n // _FOLDS for n in (fold, fold + 1))
            anchors = Anchors.count([*documents[:first], *documents[end:]])
            yield from ((document, anchors) for document in documents[first:end])

    def link(self, document: Document) -> list[Choice]:
        choices = [Choice(NO_MATCH, 1.0)] * len(document.mentions)
        for part in document.parts():
            found = self.choose(document.text, [document.mentions[number] for number in part])
            for number, choice in zip(part, found, strict=True):
                choices[number] = choice
        return choices

    @abstractmethod
    def learn(
        self, documents: Sequence[Document], development: Sequence[Document], folder: Path | None
    ) -> None: ...

    @abstractmethod
    def choose(self, text: str, mentions: list[Mention]) -> list[Choice]:
        """Each mention has candidates. They come in the text's order."""

    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def restore(self, state: State) -> None: ...

    def save(self, folder: Path) -> None:
        about = {"settings": self.settings.model_dump(mode="json"), "figures": self.figures}
        parts = {"catalogue": self.catalogue.state(), "anchors": self.anchors.state()}
        save_model(folder, _TASK, about, parts | {"model": self.state()})


def new_linker(settings: LinkSettings, catalogue: Catalogue) -> Linker:
    linker: Linker = resolve_name(_LINKERS[settings.model])(settings, catalogue)
    return linker


def load_linker(folder: Path) -> Linker:
    def restore(about: dict[str, Any], state: State) -> Linker:
        linker = new_linker(LinkSettings(**about["settings"]), Catalogue(**state["catalogue"]))
        linker.anchors, linker.figures = Anchors(**state["anchors"]), about["figures"]
        linker.restore(state["model"])
        return linker

    return load_model(folder, _TASK, restore)


def link_scores(
    documents: Sequence[Document], choices: Sequence[Sequence[Choice]]
) -> dict[str, float]:
    pairs = [
        (mention.answer, choice)
        for document, found in zip(documents, choices, strict=True)
        for mention, choice in zip(document.mentions, found, strict=True)
    ]
    linkable = [(answer, choice) for answer, choice in pairs if answer != NO_MATCH]
    right = sum(answer == choice.entity for answer, choice in linkable)
    unlinked = [answer for answer, choice in pairs if choice.entity == NO_MATCH]
    links = shares(right, len(pairs) - len(unlinked), len(linkable))
    left = shares(unlinked.count(NO_MATCH), len(unlinked), len(pairs) - len(linkable))
    return {
        "mentions": len(pairs),
        "linkable": len(linkable),
        "accuracy": links["recall"],
        "accuracy_if_always_linking": sum(a == c.best for a, c in linkable) / max(len(linkable), 1),
        "precision": links["precision"],
        "f1": links["f1"],
        "unlinked_precision": left["precision"],
        "unlinked_recall": left["recall"],
    }
