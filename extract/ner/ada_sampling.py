"""AdaSampling: terms that the network keeps finding join the dictionary, and leave it again."""

from collections import Counter
from collections.abc import Sequence

from kg.core.arrays import State
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.dictionary import Dictionary
from kg.extract.text import Unit

_JOINS_ABOVE = 0.7
_FEWEST_EPOCHS = 2
# A string counts as called an entity if it was in this share of the places where it stands.
_OF_ITS_PLACES = 0.5


class AdaSampler:
    def __init__(self, memory: State, unit: Unit) -> None:
        self._memory, self._unit = memory, unit
        memory |= {"epochs": 0, "terms": [], "votes": []}

    def count(self, called: Counter[str], sentences: Sequence[Sentence]) -> None:
        """Take in how often one epoch called each string an entity."""
        strings = Dictionary(dict.fromkeys(called, ()), self._unit)
        places = Counter(key for sentence in sentences for _, _, key in strings.matches(sentence))
        votes = Counter(dict(zip(self._memory["terms"], self._memory["votes"], strict=True)))
        votes.update(t for t, n in called.items() if n >= _OF_ITS_PLACES * places[strings.key(t)])
        self._memory |= {"terms": list(votes), "votes": list(votes.values())}
        self._memory["epochs"] += 1

    def confidences(self) -> dict[str, float]:
        """For each term, the share of epochs that called it an entity."""
        votes = zip(self._memory["terms"], self._memory["votes"], strict=True)
        return {term: count / self._memory["epochs"] for term, count in votes}

    def joined(self) -> list[str]:
        if self._memory["epochs"] < _FEWEST_EPOCHS:
            return []
        return [term for term, share in self.confidences().items() if share > _JOINS_ABOVE]
