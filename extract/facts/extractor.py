"""The fact model. A tagger proposes ends, SVMs score each pair's wording for each relation, and
boosted trees weigh those scores against their rivals'."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

import lightgbm
import numpy as np

from kg.core.arrays import State
from kg.core.snapshot import Bools, Floats
from kg.core.store import Description
from kg.extract.facts.ends import End, EndTagger, RelationKinds
from kg.extract.facts.kinds import LITERALS, Kind
from kg.extract.facts.network import PairNetwork
from kg.extract.facts.pairs import Candidates
from kg.extract.facts.rivals import without_rivals
from kg.extract.facts.sentences import Tokenised
from kg.extract.facts.signals import shortlist
from kg.extract.facts.wording import PairEncoder, Wording
from kg.extract.folders import load_model, save_model
from kg.extract.precision import TrackRecord
from kg.extract.relations.settings import RelationSettings
from kg.extract.text import Unit
from kg.nn.encoder import UpperLayers, load_encoder
from kg.nn.training import set_weights, weights_of


class Found(NamedTuple):
    subject: End
    relation: str
    value: End
    confidence: float


@dataclass(frozen=True, kw_only=True)
class FactExtractor:
    settings: RelationSettings
    unit: Unit
    kinds: RelationKinds
    # For two relations: how often a subject with one has the other, and whether none does.
    together: Floats
    apart: Bools
    tagger: EndTagger
    encoder: PairEncoder
    wording: Wording
    networks: list[PairNetwork]  # none without an encoder
    trees: lightgbm.Booster
    # Dates are easy, and must not pay for wrong names, so the two keep the precision apart.
    names_record: TrackRecord
    literals_record: TrackRecord

    def thresholds(self, precision: float) -> dict[str, float]:
        """For each relation, the lowest confidence to accept."""
        names, literals = (
            r.threshold(precision) for r in (self.names_record, self.literals_record)
        )
        return {
            name: literals if tail in LITERALS else names for name, (_, tail) in self.kinds.items()
        }

    def candidates(self, texts: Sequence[str]) -> list[Candidates]:
        """Each text is a sentence with at least one token."""
        sentences = [Tokenised(text, self.unit) for text in texts]
        vectors = token_vectors(self.settings, sentences, None)
        found = zip_longest(sentences, self.tagger(sentences, vectors), vectors)
        return [Candidates(*parts) for parts in found]

    def facts(self, sentences: Sequence[Candidates]) -> list[list[Found]]:
        """For each sentence, the surest first."""
        found, names = [list[Found]() for _ in sentences], list(self.kinds)
        if not any(len(each.pairs) for each in sentences):
            return found
        vectors = [each.vectors for each in sentences if each.vectors is not None]
        of_networks = [network.logits(sentences, vectors) for network in self.networks]
        logits = np.mean(of_networks, axis=0) if of_networks else None
        margins = self.wording(self.encoder(sentences))
        listed = shortlist(sentences, margins, logits, self.kinds, self.together)
        confidences = np.asarray(self.trees.predict(listed.signals) if len(listed.pairs) else [])
        pairs = np.concatenate([each.pairs for each in sentences])
        for row in without_rivals(sentences, listed, confidences, self.apart):
            number = listed.sentences[row]
            subject, value = (sentences[number].ends[end] for end in pairs[listed.pairs[row]])
            relation = names[listed.relations[row]]
            found[number].append(Found(subject, relation, value, float(confidences[row])))
        return found

    def save(self, folder: Path) -> None:
        about = {
            "settings": self.settings.model_dump(mode="json"),
            "unit": self.unit,
            "relations": list(self.kinds),
            "kinds": self.kinds,
        }
        state = {
            "tagger": self.tagger.state(),
            "encoder": self.encoder.state(),
            "wording": vars(self.wording),
            "together": self.together,
            "apart": self.apart,
            "networks": {str(n): weights_of(network) for n, network in enumerate(self.networks)},
            "trees": self.trees.model_to_string(),
            "names_record": vars(self.names_record),
            "literals_record": vars(self.literals_record),
        }
        save_model(folder, "relations", about, state)

    @classmethod
    def load(cls, folder: Path) -> "FactExtractor":
        def restore(about: Description, state: State) -> "FactExtractor":
            settings, networks = RelationSettings(**about["settings"]), []
            if settings.encoder:
                upper = UpperLayers(settings.encoder)
                for weights in state["networks"].values():
                    networks.append(PairNetwork(upper, len(about["kinds"])))
                    set_weights(networks[-1], weights)
            return cls(
                settings=settings,
                unit=Unit(about["unit"]),
                kinds={name: (Kind(a), Kind(b)) for name, (a, b) in about["kinds"].items()},
                tagger=EndTagger.restore(state["tagger"]),
                encoder=PairEncoder.restore(state["encoder"]),
                wording=Wording(**state["wording"]),
                together=state["together"],
                apart=state["apart"],
                networks=networks,
                trees=lightgbm.Booster(model_str=state["trees"]),
                names_record=TrackRecord(**state["names_record"]),
                literals_record=TrackRecord(**state["literals_record"]),
            )

        return load_model(folder, "relations", restore)


def token_vectors(
    settings: RelationSettings, sentences: Sequence[Tokenised], folder: Path | None
) -> list[Floats]:
    """Empty for a model with no encoder."""
    if not settings.encoder:
        return []
    return load_encoder(settings.encoder)([each.sentence.words for each in sentences], folder)
