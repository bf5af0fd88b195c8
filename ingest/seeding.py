"""Decide which of the pages' seed types become IS_A edges, and what each type is called."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from cypher.snapshot import LABEL_SOURCES
from ingest.labels import head_phrases
from ingest.ontology import Ontology

MIN_PAGES_A_TYPE = 3


@dataclass(frozen=True)
class SeededPage:
    id: str
    source: str
    tags: Sequence[str]
    seeds: Sequence[tuple[str, str]]  # type, where it came from


@dataclass(frozen=True)
class Verdict:
    entity: str
    type: str
    right: bool


@dataclass(frozen=True)
class Seeding:
    edges: dict[tuple[str, str], str]  # (entity id, type key) -> source
    spellings: dict[str, list[str]]  # type key -> its names, the one to show first
    rejected: set[tuple[str, str]]


def choose_seeds(
    pages: Sequence[SeededPage], verdicts: Sequence[Verdict], ontology: Ontology
) -> Seeding:
    """Apply the published filters. They spare whatever the user asserted, listed or confirmed."""
    key = cache(ontology.key)
    loaded = {page.id for page in pages}
    latest = {(v.entity, key(v.type)): v for v in verdicts if v.entity in loaded}
    claims = [(page.id, name, origin) for page in pages for name, origin in page.seeds]
    claims += [(v.entity, v.type, "review") for v in latest.values() if v.right]
    rejected = {pair for pair, verdict in latest.items() if not verdict.right}

    listed = ontology.names()
    heads = cache(head_phrases)
    counts = _pages_of((entity, key(name)) for entity, name, _ in claims)
    counts_with_subtypes = _pages_of(
        (entity, key(head)) for entity, name, _ in claims for head in (name, *heads(name))
    )
    vouched = {key(name) for _, name, origin in claims if origin in ("given", "review")}
    vouched |= {key(tag) for page in pages for tag in page.tags}
    tagged_sources = {page.source for page in pages if page.tags}
    tag_tested = {page.id for page in pages if page.source in tagged_sources}

    def passes(entity: str, type_: str, origin: str, pages: Counter[str]) -> bool:
        if origin in ("given", "review") or type_ in listed:
            return True
        return pages[type_] >= MIN_PAGES_A_TYPE and (type_ in vouched or entity not in tag_tested)

    kept = [(e, name, origin) for e, name, origin in claims if passes(e, key(name), origin, counts)]
    typed = {entity for entity, _, _ in kept}
    # The only 情景喜剧电视剧 is still a 电视剧, and would otherwise have no type at all.
    for entity, name, origin in (claim for claim in claims if claim[0] not in typed):
        coarser = (
            h for h in (name, *heads(name)) if passes(entity, key(h), origin, counts_with_subtypes)
        )
        kept += [(entity, head, origin) for head in islice(coarser, 1)]

    edges: dict[tuple[str, str], str] = {}
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    given: set[str] = set()
    for entity, name, origin in sorted(kept, key=lambda claim: LABEL_SOURCES.index(claim[2])):
        if (entity, key(name)) not in rejected:
            edges.setdefault((entity, key(name)), origin)
            uses[key(name)][name] += 1
            if origin == "given":
                given.add(name)

    spellings = {
        type_: sorted(names, key=lambda name: (name not in given, -names[name], name))
        for type_, names in uses.items()
    }
    for type_, name in listed.items():
        others = [*spellings.get(type_, []), *ontology.synonyms.get(name, [])]
        spellings[type_] = list(dict.fromkeys([name, *others]))
    return Seeding(edges, spellings, rejected)


def _pages_of(pairs: Iterable[tuple[str, str]]) -> Counter[str]:
    return Counter(type_ for _, type_ in set(pairs))
