"""What was found in a document, as rows to print and as edges to write."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kg.core import ids
from kg.core.snapshot import Snapshot
from kg.cypher.graph import Graph
from kg.extract.distant.knowledge import UNTYPED
from kg.extract.findings import Findings, Mention
from kg.ingest.labels.ontology import Ontology
from kg.ingest.normalise.text import lookup_key
from kg.pipelines.graph.load import source_name
from kg.pipelines.text.documents import document_id
from kg.pipelines.text.store import Row, replace_document
from kg.pipelines.typing.predict import DIGITS

COLUMNS = ("document", "start", "end", "entity", "relation", "value", "confidence", "new")
_SENTENCE_CHARS = 1000


def shown_rows(file: Path, found: Findings, snapshot: Snapshot) -> Iterator[list[Any]]:
    def title(mention: Mention) -> str:
        return snapshot.entities.names[mention.pages[0]] if mention.pages else mention.name

    for m in found.mentions:
        kind = None if m.kind == UNTYPED or m.pages else m.kind
        yield [
            str(file),
            *m.pos,
            title(m),
            "IS_A" if kind else None,
            kind,
            round(m.confidence, DIGITS),
            not m.pages,
        ]
    for head, relation, tail, confidence in found.facts:
        yield [
            str(file),
            *head.sentence,
            title(head),
            relation,
            title(tail),
            round(confidence, DIGITS),
            None,
        ]


def write_findings(
    graph: Graph, file: Path, text: str, found: Findings, snapshot: Snapshot, ontology: Ontology
) -> None:
    document = {
        "kg_id": document_id(file),
        "name": Path(source_name(file)).name,
        "path": source_name(file),
        "characters": len(text),
    }

    def entity(mention: Mention) -> str:
        referent = mention.referent
        return (
            ids.digest("from text", referent)
            if isinstance(referent, str)
            else snapshot.entities.ids[referent]
        )

    def mention_row(mention: Mention) -> Row:
        typed = not mention.pages and mention.kind != UNTYPED
        start, end = mention.pos
        properties = {
            "start": start,
            "end": end,
            "text": mention.name,
            "confidence": round(mention.confidence, DIGITS),
        }
        return {
            "entity": entity(mention),
            "new": not mention.pages,
            "key": lookup_key(mention.name),
            "properties": properties
            | {"type_id": ids.type_id(ontology.key(mention.kind)) if typed else None},
        }

    facts = [
        {
            "head": entity(head),
            "tail": entity(tail),
            "properties": {
                "relation": relation,
                "confidence": round(confidence, DIGITS),
                "document": document["kg_id"],
                "sentence": text[slice(*head.sentence)][:_SENTENCE_CHARS],
                **dict(zip(("start", "end"), head.sentence, strict=True)),
                **dict(
                    zip(
                        ("head_start", "head_end", "tail_start", "tail_end"),
                        head.pos + tail.pos,
                        strict=True,
                    )
                ),
            },
        }
        for head, relation, tail, confidence in found.facts
    ]
    replace_document(graph, document, list(map(mention_row, found.mentions)), facts)
