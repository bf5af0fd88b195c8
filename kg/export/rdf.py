"""Types and facts as N-Triples, which every Turtle reader also reads."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from typing import Any
from urllib.parse import quote

import rdflib
from rdflib import RDF, RDFS, XSD, Literal, URIRef

from kg.core.batching import batches
from kg.core.output import text_output
from kg.export.rows import Fact
from kg.pipelines.explore.lookup import Types

Triple = tuple[URIRef, URIRef, URIRef | Literal]
# The datatype of each precision, and how many parts of an ISO date it leaves out.
_DATES = {"day": (XSD.date, 0), "month": (XSD.gYearMonth, 1), "year": (XSD.gYear, 2)}


def _iri(kind: str, name: str) -> URIRef:
    return URIRef(f"urn:kg:{kind}:{quote(name, safe='')}")


def type_triples(types: Types, edges: Iterable[Any]) -> Iterator[Triple]:
    for type_ in types.by_id.values():
        yield (own := _iri("type", type_.name)), RDF.type, RDFS.Class
        yield own, RDFS.label, Literal(type_.name)
        yield from (
            (own, RDFS.subClassOf, _iri("type", types.by_id[p].name)) for p in type_.parents
        )
    for (id, title), own_edges in groupby(edges, lambda edge: (edge["entity_id"], edge["entity"])):
        yield _iri("entity", id), RDFS.label, Literal(title)
        yield from (
            (_iri("entity", id), RDF.type, _iri("type", edge["type"])) for edge in own_edges
        )


def fact_triples(titles: Iterable[tuple[str, str]], facts: Iterable[Fact]) -> Iterator[Triple]:
    """An infobox's attributes and the relations from text have IRIs of their own."""
    yield from ((_iri("entity", id), RDFS.label, Literal(title)) for id, title in titles)
    for fact in facts:
        entity = _iri("entity", fact.entity_id)
        predicate = _iri("attribute" if fact.source == "infobox" else "relation", fact.attribute)
        yield predicate, RDFS.label, Literal(fact.attribute)
        yield entity, predicate, Literal(fact.value)
        if fact.value_id:
            yield entity, predicate, _iri("entity", fact.value_id)
        if fact.date and fact.date_precision in _DATES:
            datatype, cut = _DATES[fact.date_precision]
            yield entity, predicate, _typed(fact.date.rsplit("-", cut)[0], datatype)
        if fact.number is not None:
            # As in DBpedia, a unit has a property of its own, whose values are plain numbers.
            measured = (
                URIRef(f"{predicate}:{quote(fact.unit, safe='')}") if fact.unit else predicate
            )
            yield entity, measured, Literal(fact.number)


def _typed(text: str, datatype: URIRef) -> Literal:
    """rdflib would warn of each date before the year 1, since Python has none."""
    literal = Literal(text)
    literal._datatype = datatype
    return literal


def save_triples(path: Path | None, triples: Iterable[Triple]) -> None:
    with text_output(path) as stream:
        for batch in batches(triples):
            graph = rdflib.Graph(store="SimpleMemory")
            for triple in batch:
                graph.add(triple)
            stream.writelines(
                f"{line}\n" for line in sorted(graph.serialize(format="nt").split("\n")) if line
            )
