"""New pages with only their neighbours, so that scoring them costs the same in any graph."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol, runtime_checkable

import numpy as np
from scipy.sparse import csr_array, vstack

from kg.core.snapshot import Floats, Ints, Nodes, edge_matrix, empty_snapshot
from kg.core.texts import Texts
from kg.ingest.normalise.text import split_title
from kg.model.data.pages import Pages
from kg.model.data.pairs import Pairs
from kg.model.data.task import Task
from kg.model.new_pages.placing import NEW, Placed, PlacedFact

Edges = list[tuple[int, int]]


@dataclass(frozen=True)
class Neighbourhood:
    """`task` is a small graph that starts with the new pages. The matrices have a row for each of
    those, and the columns of the large `graph`, so that what was counted there applies to them."""

    graph: Task
    pages: Sequence[Placed]

    @cached_property
    def task(self) -> Task:
        return _small_graph(self.graph, self.pages)

    @cached_property
    def facts(self) -> csr_array:
        rows = [[fact.value for fact in page.facts if not fact.is_seed] for page in self.pages]
        return _known(rows, len(self.graph.snapshot.values))

    @cached_property
    def attributes(self) -> csr_array:
        rows = [[fact.attribute for fact in page.facts if not fact.is_seed] for page in self.pages]
        return _known(rows, len(self.graph.snapshot.attributes))

    @cached_property
    def cited_as(self) -> csr_array:
        """The attributes whose values refer to each page."""
        snapshot = self.graph.snapshot
        rows = [
            snapshot.value_attribute[page.cited_by].tolist()
            + [fact.attribute for fact in page.facts if NEW in fact.refers_to]
            for page in self.pages
        ]
        return _known(rows, len(snapshot.attributes))

    @cached_property
    def fact_counts(self) -> Floats:
        """With those that the graph does not have."""
        return np.array([sum(not f.is_seed for f in page.facts) for page in self.pages], np.float32)

    @cached_property
    def attribute_counts(self) -> Floats:
        names = ({f.attribute_name for f in page.facts if not f.is_seed} for page in self.pages)
        return np.array(list(map(len, names)), np.float32)


@runtime_checkable
class LocalModel(Protocol):
    """A model that reads no further from a page than its neighbours."""

    def scorer_of_new_pages(self, task: Task) -> Callable[[Neighbourhood], Iterator[Pairs]]: ...


def _small_graph(graph: Task, placed: Sequence[Placed]) -> Task:
    """It has only what the features of the new pages are made from.

    Its values are those of the linked pages, then the new pages' own, then those that cite them.
    No new page is another's neighbour, so none changes another's scores.
    """
    whole, count = graph.snapshot, len(placed)
    own = [(row, f) for row, page in enumerate(placed) for f in page.facts if not f.is_seed]
    linked = np.setdiff1d([entity for _, fact in own for entity in fact.refers_to], NEW).astype(int)
    their = graph.pages.facts[linked].tocoo()
    described, places = np.unique(their.col, return_inverse=True)
    # An earlier version of a page does not cite it.
    citations = [(value, page.earlier) for page in placed for value in page.cited_by]
    citing, earlier = np.unique(np.array(citations, np.int64).reshape(-1, 2), axis=0).T
    holders = graph.pages.holders[citing].tocoo()
    is_other = holders.col != earlier[holders.row]
    citers, citation = holders.col[is_other], holders.row[is_other]
    neighbours = np.union1d(linked, citers)
    first_own, first_citing = len(described), len(described) + len(own)
    shape = (count + len(neighbours), first_citing + len(citing))

    def rows_of(entities: Ints) -> Ints:
        return count + neighbours.searchsorted(entities)

    facts = edge_matrix(
        np.concatenate([rows_of(linked[their.row]), [row for row, _ in own], rows_of(citers)]),
        np.concatenate([places, np.arange(first_own, first_citing), first_citing + citation]),
        shape,
    )
    row_of = dict(zip(linked.tolist(), rows_of(linked).tolist(), strict=True))
    references = [
        (value, row_of.get(entity, row))
        for value, (row, fact) in enumerate(own, first_own)
        for entity in fact.refers_to
    ]
    cited = zip(citing.tolist(), earlier.tolist(), strict=True)
    copies = {pair: value for value, pair in enumerate(cited, first_citing)}
    references += [
        (copies[value, page.earlier], row)
        for row, page in enumerate(placed)
        for value in page.cited_by
    ]
    names = [whole.attributes.names.take(whole.value_attribute[v]) for v in (described, citing)]
    attributes, value_attribute = Texts.join(
        [names[0], [fact.attribute_name for _, fact in own], names[1]]
    ).distinct()
    texts, pages = whole.values.names, [page.page for page in placed]
    titles = [page.title for page in pages]
    snapshot = replace(
        _NOTHING,
        entities=_named(titles, whole.entities.names.take(neighbours)),
        values=_named(texts.take(described), [fact.text for _, fact in own], texts.take(citing)),
        attributes=_named(attributes),
        attribute_synonyms=whole.attribute_synonyms,
        spellings=whole.spellings,
        bare_names=Texts.of([split_title(title)[0] for title in titles]),
        abstracts=Texts.of([page.abstract for page in pages]),
        tag_names=Texts.of([tag for page in pages for tag in page.tags]),
        tag_offsets=np.cumsum([0, *(len(page.tags) for page in pages)]),
        value_attribute=value_attribute,
        facts=facts,
        seed_facts=csr_array(shape, dtype=np.float32),
        refers_to=_matrix(references, (shape[1], shape[0])),
    )
    untyped = csr_array((count, len(graph.types)), dtype=np.float32)
    labels = replace(
        graph.labels,
        positive=csr_array(vstack([untyped, graph.labels.positive[neighbours]], format="csr")),
        typed=np.append(np.zeros(count, bool), graph.labels.typed[neighbours]),
    )
    vectors = _OwnVectors(
        _vectors_of(graph, [f for _, f in own]), snapshot.offsets["V"] + first_own
    )
    return replace(graph, pages=Pages(snapshot), labels=labels, vectors=vectors)


def _vectors_of(graph: Task, facts: list[PlacedFact]) -> Floats:
    """A value that the graph lacks takes its attribute's vector, as one that no walk met does."""
    offsets = graph.snapshot.offsets
    nodes = [
        offsets["A"] + f.attribute if f.value == NEW else offsets["V"] + f.value for f in facts
    ]
    known = np.array([fact.attribute != NEW for fact in facts], bool)
    vectors = np.zeros((len(facts), graph.vectors.shape[1]), np.float32)
    vectors[known] = graph.vectors[np.array(nodes, np.int64)[known]]
    return vectors


@dataclass(frozen=True)
class _OwnVectors:
    """Those of the new pages' values, which are the nodes from `first` on."""

    vectors: Floats
    first: int

    @property
    def shape(self) -> tuple[int, ...]:
        return self.vectors.shape

    def __getitem__(self, nodes: Ints) -> Floats:
        return self.vectors[nodes - self.first]


_NOTHING = empty_snapshot()


def _named(*parts: Iterable[str]) -> Nodes:
    """Nothing looks these up by id."""
    return Nodes(texts := Texts.join(parts), texts)


def _matrix(edges: Edges, shape: tuple[int, int]) -> csr_array:
    return edge_matrix([start for start, _ in edges], [end for _, end in edges], shape)


def _known(rows: list[list[int]], width: int) -> csr_array:
    """A matrix with 1 at each row's columns, but for those that are NEW."""
    edges = [(row, column) for row, own in enumerate(rows) for column in set(own) - {NEW}]
    return _matrix(edges, (len(rows), width))
