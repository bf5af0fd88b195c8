"""Find the stretches of a sentence that may be the end of a fact. It errs towards too many."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from kg.core.arrays import State
from kg.core.phrases import PhraseMatcher
from kg.core.snapshot import Floats, Ints
from kg.core.texts import Texts
from kg.extract.facts.channels import end_channels
from kg.extract.facts.kinds import DATE, Kind
from kg.extract.facts.sentences import Example, Tokenised, guessed_names
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.networks import Crf
from kg.extract.ner.supervised import Inputs
from kg.extract.ner.tags import Tags
from kg.extract.text import QUOTED, Range, Span
from kg.nn.layers import Index, padded
from kg.nn.training import Schedule, Trainer, adam, length_batches, set_weights, weights_of

_SUBJECT_KINDS = (Kind.PERSON, Kind.WORK, Kind.NAME)
_KINDS = [*_SUBJECT_KINDS, *Kind]
_TAGS = Tags([*(f"subject {kind}" for kind in _SUBJECT_KINDS), *Kind])
_LEAST_CHANCE = 0.015
_LONGEST_END = 40
_MOST_ENDS = 40
_TOKENS_A_BATCH = (48, 1000)
_STEPS_AN_EPOCH = 100
_TOKENS_TO_DECODE = 6000
# A value that this many sentences have, such as a country, is looked for wherever it stands.
_FREQUENT = 4
# These are proposed whatever the tagger makes of them.
_ORGANIZATION = re.compile(
    r"(?:^|(?<=[\W由是于在年月日的]))(?:(?![由是于在年月日的])\w|[（(]\w{2,4}[)）]){2,24}?"
    r"(?:公司|出版社|大学|学院|电视台|协会|研究[院所])"
)
_OPENING = re.compile(r"^[\w·]{2,20}?(?= ?(?:[，,（(：:]|是|为|[成创]立|位于|出?生于))")
_OPENING_IN_ENGLISH = re.compile(r"^[A-Z\d].{0,80}?(?=,? (?:is|was|\())")
_CAPITALISED = re.compile(
    r"\b[A-Z][\w'’.-]*(?: (?:(?:de|van|von|del) )?[A-Z][\w'’.-]*){1,3}(?<!\.)"
)
_LISTED = re.compile(r"(?<=、)[^、，,。；《》（()）]{2,12}(?=[、，,等]|$)")
_OBVIOUS = (QUOTED, DATE, _ORGANIZATION, _OPENING, _LISTED, _OPENING_IN_ENGLISH, _CAPITALISED)

RelationKinds = dict[str, tuple[Kind, Kind]]


class End(NamedTuple):
    tokens: Range
    kind: Kind
    chance: float  # of being the end of a fact
    as_subject: float


def gold_ends(example: Example, sentence: Tokenised, kinds: RelationKinds) -> list[End]:
    found: dict[Range, End] = {}
    for role in (1, 0):
        for subject, relation, value in example.triples:
            kind = kinds[relation][role]
            if not role and kind not in _SUBJECT_KINDS:
                kind = Kind.NAME
            for tokens in sentence.places((subject, value)[role]):
                found[tokens] = End(tokens, kind, 1, 1 - role)
    return list(found.values())


def _gold_tags(sentence: Tokenised, ends: list[End]) -> Ints:
    """Of two ends that overlap, the longer is tagged."""
    taken, spans = np.zeros(len(sentence), dtype=bool), []
    for end in sorted(ends, key=lambda end: end.tokens[0] - end.tokens[1]):
        if not taken[slice(*end.tokens)].any():
            taken[slice(*end.tokens)] = True
            type_ = f"subject {end.kind}" if end.as_subject else end.kind
            spans.append(Span(*sentence.offsets(end.tokens), type_))
    return _TAGS.of(Sentence(sentence.text, sentence.sentence.tokens, spans))


class EndTagger:
    def __init__(self, indexes: dict[str, Index], frequent: list[list[str]], width: int) -> None:
        self._indexes, self._frequent, self._width = indexes, frequent, width
        self._matcher = PhraseMatcher(map(tuple, frequent))
        self._network = Crf(_TAGS, {name: len(index) for name, index in indexes.items()}, width)

    @classmethod
    def fit(
        cls,
        sentences: Sequence[Tokenised],
        ends: Sequence[list[End]],
        vectors: list[Floats],
        schedule: Schedule,
    ) -> "EndTagger":
        read = list(map(end_channels, sentences))
        indexes = {
            name: Index.of_repeated(item for channels in read for item in channels[name])
            for name in read[0]
        }
        values = Counter(
            key
            for sentence, own in zip(sentences, ends, strict=True)
            for key in dict.fromkeys(
                sentence.keys[slice(*end.tokens)] for end in own if not end.as_subject
            )
        )
        frequent = [list(key) for key, count in values.items() if count >= _FREQUENT]
        torch.manual_seed(schedule.seed)
        tagger = cls(indexes, frequent, vectors[0].shape[1] if vectors else 0)
        inputs, network = tagger._inputs(read, vectors), tagger._network
        gold = list(map(_gold_tags, sentences, ends))
        size = int(np.clip(sum(inputs.lengths) // _STEPS_AN_EPOCH, *_TOKENS_A_BATCH))

        def loss(numbers: Ints) -> Tensor:
            tags = padded([gold[number] for number in numbers])
            return network.loss(inputs.batch(numbers), tags) * (10 / size)

        trainer = Trainer(network, adam(network, 0.003 if vectors else 0.01, 0.1), schedule)
        trainer.run(lambda random: length_batches(inputs.lengths, size, random), loss)
        return tagger

    def _inputs(self, read: list[dict[str, list[str]]], vectors: list[Floats]) -> Inputs:
        indexes = self._indexes.items()
        return Inputs(
            [{name: index(row[name]) for name, index in indexes} for row in read], vectors
        )

    @torch.no_grad()
    def __call__(self, sentences: Sequence[Tokenised], vectors: list[Floats]) -> list[list[End]]:
        inputs = self._inputs(list(map(end_channels, sentences)), vectors)
        network, found = self._network.eval(), [list[End]() for _ in sentences]
        for numbers in length_batches(inputs.lengths, _TOKENS_TO_DECODE):
            for number, scores in zip(numbers, network(inputs.batch(numbers)).numpy(), strict=True):
                sentence = sentences[number]
                chances = _TAGS.marginals(scores[: len(sentence)], network.transitions.numpy())
                found[number] = self._ends(sentence, chances[:, 1:].reshape(len(sentence), -1, 4))
        return found

    def _ends(self, sentence: Tokenised, chances: Floats) -> list[End]:
        """`chances` are by token, type and place in a span: B, I, L or U."""
        by_place, ends = chances.sum(axis=1), []
        for first, end in {*_likely(by_place), *self._obvious(sentence)}:
            if "," in (sentence.keys[first], sentence.keys[end - 1]):
                continue
            rows = chances[first, :, 3:].T
            if end - first > 1:
                inner = chances[first + 1 : end - 1, :, 1]
                rows = np.vstack([chances[first, :, 0], inner, chances[end - 1, :, 2]])
            by_type = rows.min(axis=0)
            kind = _KINDS[int(chances[first:end].sum(axis=(0, 2)).argmax())]
            as_subject = float(by_type[: len(_SUBJECT_KINDS)].sum())
            ends.append(End((first, end), kind, float(by_type.sum()), as_subject))
        return sorted(sorted(ends, key=lambda end: (-end.chance, end.tokens))[:_MOST_ENDS])

    def _obvious(self, sentence: Tokenised) -> Iterator[Range]:
        starts = [start for start, _ in sentence.sentence.tokens]
        found = [m.span() for each in _OBVIOUS for m in each.finditer(sentence.text)]
        for pos in [*found, *guessed_names(sentence.text)]:
            first, end = np.searchsorted(starts, pos).tolist()
            if first < end:
                yield first, end
        for first, phrase in self._matcher.everywhere(sentence.keys):
            yield first, first + len(phrase)

    def state(self) -> State:
        return {
            "indexes": {name: Texts.of(index.names) for name, index in self._indexes.items()},
            "frequent": self._frequent,
            "width": self._width,
            "weights": weights_of(self._network),
        }

    @classmethod
    def restore(cls, state: State) -> "EndTagger":
        indexes = {name: Index(names) for name, names in state["indexes"].items()}
        tagger = cls(indexes, state["frequent"], state["width"])
        set_weights(tagger._network, state["weights"])
        return tagger


def _likely(by_place: Floats) -> Iterator[Range]:
    """The spans in which each token is likely enough to have its place."""
    begins, inside, last, alone = (by_place >= _LEAST_CHANCE).T.tolist()
    for first in range(len(begins)):
        if alone[first]:
            yield first, first + 1
        for position in range(first + 1, min(first + _LONGEST_END, len(begins)) * begins[first]):
            if last[position]:
                yield first, position + 1
            if not inside[position]:
                break
