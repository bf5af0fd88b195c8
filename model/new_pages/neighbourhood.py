"""New pages with only their neighbours, so that scoring them costs the same in any graph."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Protocol, runtime_checkable

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import Floats, Nodes, columns, edge_matrix, empty_snapshot
from kg.core.texts import Texts
from kg.ingest.normalise.text import split_title
from kg.model.data.pages import Pages
from kg.model.data.pairs import Pairs
from kg.model.data.task import Task
from kg.model.new_pages.placing import NEW, Placed

Edges = list[tuple[int, int]]


@dataclass(frozen=True)
class Neighbourhood:
    """`task` is a small graph that starts with the new pages. The matrices have a row for each of
    those, and the columns of the large `graph`, so that what was counted there applies to them."""

    graph: Task
    pages: Sequence[Placed]

    @cached_property
    def task(self) -> Task:
        return _SmallGraph(self.graph, self.pages).task()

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


class _SmallGraph:
    """Each page has its own copies of its neighbours, so no page changes another's scores."""

    def __init__(self, graph: Task, pages: Sequence[Placed]) -> None:
        self._graph, self._pages = graph, pages
        self._neighbours: list[int] = []
        self._attributes: dict[str, int] = {}
        self._texts: list[str] = []
        self._value_attribute: list[int] = []
        self._vectors: dict[int, int] = {}  # for the pages' own values, a row of the graph's
        self._facts: Edges = []
        self._references: Edges = []
        for row, page in enumerate(pages):
            self._add_page(row, page)

    def _add_page(self, row: int, page: Placed) -> None:
        snapshot, graph = self._graph.snapshot, self._graph.pages
        facts = [fact for fact in page.facts if not fact.is_seed]
        targets = sorted({entity for fact in facts for entity in fact.refers_to} - {NEW})
        linked = {entity: self._add_neighbour(entity) for entity in targets} | {NEW: row}
        for entity in targets:
            own = columns(graph.facts, entity).tolist()
            self._facts += [(linked[entity], self._copy_value(value)) for value in own]
        for fact in facts:
            value = self._add_value(fact.attribute_name, fact.text)
            self._facts.append((row, value))
            self._references += [(value, linked[entity]) for entity in fact.refers_to]
            # A value that no walk met takes its attribute's vector.
            if fact.value != NEW:
                self._vectors[value] = snapshot.offsets["V"] + fact.value
            elif fact.attribute != NEW:
                self._vectors[value] = snapshot.offsets["A"] + fact.attribute
        holders = {value: columns(graph.holders, value).tolist() for value in page.cited_by}
        others = sorted({entity for found in holders.values() for entity in found} - {page.earlier})
        citing = {entity: self._add_neighbour(entity) for entity in others}
        for value, found in holders.items():
            self._references.append((copy := self._copy_value(value), row))
            self._facts += [(citing[entity], copy) for entity in found if entity in citing]

    def _add_neighbour(self, entity: int) -> int:
        self._neighbours.append(entity)
        return len(self._pages) + len(self._neighbours) - 1

    def _add_value(self, attribute: str, text: str) -> int:
        self._texts.append(text)
        self._value_attribute.append(self._attributes.setdefault(attribute, len(self._attributes)))
        return len(self._texts) - 1

    def _copy_value(self, value: int) -> int:
        snapshot = self._graph.snapshot
        attribute = snapshot.attributes.names[snapshot.value_attribute.item(value)]
        return self._add_value(attribute, snapshot.values.names[value])

    def task(self) -> Task:
        """It has only what the features of the new pages are made from."""
        graph, pages = self._graph, [placed.page for placed in self._pages]
        titles = [page.title for page in pages]
        entities = _named(titles + [graph.snapshot.entities.names[e] for e in self._neighbours])
        shape = (len(entities), len(self._texts))
        snapshot = replace(
            _NOTHING,
            entities=entities,
            values=_named(self._texts),
            attributes=_named(list(self._attributes)),
            attribute_synonyms=graph.snapshot.attribute_synonyms,
            spellings=graph.snapshot.spellings,
            bare_names=Texts.of([split_title(title)[0] for title in titles]),
            abstracts=Texts.of([page.abstract for page in pages]),
            tag_names=Texts.of([tag for page in pages for tag in page.tags]),
            tag_offsets=np.cumsum([0, *(len(page.tags) for page in pages)]),
            value_attribute=np.array(self._value_attribute, dtype=np.int64),
            facts=_matrix(self._facts, shape),
            seed_facts=csr_array(shape, dtype=np.float32),
            refers_to=_matrix(self._references, (shape[1], shape[0])),
        )
        vectors = np.zeros((snapshot.offsets["V"] + shape[1], graph.vectors.shape[1]), np.float32)
        vectors[snapshot.offsets["V"] :][list(self._vectors)] = graph.vectors[
            np.array(list(self._vectors.values()), dtype=np.int64)
        ]
        rows: list[list[int]] = [[] for _ in pages] + [
            columns(graph.labels.positive, entity).tolist() for entity in self._neighbours
        ]
        labels = replace(
            graph.labels,
            positive=_known(rows, len(graph.types)),
            typed=np.append(np.zeros(len(pages), bool), graph.labels.typed[self._neighbours]),
        )
        return replace(graph, pages=Pages(snapshot), labels=labels, vectors=vectors)


_NOTHING = empty_snapshot()


def _named(names: list[str]) -> Nodes:
    """Nothing looks these up by id."""
    return Nodes(texts := Texts.of(names), texts)


def _matrix(edges: Edges, shape: tuple[int, int]) -> csr_array:
    return edge_matrix([start for start, _ in edges], [end for _, end in edges], shape)


def _known(rows: list[list[int]], width: int) -> csr_array:
    """A matrix with 1 at each row's columns, but for those that are NEW."""
    edges = [(row, column) for row, own in enumerate(rows) for column in set(own) - {NEW}]
    return _matrix(edges, (len(rows), width))
