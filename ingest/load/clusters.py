"""Join the pages that describe one thing, as the user decided or else as the evidence says."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import combinations

from kg.ingest.load.decisions import Decision, Pages
from kg.ingest.load.matching import contradict, likeness, may_add_to
from kg.ingest.load.records import Record
from kg.ingest.load.traits import Traits, title_key
from kg.ingest.load.versions import Versions, grouped

# Among more pages of one name than this, only those that share a rare trait are compared.
_FEW = 8
TraitsOf = Callable[[Record], Traits]
_Match = tuple[float, Versions, Versions]


class _Clusters:
    """Sets of pages. Two sets that hold different values of one mark cannot be joined."""

    def __init__(self, pages: Sequence[Versions]) -> None:
        self.members = {page: [page] for page in pages}
        self._leader = {page: page for page in pages}
        self._marks: dict[Versions, dict[str, object]] = defaultdict(dict)

    def of(self, page: Versions) -> list[Versions]:
        return self.members[self._leader[page]]

    def mark(self, page: Versions, name: str, value: object) -> None:
        self._marks[self._leader[page]].setdefault(name, value)

    def join(self, one: Versions, other: Versions) -> None:
        small, large = sorted(
            (self._leader[one], self._leader[other]), key=lambda p: len(self.of(p))
        )
        marks = self._marks[large]
        if small is large or any(marks.get(n, v) != v for n, v in self._marks[small].items()):
            return
        marks.update(self._marks.pop(small))
        self._leader.update(dict.fromkeys(self.members[small], large))
        self.members[large] += self.members.pop(small)


def cluster(
    pages: Sequence[Versions], redirects: Sequence[Record], edits: Sequence[Decision], named: Pages
) -> list[list[Versions]]:
    """`edits` come oldest first, and a later one overrules an earlier."""
    clusters, traits = _Clusters(pages), cache(Traits)
    kept = set(pages)
    for edit in reversed(edits):
        parts = [(page, part) for page, part in named.named_by(edit) if page in kept]
        for page, part in parts:
            if edit.action == "merge":
                clusters.join(parts[0][0], page)
            elif edit.action == "split":
                clusters.mark(page, edit.id, part)
    # A source that lists two pages says that they are two things. A bare record only adds to one.
    for page in pages:
        for record in page.records:
            clusters.mark(page, f"{record.source} {record.is_bare}", page)
    matches = [
        match for own, guests in _names(pages, redirects) for match in _matches(own, guests, traits)
    ]
    matches.sort(key=lambda match: (-match[0], *sorted(page.newest.digest for page in match[1:])))
    for _, one, other in matches:
        ours, theirs = clusters.of(one)[:_FEW], clusters.of(other)[:_FEW]
        if not any(contradict(traits(a.newest), traits(b.newest)) for a in ours for b in theirs):
            clusters.join(one, other)
    _attach(pages, clusters, traits)
    return list(clusters.members.values())


def _names(
    pages: Sequence[Versions], redirects: Sequence[Record]
) -> Iterator[tuple[list[Versions], list[Versions]]]:
    """For each name, the pages that bear it, and those that have it as an alias or redirect."""
    full = [page for page in pages if not page.newest.is_bare]
    own = grouped(full, lambda page: page.newest.key)
    guests: dict[str, dict[Versions, None]] = defaultdict(dict)
    for page in full:
        for key in page.newest.linked_keys:
            guests[key][page] = None
    if wanted := [redirect for redirect in redirects if redirect.key in own]:
        titled = grouped(full, lambda page: title_key(page.newest.title))
        for redirect in wanted:
            guests[redirect.key].update(dict.fromkeys(titled.get(title_key(redirect.target), ())))
    for key, bearers in own.items():
        others = [page for page in guests.get(key, ()) if page.newest.key != key]
        if len({page.newest.source for page in bearers + others}) > 1:
            yield bearers, others


def _matches(own: list[Versions], guests: list[Versions], traits: TraitsOf) -> Iterator[_Match]:
    pages = sorted(own + guests, key=lambda page: page.newest.digest)
    sources = [record.source for page in pages for record in page.records]
    has_namesakes = len(set(sources)) < len(sources)
    few = len(pages) <= _FEW and not has_namesakes
    matches = [
        (score, a, b)
        for a, b in (combinations(pages, 2) if few else _sharing_a_rare_trait(pages, traits))
        if own[0].newest.key in (a.newest.key, b.newest.key)
        and (score := likeness(traits(a.newest), traits(b.newest), has_namesakes)) > 0
    ]
    # A page that is as like two namesakes of one source may be either, so it joins neither.
    scores = Counter(
        (score, page, other.newest.source)
        for score, a, b in matches
        for page, other in ((a, b), (b, a))
    )
    for score, a, b in matches:
        if scores[score, a, b.newest.source] == scores[score, b, a.newest.source] == 1:
            yield score, a, b


def _sharing_a_rare_trait(
    pages: list[Versions], traits: TraitsOf
) -> Iterator[tuple[Versions, Versions]]:
    """A few candidates for each page. A trait is rare if it tells the pages of a source apart."""
    holders: dict[str, list[Versions]] = defaultdict(list)
    for page in pages:
        for trait in traits(page.newest).clues:
            holders[trait].append(page)
    shared: dict[Versions, Counter[Versions]] = defaultdict(Counter)
    for held in holders.values():
        if 1 < len(held) == len({page.newest.source for page in held}):
            for number, page in enumerate(held):
                shared[page].update(held[: min(number, _FEW)])
    for page, counts in shared.items():
        likeliest = sorted(counts, key=lambda other: (-counts[other], other.newest.digest))
        yield from ((other, page) for other in likeliest[:_FEW])


def _attach(pages: Sequence[Versions], clusters: _Clusters, traits: TraitsOf) -> None:
    """A bare record joins the one thing that has its title, and its URL if it gives one."""
    for titled in grouped(pages, lambda page: title_key(page.newest.title)).values():
        bare = sorted((p for p in titled if p.newest.is_bare), key=lambda p: p.newest.digest)
        full = [page for page in titled if not page.newest.is_bare]
        by_address = grouped(full, lambda page: page.newest.page_id)
        in_source = Counter((page.newest.page_id, page.newest.source) for page in bare)
        addresses = {page.newest.page_id for page in titled if page.newest.has_address}
        one_thing = len({id(clusters.of(page)) for page in full}) < 2
        for page in bare:
            record = page.newest
            if in_source[record.page_id, record.source] > 1:
                continue
            if record.has_address and len(by_address.get(record.page_id, ())) == 1:
                clusters.join(page, by_address[record.page_id][0])
            elif full and one_thing and may_add_to(traits(record), traits(full[0].newest)):
                clusters.join(page, full[0])
            elif not full and len(addresses) < 2 and len(in_source) == len(bare):
                clusters.join(page, bare[0])
