"""N-Triples and Turtle, streamed. Labels become titles, and `rdf:type` gives types."""

from collections.abc import Iterator

from pyoxigraph import BlankNode, Literal, NamedNode, Quad, RdfFormat, parse

from kg.ingest.normalise.text import reject
from kg.ingest.page import Reject, Skip
from kg.ingest.readers.document import Document, UnusableFile
from kg.ingest.readers.graphs.nodes import BLANK_ID
from kg.ingest.readers.graphs.triples import Kind, Triple

_RDFS = "http://www.w3.org/2000/01/rdf-schema#"
_SKOS = "http://www.w3.org/2004/02/skos/core#"
_SCHEMA = ("http://schema.org/", "https://schema.org/")
_DUBLIN_CORE = ("http://purl.org/dc/terms/", "http://purl.org/dc/elements/1.1/")
# The best first.
_LABELS = [
    f"{_RDFS}label",
    f"{_SKOS}prefLabel",
    *(f"{prefix}name" for prefix in (*_SCHEMA, "http://xmlns.com/foaf/0.1/")),
    *(f"{prefix}title" for prefix in _DUBLIN_CORE),
]
_FIELDS = {
    "http://www.w3.org/1999/02/22-rdf-syntax-ns#type": "types",
    "http://www.wikidata.org/prop/direct/P31": "types",
    f"{_RDFS}comment": "abstract",
    f"{_SKOS}definition": "abstract",
    "http://dbpedia.org/ontology/abstract": "abstract",
    **{f"{prefix}description": "abstract" for prefix in (*_SCHEMA, *_DUBLIN_CORE)},
    f"{_SKOS}altLabel": "aliases",
    **{f"{prefix}alternateName": "aliases" for prefix in _SCHEMA},
    "http://purl.org/dc/terms/subject": "tags",
}
# What a relative address such as <#a> is resolved against. It is no page's URL.
_BASE = "file:///"


def read_ntriples(document: Document) -> Iterator[Triple | Skip | Reject]:
    """N-Triples or N-Quads. A bad line costs only itself."""
    for line in document.lines():
        if isinstance(line, Reject):
            yield line
            continue
        place = f"{document.place}:{line[0]}"
        try:
            quads = list(parse(line[1], RdfFormat.N_QUADS, lenient=True))
        except SyntaxError as error:
            advice = "write one triple a line"
            yield reject(place, f"is not a triple ({_problem(error)}); {advice}", line[1])
        else:
            yield from (_triple(quad, document.place, place) for quad in quads)


def read_turtle(document: Document) -> Iterator[Triple | Skip]:
    stream = document.text_stream()
    try:
        for quad in parse(stream, RdfFormat.TURTLE, base_iri=_BASE, lenient=True):
            yield _triple(quad, document.place, document.place)
    except (SyntaxError, MemoryError) as error:  # the parser holds one term of at most 16 MiB
        place = f"{document.place}:{getattr(error, 'lineno', None) or 1}"
        reason = f"is not valid Turtle ({_problem(error)}); repair it to read the rest"
        raise UnusableFile(place, reason) from error


def _problem(error: Exception) -> str:
    return str(error.args[0]).partition(": ")[2][:200] or str(error)[:200]


def _triple(quad: Quad, file: str, place: str) -> Triple | Skip:
    subject, predicate, value = quad.subject, quad.predicate.value, quad.object
    if not isinstance(subject, NamedNode | BlankNode) or not isinstance(
        value, NamedNode | BlankNode | Literal
    ):
        return Skip(place=place, reason="triple about another triple")
    entity = _identifier(subject, file)
    # Wikidata labels a property under another address than the one that its facts use.
    attribute = _FIELDS.get(predicate) or predicate.replace("/prop/direct/", "/entity/")
    if not isinstance(value, Literal):
        return Triple(entity, attribute, _identifier(value, file), place, Kind.EDGE)
    language = value.language or ""
    if predicate in _LABELS:
        return Triple(
            entity, str(_LABELS.index(predicate)), value.value, place, Kind.LABEL, language
        )
    return Triple(entity, attribute, value.value, place, Kind.LITERAL, language)


def _identifier(node: NamedNode | BlankNode, file: str) -> str:
    return node.value if isinstance(node, NamedNode) else f"{BLANK_ID}{file}\t{node.value}"
