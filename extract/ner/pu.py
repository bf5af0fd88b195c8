"""Recognise entities from a dictionary alone: find them, then pick each one's type."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch

from kg.core import ids
from kg.core.arrays import State
from kg.core.errors import KgError
from kg.core.progress import say
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.detector import Detector, Encoded, Found
from kg.extract.ner.dictionary import Dictionary, key_of
from kg.extract.ner.recogniser import Recogniser
from kg.extract.ner.shapes import common_words
from kg.extract.ner.term_types import Example, TermTypes, span_vector
from kg.extract.text import DEFAULT_ENCODERS, Span, Unit
from kg.nn.encoder import Encoder, load_encoder
from kg.nn.training import Schedule, set_weights, weights_of

_EPOCHS = (3, 40)
_TOKENS_TO_SEE = 60_000
_FEWEST_TERMS = 3


class PuRecogniser(Recogniser):
    detector: Detector
    term_types: TermTypes

    @property
    def encoder(self) -> Encoder:
        return load_encoder(self.settings.encoder or DEFAULT_ENCODERS[self.unit])

    def fit(
        self, sentences: Sequence[Sentence], terms: Mapping[str, list[str]], folder: Path | None
    ) -> None:
        settings, dictionary = self.settings, Dictionary(terms, self.unit)
        windows = [w for s in sentences for w in Sentence(s.text, s.tokens).in_windows()]
        matched = {key for window in windows for _, _, key in dictionary.matches(window)}
        if len(matched) < _FEWEST_TERMS:
            raise KgError(
                f"Only {len(matched)} of the dictionary's {len(terms):,} terms occur in the text, "
                f"and learning takes at least {_FEWEST_TERMS}. Add terms that the text uses."
            )
        corpus = self._encoded(windows, folder)
        words = [window.words for window in windows]
        common = common_words(words) if self.unit is Unit.WORD else []
        torch.manual_seed(settings.seed)
        self.detector = Detector(
            dict(terms), common, self.unit, self.encoder.width, settings.published
        )
        self.figures["prior"] = prior = settings.prior or self.detector.estimate_prior(corpus)
        say(
            f"Training pu on {len(windows):,} sentences, in which {len(matched):,} terms occur. "
            f"The prior is {prior:.3f}."
        )
        schedule = Schedule(
            epochs=settings.epochs
            or int(np.clip(_TOKENS_TO_SEE // sum(map(len, words)), *_EPOCHS)),
            seed=settings.seed,
            folder=folder,
            fingerprint=ids.digest(settings.model_dump(mode="json"), words, terms),
        )
        votes = self.detector.fit(corpus, prior, schedule)
        found = self.detector.find(corpus)
        self._fit_types(corpus, found)
        self.new_terms = self._new_terms(corpus, found, votes)

    def _encoded(self, sentences: Sequence[Sentence], folder: Path | None) -> list[Encoded]:
        vectors = self.encoder([sentence.words for sentence in sentences], folder)
        return [Encoded(*parts) for parts in zip(sentences, vectors, strict=True)]

    def _fit_types(self, corpus: list[Encoded], found: list[list[Found]]) -> None:
        dictionary, listed, others = self.detector.dictionary, list[Example](), []
        for (sentence, vectors), ranges in zip(corpus, found, strict=True):
            for first, end, key in dictionary.matches(sentence):
                vector = span_vector(vectors[first:end])
                listed += [Example(vector, key, self.types.index(t)) for t in dictionary.types[key]]
            for first, end, _ in () if self.settings.published else ranges:
                if (key := key_of(sentence.words[first:end])) not in dictionary.types:
                    others.append(Example(span_vector(vectors[first:end]), key))
        self.term_types = TermTypes.learn(listed, others, len(self.types))

    def _typed(self, encoded: Encoded, ranges: list[Found]) -> Iterator[Span]:
        """A listed term keeps to its listed types, and is certain if it has only one."""
        tokens, words = encoded.sentence.tokens, encoded.sentence.words
        for first, end, certainty in ranges:
            chances = self.term_types(span_vector(encoded.vectors[first:end]))
            if listed := self.detector.dictionary.types.get(key_of(words[first:end])):
                chances = (chances + 1e-9) * np.isin(self.types, listed)
                chances, certainty = chances / chances.sum(), 1.0
            type_ = self.types[int(chances.argmax())]
            yield Span(
                tokens[first][0], tokens[end - 1][1], type_, certainty * float(chances.max())
            )

    def _new_terms(
        self, corpus: list[Encoded], found: list[list[Found]], votes: dict[str, float]
    ) -> list[tuple[str, str, float, int]]:
        """A term's confidence is its mentions' mean. It ranks higher for being found again, in the
        text and from epoch to epoch."""
        mentions: dict[str, list[Span]] = defaultdict(list)
        for encoded, ranges in zip(corpus, found, strict=True):
            for span in self._typed(encoded, ranges):
                mentions[encoded.sentence.text[span.start : span.end]].append(span)
        terms, dictionary = [], self.detector.dictionary
        for term, spans in mentions.items():
            if dictionary.key(term) not in dictionary.types:
                ((type_, count),) = Counter(span.type for span in spans).most_common(1)
                confidence = sum(s.confidence for s in spans if s.type == type_) / len(spans)
                terms.append((term, type_, round(confidence, 4), count))
        return sorted(
            terms, key=lambda t: (-t[2] * (1 + votes.get(t[0], 0)) * t[3] / (t[3] + 1), t[0])
        )

    def listed(self, sentence: Sentence) -> list[Span]:
        return self.detector.dictionary.label(sentence).spans

    def tag(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        corpus = self._encoded(sentences, None)
        return [
            list(self._typed(*parts))
            for parts in zip(corpus, self.detector.find(corpus), strict=True)
        ]

    def state(self) -> State:
        return {
            "terms": list(self.detector.terms.items()),
            "common": sorted(self.detector.common),
            "weights": weights_of(self.detector.network),
            "types": vars(self.term_types),
        }

    def restore(self, state: State) -> None:
        self.detector = Detector(
            dict(state["terms"]),
            state["common"],
            self.unit,
            self.encoder.width,
            self.settings.published,
        )
        set_weights(self.detector.network, state["weights"])
        self.term_types = TermTypes(**state["types"])
