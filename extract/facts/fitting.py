"""Train the fact model. Each stage learns from what the one before it says of sentences that it
has not seen, so each is trained once for every fold, and then on all of them."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TypeVar
from zlib import crc32

import lightgbm
import numpy as np
import torch

from kg.core.errors import KgError
from kg.core.progress import progress, say
from kg.core.snapshot import Bools, Floats, Ints
from kg.extract.facts.ends import End, EndTagger, RelationKinds, gold_ends
from kg.extract.facts.extractor import FactExtractor, token_vectors
from kg.extract.facts.kinds import LITERALS, relation_kinds
from kg.extract.facts.labels import pair_labels
from kg.extract.facts.network import PairNetwork
from kg.extract.facts.pairs import Candidates
from kg.extract.facts.rivals import without_rivals
from kg.extract.facts.sentences import Example, Tokenised
from kg.extract.facts.signals import Shortlist, shortlist
from kg.extract.facts.wording import PairEncoder, Wording
from kg.extract.precision import TrackRecord
from kg.extract.relations.settings import RelationSettings
from kg.extract.text import unit_for
from kg.nn.encoder import UpperLayers
from kg.nn.training import Schedule

_FOLDS = 3
_FEWEST_GROUPS = 20
_TAGGER_EPOCHS, _NETWORK_EPOCHS = 4, 5
_APART = 0.03
_TREES = 200
_BOOSTING = {
    "objective": "binary",
    "learning_rate": 0.04,
    "num_leaves": 15,
    "min_data_in_leaf": 20,
    "lambda_l2": 5,
    "feature_fraction": 0.6,
    "cat_smooth": 30,
    "deterministic": True,
    "force_row_wise": True,
    "num_threads": 1,
    "verbose": -1,
}

Item = TypeVar("Item")


class TooFewFacts(KgError):
    def __init__(self) -> None:
        super().__init__(
            f"Too few sentences state a fact. Learning takes at least {_FEWEST_GROUPS} that are "
            "worded alike, and some hundreds to be of use."
        )


def fit_facts(
    settings: RelationSettings, examples: Sequence[Example], folder: Path | None
) -> FactExtractor:
    if len({e.group or e.text for e in examples if e.triples}) < _FEWEST_GROUPS:
        raise TooFewFacts
    kinds, unit = relation_kinds(examples), unit_for([example.text for example in examples])
    groups = sorted({e.group or e.text for e in examples}, key=lambda g: (crc32(g.encode()), g))
    fold_of = {group: number % _FOLDS for number, group in enumerate(groups)}
    folds = np.array([fold_of[example.group or example.text] for example in examples])
    say(f"Training facts on {len(examples):,} sentences and {len(kinds)} relations.")
    sentences = [Tokenised(example.text, unit) for example in examples]
    vectors = token_vectors(settings, sentences, folder)
    tagger, found = _fit_ends(settings, examples, sentences, vectors, kinds, folds)

    numbers = {name: number for number, name in enumerate(kinds)}
    labels = [pair_labels(*pair, numbers) for pair in zip(examples, found, strict=True)]
    truth, known = (np.concatenate(part) for part in zip(*labels, strict=True))
    encoder, rows = PairEncoder.learn(found)
    pair_folds = np.repeat(folds, [len(each.pairs) for each in found])
    margins, logits, networks = np.zeros(truth.shape, np.float32), None, list[PairNetwork]()
    for _, unseen in _splits(pair_folds, "Learning the wording"):
        wording = Wording.fit(rows, truth, known & ~unseen[:, None])
        margins[unseen] = wording(rows[unseen])
    if vectors:
        networks, logits = _fit_networks(settings, found, vectors, labels, folds)

    together = _together(examples, numbers)
    # Only infoboxes list enough of a subject's facts to show that two never go together.
    apart = (np.maximum(together, together.T) < _APART) & any(e.about for e in examples)
    listed = shortlist(found, margins, logits, kinds, together)
    right = truth[listed.pairs, listed.relations]
    real = np.array([not example.made_up for example in examples])[listed.sentences]
    usable = real & known[listed.pairs, listed.relations]
    trees, confidences = _fit_trees(listed, right, usable, folds, settings.seed)
    said = usable & np.isin(
        np.arange(len(usable)), without_rivals(found, listed, confidences, apart)
    )
    literal = np.array([tail in LITERALS for _, tail in kinds.values()])[listed.relations]
    return FactExtractor(
        settings=settings,
        unit=unit,
        kinds=kinds,
        together=together,
        apart=apart,
        tagger=tagger,
        encoder=encoder,
        wording=wording,
        networks=networks,
        trees=trees,
        names_record=TrackRecord.of(confidences[said & ~literal], right[said & ~literal]),
        literals_record=TrackRecord.of(confidences[said & literal], right[said & literal]),
    )


def _splits(folds: Ints, label: str) -> Iterator[tuple[Bools, Bools]]:
    """What is seen and what is not. The last split sees everything."""
    return ((folds != n, folds == n) for n in progress(range(_FOLDS + 1), label, _FOLDS + 1))


def _some(items: Sequence[Item], chosen: Bools) -> list[Item]:
    return [item for item, wanted in zip(items, chosen, strict=False) if wanted]


def _fit_ends(
    settings: RelationSettings,
    examples: Sequence[Example],
    sentences: list[Tokenised],
    vectors: list[Floats],
    kinds: RelationKinds,
    folds: Ints,
) -> tuple[EndTagger, list[Candidates]]:
    gold = [gold_ends(*pair, kinds) for pair in zip(examples, sentences, strict=True)]
    schedule = Schedule(epochs=_TAGGER_EPOCHS, seed=settings.seed, verbose=False)
    proposed: dict[int, list[End]] = {}
    for seen, unseen in _splits(folds, "Learning the ends"):
        tagger = EndTagger.fit(
            _some(sentences, seen), _some(gold, seen), _some(vectors, seen), schedule
        )
        ends = tagger(_some(sentences, unseen), _some(vectors, unseen))
        proposed |= zip(np.flatnonzero(unseen).tolist(), ends, strict=True)
    found = [Candidates(sentence, proposed[n]) for n, sentence in enumerate(sentences)]
    if not any(len(each.pairs) for each in found):
        raise TooFewFacts
    return tagger, found


def _fit_networks(
    settings: RelationSettings,
    found: list[Candidates],
    vectors: list[Floats],
    labels: list[tuple[Bools, Bools]],
    folds: Ints,
) -> tuple[list[PairNetwork], Floats]:
    """One for each fold. Their mean then serves in place of one that has seen everything."""
    assert settings.encoder
    sizes, relations = [len(each.pairs) for each in found], labels[0][0].shape[1]
    logits = np.zeros((sum(sizes), relations), np.float32)
    schedule = Schedule(
        epochs=settings.epochs or _NETWORK_EPOCHS, seed=settings.seed, verbose=False
    )
    encoder, networks = UpperLayers(settings.encoder), []
    for fold in progress(range(_FOLDS), "Fine-tuning the encoder", _FOLDS):
        seen, unseen = folds != fold, folds == fold
        torch.manual_seed(settings.seed + fold)
        networks.append(network := PairNetwork(encoder, relations))
        network.fit(_some(found, seen), _some(vectors, seen), _some(labels, seen), schedule)
        held_out = network.logits(_some(found, unseen), _some(vectors, unseen))
        logits[np.repeat(unseen, sizes)] = held_out
    return networks, logits


def _fit_trees(
    listed: Shortlist, right: Bools, usable: Bools, folds: Ints, seed: int
) -> tuple[lightgbm.Booster, Floats]:
    confidences = np.zeros(len(right))
    for seen, unseen in _splits(folds[listed.sentences], "Learning the confidence"):
        if not right[usable & seen].any():
            raise TooFewFacts
        table = lightgbm.Dataset(
            listed.signals[usable & seen], right[usable & seen], categorical_feature=[0]
        )
        trees = lightgbm.train(_BOOSTING | {"seed": seed}, table, _TREES)
        if unseen.any():
            confidences[unseen] = trees.predict(listed.signals[unseen])
    return trees, confidences


def _together(examples: Sequence[Example], numbers: dict[str, int]) -> Floats:
    """For two relations, the share of the subjects with the first that have the second."""
    subjects: dict[str, set[str]] = {}
    for example in examples:
        subjects.setdefault(example.about, set()).update(example.listed)
        for subject, relation, _ in example.triples:
            subjects.setdefault(subject, set()).add(relation)
    has = np.array([[name in own for name in numbers] for own in subjects.values()], np.float32)
    return np.asarray(has.T @ has / (has.sum(axis=0)[:, None] + 1))
