"""Where the user's examples and the pages' words must agree."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field

from kg.core.snapshot import Ints
from kg.model.candidates.corpus_types import SURE
from kg.model.candidates.finding import Finding
from kg.model.candidates.stated import KnownTypes

# With this many examples, the model that learns from them knows a type better than its name does.
AMPLE_EXAMPLES = 30
_AGREEMENT = 0.9
_STRAY_SHARE = 0.02


@dataclass(frozen=True)
class Deferral:
    # The user's types that only their examples may decide, as the keys of findings.
    keys: list[str] = field(default_factory=list)
    # For each type that pages have, by id, the roots of its members.
    roots: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def of(cls, known: KnownTypes, entities: Ints, found: Sequence[list[Finding]]) -> "Deferral":
        """`entities` hold all the members of each given type, or an ample number."""
        snapshot, keys = known.snapshot, known.keys
        examples, said, agreed = Counter[str](), Counter[str](), Counter[str]()
        roots: dict[int, Counter[str]] = defaultdict(Counter)
        for entity, findings in zip(entities.tolist(), found, strict=True):
            sure = [finding for finding in findings if finding.confidence >= SURE]
            for type_ in known.types(entity):
                roots[type_].update({finding.category.root for finding in sure})
            if given := known.types(entity, ("given",)):
                examples.update(keys[type_] for type_ in given)
                has = {keys[type_] for type_ in given}
                said.update(finding.key for finding in sure)
                agreed.update(finding.key for finding in sure if finding.key in has)
        return cls(
            [
                key
                for key, count in sorted(examples.items())
                if count >= AMPLE_EXAMPLES or agreed[key] < _AGREEMENT * said[key]
            ],
            {
                snapshot.types.ids[type_]: [
                    r for r, n in counts.items() if n > _STRAY_SHARE * counts.total()
                ]
                for type_, counts in roots.items()
                if counts
            },
        )
