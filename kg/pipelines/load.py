"""Keep the graph in step with its sources."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from cypher import ids
from cypher.errors import KgError
from cypher.graph import Graph
from cypher.progress import say
from cypher.schema import ensure_schema, require_state
from ingest.load import Loader, remove_source
from ingest.normalise import printable
from ingest.ontology import Ontology
from ingest.page import Page, Redirect
from ingest.sources import read_source
from ingest.tally import Tally
from kg.home import Home
from kg.pipelines.derive import derive


@dataclass(frozen=True, kw_only=True)
class Reading:
    format: str | None = None
    encoding: str | None = None
    title_column: str | None = None
    strict: bool = False

    def items(self, source: Path, rejects_file: Path | None) -> Iterator[Page | Redirect]:
        tally = Tally(source, rejects_file)
        yield from tally.sift(
            read_source(
                source, format=self.format, encoding=self.encoding, title_column=self.title_column
            )
        )
        say(tally.summary())
        if self.strict and tally.rejects:
            raise KgError(f"{source} has bad records, and --strict allows none.")


def require_sources(sources: Sequence[Path]) -> None:
    for source in sources:
        if not source.exists():
            raise KgError(f"{source} does not exist. Give a file or a folder of pages.")


def _source_name(source: Path) -> str:
    return printable(str(source.resolve()))


def ingest_sources(
    graph: Graph, home: Home, sources: Sequence[Path], reading: Reading, ontology: Ontology | None
) -> None:
    def items(source: Path) -> Iterator[Page | Redirect]:
        name = _source_name(source)
        rejects = home.rejects / f"{Path(name).name[:60]}-{ids.digest(name, size=4)}.jsonl"
        rejects.unlink(missing_ok=True)
        return reading.items(source, rejects)

    if reading.strict:
        for source in sources:
            for _ in items(source):
                pass
    ensure_schema(graph)
    failures = []
    for source in sources:
        loader = Loader(graph, _source_name(source))
        try:
            loader.load(items(source))
        except KgError as error:
            failures.append(str(error))
            continue
        counts = loader.counts
        say(f"  {counts.new:,} new, {counts.changed:,} changed, {counts.unchanged:,} unchanged")
        if counts.namesakes:
            say(f"  {counts.namesakes:,} pages repeat a title and have no URL; they stay apart.")
    if ontology is not None and not failures:
        set_ontology(graph, ontology)
    derive(graph)
    if failures:
        raise KgError("\n".join(failures))


def set_ontology(graph: Graph, ontology: Ontology) -> None:
    ensure_schema(graph)
    if Ontology.from_json(require_state(graph).ontology) != ontology:
        graph.write("schema/set_ontology", ontology=ontology.to_json())
    derive(graph)


def forget_source(graph: Graph, source: Path) -> None:
    require_state(graph)
    loaded = {row["source"]: row["pages"] for row in graph.read("load/sources")}
    name = _source_name(source)
    if name in loaded:
        remove_source(graph, name)
    # Even for an unknown source: this may be the second try at a removal that was killed.
    derive(graph)
    if name not in loaded:
        raise KgError(f"Nothing was loaded from {name}. `kg sources` lists what was.")
    say(f"Removed {name}, the source of {loaded[name]:,} pages.")
