"""Decide which of the pages' seed types become IS_A edges, and what each type is called."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import islice
from typing import NamedTuple

from kg.core.snapshot import LABEL_SOURCES
from kg.ingest.labels.names import category_of, head_phrases
from kg.ingest.labels.ontology import Ontology

MIN_PAGES_A_TYPE = 3


class Claims(NamedTuple):
    """All that decides a page's types, apart from the other pages."""

    source: str
    tagged: bool
    seeds: tuple[tuple[str, str], ...]  # type, where it came from
    verdicts: tuple[tuple[str, bool], ...]  # type, whether it is right; the oldest first


@dataclass(frozen=True)
class Verdict:
    entity: str
    type: str
    right: bool


@dataclass(frozen=True)
class Seeding:
    edges: dict[tuple[Claims, str], str]  # (the pages' claims, type key) -> source
    spellings: dict[str, list[str]]  # type key -> its names, the one to show first


def _is_known(head: str) -> bool:
    """A 动漫形象 is a character, but 形象 by itself is no type."""
    return any(map(category_of, (head, *head_phrases(head))))


def choose_seeds(
    pages: Mapping[Claims, int],
    ontology: Ontology,
    key: Callable[[str], str],
    is_tag: Callable[[str], bool] | None = None,
) -> Seeding:
    """Apply the published filters. They spare whatever the user asserted, listed or confirmed.

    With `is_tag`, a source that has tags keeps only the types that are among them.
    """
    key, heads = cache(key), cache(head_phrases)
    latest = {(page, key(name)): (name, right) for page in pages for name, right in page.verdicts}
    claims = [
        (page, name, origin) for page in pages for name, origin in page.seeds if origin != "stated"
    ]
    claims += [(page, name, "review") for (page, _), (name, right) in latest.items() if right]
    rejected = {pair for pair, (_, right) in latest.items() if not right}

    def pages_of(pairs: Iterable[tuple[Claims, str]]) -> Counter[str]:
        found: Counter[str] = Counter()
        for page, type_ in set(pairs):
            found[type_] += pages[page]
        return found

    listed = {key(name): name for name in reversed(ontology.names().values())}
    counts = pages_of((page, key(name)) for page, name, _ in claims)
    counts_with_subtypes = pages_of(
        (page, key(head)) for page, name, _ in claims for head in (name, *heads(name))
    )
    vouched = {key(name) for _, name, origin in claims if origin in ("given", "review")}
    tagged_sources = {page.source for page in pages if page.tagged and is_tag}
    if is_tag:
        names = {head for _, name, _ in claims for head in (name, *heads(name))}
        vouched |= {key(name) for name in names if is_tag(name)}

    def passes(page: Claims, type_: str, origin: str, sizes: Counter[str]) -> bool:
        if origin in ("given", "review") or type_ in listed:
            return True
        return sizes[type_] >= MIN_PAGES_A_TYPE and (
            page.source not in tagged_sources or type_ in vouched
        )

    kept = [(p, name, origin) for p, name, origin in claims if passes(p, key(name), origin, counts)]
    typed = {page for page, _, _ in kept}
    # The only 情景喜剧电视剧 is still a 电视剧, and would otherwise have no type at all.
    for page, name, origin in (claim for claim in claims if claim[0] not in typed):
        coarser = (
            h
            for h in (name, *filter(_is_known, heads(name)))
            if passes(page, key(h), origin, counts_with_subtypes)
        )
        kept += [(page, head, origin) for head in islice(coarser, 1)]

    edges: dict[tuple[Claims, str], str] = {}
    uses: dict[str, Counter[str]] = defaultdict(Counter)
    given: set[str] = set()
    for page, name, origin in sorted(kept, key=lambda claim: LABEL_SOURCES.index(claim[2])):
        if (page, key(name)) not in rejected:
            edges.setdefault((page, key(name)), origin)
            uses[key(name)][name] += pages[page]
            if origin == "given":
                given.add(name)

    spellings = {
        type_: sorted(names, key=lambda name: (name not in given, -names[name], name))
        for type_, names in uses.items()
    }
    for type_, name in listed.items():
        others = [*spellings.get(type_, []), *ontology.synonyms.get(name, [])]
        spellings[type_] = list(dict.fromkeys([name, *others]))
    return Seeding(edges, spellings)
