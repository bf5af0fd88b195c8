"""Keep the graph in step with its sources."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import chain, islice
from pathlib import Path

from kg.core import ids
from kg.core.errors import KgError
from kg.core.progress import say
from kg.cypher.graph import Graph
from kg.cypher.schema import ensure_schema, require_state
from kg.derive.update import derive
from kg.ingest.labels.ontology import Ontology
from kg.ingest.load.import_files import ImportFiles
from kg.ingest.load.loader import Changes, Loader, remove_source
from kg.ingest.load.rows import Namesakes, Row, page_row, redirect_row
from kg.ingest.normalise.text import printable
from kg.ingest.page import Redirect
from kg.pipelines.graph.reading import Reading
from kg.workspace.home import Home
from kg.workspace.workspace import Workspace

# Below this, transactions are done before the importer and the server have started.
IMPORT_FROM_PAGES = 10_000


@dataclass(frozen=True)
class Loaded:
    changes: Changes | None
    failures: list[str]  # one for each source that could not be read


def source_name(source: Path) -> str:
    return printable(str(source.resolve()))


def load_sources(workspace: Workspace, sources: Sequence[Path], reading: Reading) -> Loaded:
    """Write the pages, and nothing that is derived from them. The caller holds the home's lock."""
    failures: list[str] = []

    def sound_rows() -> Iterator[Row]:
        for source in sources:
            try:
                yield from _rows(workspace.home, source, reading)
            except KgError as error:
                failures.append(str(error))

    if reading.strict:
        for source in sources:
            for _ in _rows(workspace.home, source, reading):
                pass
    rows: Iterable[Row] = sound_rows()
    with workspace.home.scratch_folder() as scratch:
        files = ImportFiles(scratch)
        # The importer replaces the whole database.
        if workspace.has_blank_server():
            first = list(islice(rows, IMPORT_FROM_PAGES))
            rows = chain(first, rows)
            if len(first) == IMPORT_FROM_PAGES:
                _import(workspace, files, rows)
                rows = files.set_aside()
        with workspace.graph() as graph:
            ensure_schema(graph)
            loader = Loader(graph)
            loader.load(rows)
    counts = loader.counts
    if len(failures) < len(sources):
        new = counts.new + files.pages
        say(f"  {new:,} new, {counts.changed:,} changed, {counts.unchanged:,} unchanged")
    return Loaded(loader.changes, failures)


def _rows(home: Home, source: Path, reading: Reading) -> Iterator[Row]:
    name, namesakes = source_name(source), Namesakes()
    rejects = home.rejects / f"{Path(name).name[:60]}-{ids.digest(name, size=4)}.jsonl"
    rejects.unlink(missing_ok=True)
    for item in reading.items(source, partial(page_row, name), rejects):
        if isinstance(item, Redirect):
            yield redirect_row(name, item.title, item.target)
        else:
            yield namesakes.kept_apart(item)
    if namesakes.count:
        say(f"  {namesakes.count:,} pages repeat a title and have no URL; they stay apart.")


def _import(workspace: Workspace, files: ImportFiles, rows: Iterable[Row]) -> None:
    server = workspace.server
    files.write(rows)
    say(f"Importing {files.pages:,} pages")
    server.store.stage_import(files.folder, files.options())
    if not workspace.has_blank_server():
        raise KgError("Something wrote to the empty database meanwhile. Run the command again.")
    with server.stopped():
        server.store.accept_staged()


def finish_load(graph: Graph, home: Home, loaded: Loaded, ontology: Ontology | None) -> None:
    changes = loaded.changes
    if ontology is not None and not loaded.failures and _store_ontology(graph, ontology):
        changes = None
    derive(graph, home.ledger, changes)
    if loaded.failures:
        raise KgError("\n".join(loaded.failures))


def ingest_sources(
    workspace: Workspace, sources: Sequence[Path], reading: Reading, ontology: Ontology | None
) -> None:
    with workspace.home.writing():
        loaded = load_sources(workspace, sources, reading)
        with workspace.graph() as graph:
            finish_load(graph, workspace.home, loaded, ontology)


def set_ontology(graph: Graph, home: Home, ontology: Ontology) -> None:
    ensure_schema(graph)
    _store_ontology(graph, ontology)
    derive(graph, home.ledger)


def _store_ontology(graph: Graph, ontology: Ontology) -> bool:
    if differs := Ontology.from_json(require_state(graph).ontology) != ontology:
        graph.write("schema/set_ontology", ontology=ontology.to_json())
    return differs


def forget_source(graph: Graph, home: Home, source: Path) -> None:
    require_state(graph)
    loaded = {row["source"]: row["pages"] for row in graph.read("load/sources")}
    name = source_name(source)
    if name in loaded:
        remove_source(graph, name)
    # Even for an unknown source: this may be the second try at a removal that was killed.
    derive(graph, home.ledger)
    if name not in loaded:
        raise KgError(f"Nothing was loaded from {name}. `kg sources` lists what was.")
    say(f"Removed {name}, the source of {loaded[name]:,} pages.")
