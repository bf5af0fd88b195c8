"""Entity or not, for each token. A dictionary's matches are positive, and the rest unlabelled."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple
from zlib import crc32

import numpy as np
import torch
from scipy.special import expit
from torch import Tensor, nn

from kg.core.snapshot import Floats, Ints
from kg.extract.ner.ada_sampling import AdaSampler
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.dictionary import Dictionary, Key
from kg.extract.ner.pu_risk import estimate_prior, pu_risk
from kg.extract.ner.shapes import SHAPES, Shapes, shape_marks, true_case
from kg.extract.ner.tags import Tags
from kg.extract.text import Unit, tokens_of
from kg.nn.layers import BiLstm, dropped, mask_of, padded
from kg.nn.training import Schedule, Trainer, adam, held_out, length_batches

_STATE = 300
_RATE = 1e-3
_DROPOUT = 0.3
_STEPS_AN_EPOCH = 100
_TOKENS_A_BATCH = (200, 2000)
_TOKENS_FOR_THE_PRIOR = 12_000
_FEWEST_TO_JUDGE_BY = 50
# A token's shape is one number among hundreds, and must be louder than they are.
_SHAPE_WEIGHT = 6
_INSIDE, _FIRST, _LAST = range(3)
# Log-odds that decoding adds. A dictionary's terms are short: they have given names and few
# surnames. So going on with an entity must be easier than the network thinks, and ending it harder.
_LEANING = {Unit.CHARACTER: (0.25, -1.5, -1.5), Unit.WORD: (4.5, -1.5, -1.5)}
_UNUSUAL = -8
# How a token's three decisions add up to the scores of O, B, I, L and U.
_TO_TAGS = np.array([[0, 1, 1, 1, 1], [0, 1, 0, 0, 1], [0, 0, 0, 1, 1]], dtype=np.float32)
_UNTYPED = Tags([""])

# An entity's first token, the token after its last, and how sure the network is of it.
Found = tuple[int, int, float]


class Encoded(NamedTuple):
    sentence: Sentence
    vectors: Floats


class DetectorNetwork(nn.Module):
    """For each token: is it in an entity, is it the first of one, and is it the last?"""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.lstm = BiLstm(width + len(SHAPES), _STATE)
        self.output = nn.Linear(_STATE, 3)

    def forward(self, vectors: Sequence[Floats], shapes: Sequence[Floats]) -> tuple[Tensor, Tensor]:
        lengths = torch.tensor([len(rows) for rows in vectors])
        inputs = dropped(padded(vectors).float(), _DROPOUT, self.training)
        states = self.lstm(torch.cat([inputs, padded(shapes)], dim=2), lengths)
        return self.output(dropped(states, _DROPOUT, self.training)), lengths


class Detector:
    def __init__(
        self,
        terms: dict[str, list[str]],
        common: Iterable[str],
        unit: Unit,
        width: int,
        published: bool,
    ) -> None:
        self.terms, self.dictionary = terms, Dictionary(terms, unit)
        self.common = set(common)
        self.network = DetectorNetwork(width).eval()
        self._unit, self._published = unit, published
        self._shapes = Shapes([term[a:b] for a, b in tokens_of(term, unit)] for term in terms)
        # With no spaces or capitals, names run into each other and into the words around them.
        self._marks_ends = unit is Unit.CHARACTER and not published

    def estimate_prior(self, corpus: list[Encoded]) -> float:
        def rows(encoded: Encoded) -> Floats:
            return np.hstack([encoded.vectors, self._marks(encoded.sentence)], dtype=np.float32)

        first_match: dict[Key, Floats] = {}
        for encoded in corpus:
            for first, end, key in self.dictionary.matches(encoded.sentence):
                if key not in first_match:
                    first_match[key] = rows(encoded)[first:end].copy()
        terms = [crc32("".join(key).encode()) for key, found in first_match.items() for _ in found]
        random = np.random.default_rng(0)
        drawn = random.permutation(len(corpus))[: _TOKENS_FOR_THE_PRIOR // 8]
        sample = random.permutation(np.concatenate([rows(corpus[n]) for n in drawn]))
        positives = np.concatenate(list(first_match.values()))
        estimate = estimate_prior(positives, np.array(terms), sample[:_TOKENS_FOR_THE_PRIOR])
        labelled = np.concatenate(_labels(corpus, self.dictionary))[:, _INSIDE] > 0
        return float(max(estimate, labelled.mean()))

    def fit(self, corpus: list[Encoded], prior: float, schedule: Schedule) -> dict[str, float]:
        """Returns AdaSampling's confidence in each term."""
        shares = (np.concatenate(_labels(corpus, self.dictionary)) > 0).mean(axis=0)
        priors = (prior * shares / shares[_INSIDE]).tolist()[: 3 if self._marks_ends else 1]
        train, check = held_out(corpus, lambda encoded: "".join(encoded.sentence.words))
        trainer = Trainer(self.network, adam(self.network, _RATE, 0), schedule)
        sampler, called = AdaSampler(trainer.memory, self._unit), Counter[str]()
        lengths = [len(encoded.vectors) for encoded in train]
        size = int(np.clip(sum(lengths) // _STEPS_AN_EPOCH, *_TOKENS_A_BATCH))
        labels, check_labels = list[Floats](), _labels(check, self.dictionary)

        def risk(logits: Tensor, weights: Tensor) -> Tensor:
            decisions = zip(logits.T, weights.T, priors, strict=False)
            return torch.stack([pu_risk(f, w > 0, p, w) for f, w, p in decisions]).sum()

        def batches(random: np.random.Generator) -> list[Ints]:
            grown = Dictionary({**dict.fromkeys(sampler.joined(), ()), **self.terms}, self._unit)
            labels[:] = _labels(train, grown)
            return length_batches(lengths, size, random)

        def loss(numbers: Ints) -> Tensor:
            batch = [train[number] for number in numbers]
            logits, sizes = self._forward(batch)
            for (sentence, _), row in zip(batch, logits.detach().numpy(), strict=True):
                text, tokens = sentence.text, sentence.tokens
                called.update(
                    text[tokens[a][0] : tokens[b - 1][1]] for a, b, _ in self._decode(sentence, row)
                )
            mask = mask_of(sizes)
            return risk(logits[mask], padded([labels[number] for number in numbers])[mask])

        def measure() -> float | None:
            sampler.count(called, [encoded.sentence for encoded in train])
            called.clear()
            if (
                sum(np.count_nonzero(rows[:, _FIRST]) for rows in check_labels)
                < _FEWEST_TO_JUDGE_BY
            ):
                return None
            sides = (self._logits(check), check_labels)
            return -float(risk(*(torch.from_numpy(np.concatenate(side)) for side in sides)))

        trainer.run(batches, loss, measure, "risk, negated,")
        return sampler.confidences()

    def find(self, corpus: list[Encoded]) -> list[list[Found]]:
        return [
            self._decode(e.sentence, row)
            for e, row in zip(corpus, self._logits(corpus), strict=True)
        ]

    def _marks(self, sentence: Sentence) -> Floats:
        return shape_marks(true_case(sentence.words, self.common)) * (
            0 if self._published else _SHAPE_WEIGHT
        )

    def _forward(self, batch: list[Encoded]) -> tuple[Tensor, Tensor]:
        logits, lengths = self.network(
            [e.vectors for e in batch], [self._marks(e.sentence) for e in batch]
        )
        return logits, lengths

    @torch.no_grad()
    def _logits(self, corpus: list[Encoded]) -> list[Floats]:
        found: dict[int, Floats] = {}
        lengths = [len(encoded.vectors) for encoded in corpus]
        for numbers in length_batches(lengths, _TOKENS_A_BATCH[1]):
            logits = self._forward([corpus[number] for number in numbers])[0].numpy()
            found |= {n: row[: lengths[n]] for n, row in zip(numbers, logits, strict=True)}
        return [found[number] for number in range(len(corpus))]

    def _decode(self, sentence: Sentence, logits: Floats) -> list[Found]:
        inside = logits[: len(sentence.tokens), _INSIDE]
        logits = logits[: len(inside)] * [1, self._marks_ends, self._marks_ends]
        # The least of costs for its ends keeps a run of entity tokens in one piece.
        logits += [0, -1e-3, -1e-3] if self._published else _LEANING[self._unit]
        usual = True if self._published else self._shapes(true_case(sentence.words, self.common))
        tags, _ = _UNTYPED.best(np.where(usual, logits, _UNUSUAL) @ _TO_TAGS)
        chances = expit(inside + (0 if self._published else _LEANING[self._unit][_INSIDE] / 2))
        return [(a, b, float(chances[a:b].mean())) for a, b, _ in _UNTYPED.ranges(tags)]


def _labels(corpus: list[Encoded], dictionary: Dictionary) -> list[Floats]:
    """Each token's weight as a positive, for each decision."""
    matches = [list(dictionary.matches(encoded.sentence)) for encoded in corpus]
    times = Counter(key for found in matches for _, _, key in found)
    labels = [np.zeros((len(encoded.vectors), 3), np.float32) for encoded in corpus]
    for label, found in zip(labels, matches, strict=True):
        for first, end, key in found:
            # A frequent term would otherwise stand for all entities.
            weight = times[key] ** -0.5
            label[first:end, _INSIDE] = label[first, _FIRST] = label[end - 1, _LAST] = weight
    return labels
