"""Train a tagger on sentences whose entities are all marked."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from torch import Tensor

from kg.core import ids
from kg.core.arrays import State
from kg.core.errors import KgError
from kg.core.progress import say
from kg.core.snapshot import Floats, Ints
from kg.core.texts import Texts
from kg.extract.ner.bert import BertCrf
from kg.extract.ner.channels import channels_for, read_channels
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.networks import TAGGERS, Batch, Tagger
from kg.extract.ner.recogniser import Recogniser
from kg.extract.ner.scores import span_scores
from kg.extract.ner.settings import NerModel
from kg.extract.ner.tags import Tags
from kg.extract.precision import TrackRecord
from kg.extract.text import DEFAULT_ENCODERS, Span
from kg.nn.encoder import Pieces, fine_tuning_optimisers, load_encoder
from kg.nn.layers import Index, padded
from kg.nn.training import (
    Schedule,
    Trainer,
    adam,
    held_out,
    length_batches,
    set_weights,
    weights_of,
)

_TOKENS_TO_SEE = 2_500_000
_EPOCHS = (4, 25)
_FINE_TUNING_EPOCHS = (1, 8)
_STEPS_AN_EPOCH = 300
_TOKENS_A_BATCH = (48, 1500)
_TOKENS_TO_DECODE = 6000


@dataclass(frozen=True)
class Inputs:
    channels: list[dict[str, Ints]]
    vectors: list[Floats] | None = None
    pieces: list[Pieces] | None = None

    @property
    def lengths(self) -> list[int]:
        return [len(sentence["token"]) for sentence in self.channels]

    def batch(self, numbers: Ints) -> Batch:
        rows = [self.channels[number] for number in numbers]
        return Batch(
            {name: padded([row[name] for row in rows]) for name in rows[0]},
            torch.tensor([len(row["token"]) for row in rows]),
            padded([self.vectors[number] for number in numbers]).float() if self.vectors else None,
            [self.pieces[number] for number in numbers] if self.pieces else [],
        )


def with_development(
    sentences: Sequence[Sentence], development: Sequence[Sentence] | None
) -> tuple[list[Sentence], list[Sentence]]:
    """Both in windows. With no development sentences, some of the others are held out."""
    if not any(sentence.spans for sentence in sentences):
        raise KgError("No sentence has an entity, so there is nothing to learn.")
    if development is None:
        sentences, development = held_out(sentences, lambda sentence: "".join(sentence.words))
    train, check = ([w for s in side for w in s.in_windows()] for side in (sentences, development))
    return train, check


def track_record(truth: Sequence[Sentence], found: Sequence[Sequence[Span]]) -> TrackRecord:
    pairs = zip(truth, found, strict=True)
    said = [
        (s.confidence, Span(*s[:3]) in sentence.spans) for sentence, spans in pairs for s in spans
    ]
    return TrackRecord.of(*np.reshape(said, (-1, 2)).T)


class Supervised(Recogniser):
    indexes: dict[str, Index]
    network: Tagger
    record: TrackRecord

    def fit(
        self,
        sentences: Sequence[Sentence],
        development: Sequence[Sentence] | None,
        folder: Path | None,
    ) -> None:
        settings = self.settings
        train, check = with_development(sentences, development)
        read = [read_channels(sentence, self.unit) for sentence in train]
        self.indexes = {
            name: Index.of_repeated(item for sentence in read for item in sentence[name])
            for name in channels_for(self.unit, settings)
        }
        torch.manual_seed(settings.seed)
        self._build()
        inputs, check_inputs = self._inputs(train, folder, read), self._inputs(check, folder)
        gold, lengths = list(map(self.network.tags.of, train)), inputs.lengths
        size = int(np.clip(sum(lengths) // _STEPS_AN_EPOCH, *_TOKENS_A_BATCH))

        def loss(numbers: Ints) -> Tensor:
            tags = padded([gold[number] for number in numbers])
            return self.network.loss(inputs.batch(numbers), tags) * (10 / size)

        def measure() -> float | None:
            if not any(sentence.spans for sentence in check):
                return None
            found = self._decode(check, check_inputs)
            return float(span_scores([s.spans for s in check], found)["summary"]["f1"])

        examples = [(sentence.words, sentence.spans) for sentence in [*train, *check]]
        fine_tuning = settings.model is NerModel.BERT
        epochs = _FINE_TUNING_EPOCHS if fine_tuning else _EPOCHS
        schedule = Schedule(
            epochs=settings.epochs or int(np.clip(_TOKENS_TO_SEE // sum(lengths), *epochs)),
            seed=settings.seed,
            folder=folder,
            fingerprint=ids.digest(settings.model_dump(mode="json"), examples),
        )
        say(f"Training {settings.model} on {len(train):,} sentences and {len(self.types)} types.")
        rates = (0.01, 0.1) if settings.model is NerModel.CRF else (0.004, 0.1)
        optimisers = (
            fine_tuning_optimisers(self.network) if fine_tuning else adam(self.network, *rates)
        )
        trainer = Trainer(self.network, optimisers, schedule)
        self.figures["development_f1"] = trainer.run(
            lambda random: length_batches(lengths, size, random), loss, measure, "F1"
        )
        self.record = track_record(check, self._decode(check, check_inputs))

    def threshold(self, precision: float) -> float:
        return self.record.threshold(precision)

    def tag(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        return self._decode(sentences, self._inputs(sentences, None))

    def _inputs(
        self,
        sentences: Sequence[Sentence],
        folder: Path | None,
        read: list[dict[str, list[str]]] | None = None,
    ) -> Inputs:
        channels = [
            {name: index(sentence[name]) for name, index in self.indexes.items()}
            for sentence in read or (read_channels(sentence, self.unit) for sentence in sentences)
        ]
        if isinstance(self.network, BertCrf):
            return Inputs(channels, pieces=[self.network.pieces(s.words) for s in sentences])
        encoder = self.settings.encoder
        words = [sentence.words for sentence in sentences if encoder]
        return Inputs(channels, load_encoder(encoder)(words, folder) if encoder else None)

    @torch.no_grad()
    def _decode(self, sentences: Sequence[Sentence], inputs: Inputs) -> list[list[Span]]:
        found: list[list[Span]] = [[] for _ in sentences]
        for numbers in length_batches(inputs.lengths, _TOKENS_TO_DECODE):
            for number, tags in zip(
                numbers, self.network.decode(inputs.batch(numbers)), strict=True
            ):
                found[number] = self.network.tags.spans(sentences[number], *tags)
        return found

    def _build(self) -> None:
        if self.settings.model is NerModel.BERT:
            name = self.settings.encoder or DEFAULT_ENCODERS[self.unit]
            self.network = BertCrf(Tags(self.types), name).eval()
            return
        sizes = {name: len(index) for name, index in self.indexes.items()}
        encoded = load_encoder(self.settings.encoder).width if self.settings.encoder else 0
        self.network = TAGGERS[self.settings.model](Tags(self.types), sizes, encoded).eval()

    def state(self) -> State:
        indexes = {name: Texts.of(index.names) for name, index in self.indexes.items()}
        return {
            "indexes": indexes,
            "weights": weights_of(self.network),
            "record": vars(self.record),
        }

    def restore(self, state: State) -> None:
        self.indexes = {name: Index(names) for name, names in state["indexes"].items()}
        self.record = TrackRecord(**state["record"])
        self._build()
        set_weights(self.network, state["weights"])
