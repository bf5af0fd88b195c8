"""What every linker does."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, NamedTuple

from kg.core.arrays import State
from kg.extract.folders import load_model, save_model
from kg.extract.link.catalogue import Catalogue
from kg.extract.link.problems import NO_MATCH, Anchors, Problem, Question
from kg.extract.link.settings import LinkModel, LinkSettings
from kg.extract.ner.scores import shares
from kg.extract.training import held_out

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
        problems: Sequence[Problem],
        development: Sequence[Problem] | None,
        folder: Path | None,
    ) -> None:
        if development is None:
            problems, development = held_out(problems, lambda problem: problem.text)
        self.anchors = Anchors.count(problems)
        self.learn(problems, development, folder)
        if any(problem.questions for problem in development):
            self.figures["development"] = link_scores(
                development, list(map(self.link, development))
            )

    def with_other_anchors(self, problems: Sequence[Problem]) -> Iterator[tuple[Problem, Anchors]]:
        """A training document must not find its own answers among the counts.

        The folds are runs of documents, since neighbours in a corpus tend to share their story.
        """
        for fold in range(_FOLDS):
            first, end = (len(problems) * n // _FOLDS for n in (fold, fold + 1))
            anchors = Anchors.count([*problems[:first], *problems[end:]])
            yield from ((problem, anchors) for problem in problems[first:end])

    def link(self, problem: Problem) -> list[Choice]:
        choices = [Choice(NO_MATCH, 1.0)] * len(problem.questions)
        for part in problem.parts():
            found = self.choose(problem.text, [problem.questions[number] for number in part])
            for number, choice in zip(part, found, strict=True):
                choices[number] = choice
        return choices

    @abstractmethod
    def learn(
        self, problems: Sequence[Problem], development: Sequence[Problem], folder: Path | None
    ) -> None: ...

    @abstractmethod
    def choose(self, text: str, questions: list[Question]) -> list[Choice]:
        """Each question has candidates. They come in the text's order."""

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
    problems: Sequence[Problem], choices: Sequence[Sequence[Choice]]
) -> dict[str, float]:
    pairs = [
        (question.answer, choice)
        for problem, found in zip(problems, choices, strict=True)
        for question, choice in zip(problem.questions, found, strict=True)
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
