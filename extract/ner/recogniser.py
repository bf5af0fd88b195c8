"""What every recogniser does."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from kg.core.arrays import State
from kg.extract.folders import load_model, save_model
from kg.extract.ner.corpus import Sentence, split_text
from kg.extract.ner.settings import NerModel, NerSettings
from kg.extract.text import Span, Unit

_TASK = "ner"
_KINDS = {NerModel.PU: "pu:PuRecogniser", NerModel.ENSEMBLE: "ensemble:Ensemble"}


class Recogniser(ABC):
    def __init__(self, settings: NerSettings, unit: Unit, types: Sequence[str]) -> None:
        self.settings, self.unit, self.types = settings, unit, list(types)
        # What training found out, for the model's folder.
        self.figures: dict[str, Any] = {}
        # From a dictionary: each term's text, type, confidence and mentions, the best first.
        self.new_terms: list[tuple[str, str, float, int]] = []

    @abstractmethod
    def tag(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        """Each sentence's entities, in order. None is empty or longer than a window."""

    @abstractmethod
    def state(self) -> State: ...

    @abstractmethod
    def restore(self, state: State) -> None: ...

    def threshold(self, precision: float) -> float:
        """The lowest confidence to accept. With no labels to check it on, it is believed."""
        return precision

    def listed(self, sentence: Sentence) -> list[Span]:
        """The matches of the dictionary that it learned from, whatever it makes of them."""
        return []

    def find(self, texts: Sequence[str]) -> list[list[Span]]:
        """The entities of texts of any length."""
        return self._joined([list(split_text(text, self.unit)) for text in texts])

    def find_in_tokens(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        blind = (Sentence(sentence.text, sentence.tokens) for sentence in sentences)
        return self._joined([list(sentence.in_windows()) for sentence in blind])

    def _joined(self, groups: list[list[Sentence]]) -> list[list[Span]]:
        found = iter(self.tag([sentence for group in groups for sentence in group]))
        return [[span for _ in group for span in next(found)] for group in groups]

    def save(self, folder: Path) -> None:
        about = {
            "settings": self.settings.model_dump(mode="json"),
            "unit": self.unit,
            "types": self.types,
            "figures": self.figures,
        }
        save_model(folder, _TASK, about, self.state())


def load_recogniser(folder: Path) -> Recogniser:
    def restore(about: dict[str, Any], state: State) -> Recogniser:
        settings = NerSettings(**about["settings"])
        kind = _KINDS.get(settings.model, "supervised:Supervised")
        build = resolve_name(f"kg.extract.ner.{kind}")
        recogniser: Recogniser = build(settings, Unit(about["unit"]), about["types"])
        recogniser.restore(state)
        recogniser.figures = about["figures"]
        return recogniser

    return load_model(folder, _TASK, restore)
