"""Keep the graph in step with its sources."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kg.core import ids
from kg.core.errors import KgError
from kg.core.memory import release_memory
from kg.core.progress import say
from kg.cypher.graph import Graph
from kg.cypher.schema import ensure_schema, require_state
from kg.derive.update import derive
from kg.ingest.labels.ontology import Ontology
from kg.ingest.load.counts import LoadCounts
from kg.ingest.load.import_files import ImportFiles
from kg.ingest.load.loader import Changes, Loader, source_records
from kg.ingest.load.rows import PageRow, page_row
from kg.ingest.load.spool import Spool, open_spool
from kg.ingest.page import Redirect
from kg.ingest.sources import Source
from kg.ingest.sources import source_name as kind_of
from kg.pipelines.graph.reading import Reading
from kg.pipelines.graph.sources import find_source, lasting_name, source_name
from kg.workspace.home import Home
from kg.workspace.workspace import Workspace

__all__ = [
    "Loaded",
    "finish_load",
    "forget_source",
    "ingest_sources",
    "load_sources",
    "set_ontology",
    "source_name",
]

# Below this, transactions are done before the importer and the server have started.
IMPORT_FROM_PAGES = 10_000


@dataclass(frozen=True)
class Loaded:
    changes: Changes | None
    failures: list[str]  # one for each source that could not be read
    counts: LoadCounts = field(default_factory=LoadCounts)


@dataclass(frozen=True, kw_only=True)
class Loading:
    # Drop the records that have left the sources.
    sync: bool = False
    # Delete what users added in Cypher to whatever goes.
    force: bool = False
    # What to call the one source, instead of its path.
    name: str | None = None


def load_sources(
    workspace: Workspace,
    sources: Sequence[Source],
    reading: Reading,
    loading: Loading | None = None,
) -> Loaded:
    """Write records and entities, but no types. The caller holds the lock."""
    loading = loading or Loading()
    if loading.name is not None and (len(sources) > 1 or loading.name.strip() in ("", "text")):
        raise KgError("--name takes one source, and a name that is neither empty nor `text`.")
    with workspace.home.scratch_folder() as scratch, open_spool(scratch) as spool:
        failures, whole = _read(workspace.home, spool, sources, reading, loading)
        pages, files = spool.count_pages(), ImportFiles(scratch)
        # The importer replaces the whole database.
        if imported := pages >= IMPORT_FROM_PAGES and workspace.has_blank_server():
            _import(workspace, files, spool)
        with workspace.graph() as graph:
            ensure_schema(graph)
            loader = Loader(graph, spool, synced=whole if loading.sync else (), force=loading.force)
            if imported:
                loader.load(files.set_aside)
            else:
                for arrival, name in spool.sources.items():
                    spool.note_stored(arrival, source_records(graph, name))
                lost = spool.keys_that_lost_a_record()
                loader.load(sorted({*spool.keys_to_load(), *lost}), at_risk=lost)
    counts = loader.counts
    counts.new += files.pages
    counts.merged += files.merged
    counts.unchanged = pages - counts.new - counts.changed
    if len(failures) < len(sources):
        say(f"  {counts.new:,} new, {counts.changed:,} changed, {counts.unchanged:,} unchanged")
        counts.say_left(dropped_from=whole if loading.sync else ())
        counts.say_effects()
    return Loaded(loader.changes, failures, counts)


def _read(
    home: Home, spool: Spool, sources: Sequence[Source], reading: Reading, loading: Loading
) -> tuple[list[str], set[str]]:
    """Returns why sources failed, and the names of those that were read with no bad record."""
    failures, whole = [], set()
    for source in sources:
        name = loading.name or lasting_name(source)
        kind = "pipe" if isinstance(source, Path | str) else kind_of(source)
        stem = Path(name or kind).name[:60]
        rejects = home.rejects / f"{stem}-{ids.digest(name, size=4)}.jsonl"
        rejects.unlink(missing_ok=True)
        try:
            stored_as = spool.add(_rows(source, reading, rejects), name, unnamed=kind)
        except KgError as error:
            if reading.strict:
                raise
            failures.append(str(error))
            continue
        if not name:
            say(f"  This source is called {stored_as}. To update it later, give it a --name.")
        if not rejects.exists():
            whole.add(stored_as)
        elif loading.sync:
            failures.append(
                f"--sync dropped nothing of {stored_as}, as some of its records are bad."
            )
    return failures, whole


def _rows(source: Source, reading: Reading, rejects: Path) -> Iterator[PageRow]:
    for item in reading.items(source, page_row, rejects):
        yield page_row(item) if isinstance(item, Redirect) else item


def _import(workspace: Workspace, files: ImportFiles, spool: Spool) -> None:
    server = workspace.server
    files.write(spool)
    release_memory()
    say(f"Importing {files.pages:,} pages")
    server.store.stage_import(files.folder, files.options())
    if not workspace.has_blank_server():
        raise KgError("Something wrote to the empty database meanwhile. Run the command again.")
    with server.stopped():
        server.store.accept_staged()


def finish_load(graph: Graph, home: Home, loaded: Loaded, ontology: Ontology | None) -> None:
    if ontology is not None and not loaded.failures and _differs(graph, ontology):
        set_ontology(graph, home, ontology)
    derive(graph, home.ledger, loaded.changes)
    if loaded.failures:
        raise KgError("\n".join(loaded.failures))


def ingest_sources(
    workspace: Workspace,
    sources: Sequence[Source],
    reading: Reading,
    ontology: Ontology | None,
    loading: Loading | None = None,
) -> LoadCounts:
    with workspace.home.writing():
        loaded = load_sources(workspace, sources, reading, loading)
        with workspace.graph() as graph:
            finish_load(graph, workspace.home, loaded, ontology)
    return loaded.counts


def set_ontology(graph: Graph, home: Home, ontology: Ontology) -> None:
    ensure_schema(graph)
    before = _edges_by_source(graph)
    if _differs(graph, ontology):
        graph.write("schema/set_ontology", ontology=ontology.to_json())
    derive(graph, home.ledger)
    if removed := before - _edges_by_source(graph):
        kinds = ", ".join(f"{count:,} {source}" for source, count in removed.most_common())
        advice = " Run `kg train` and `kg predict` to type again." * ("predicted" in removed)
        say(f"The ontology removed {removed.total():,} IS_A edges: {kinds}.{advice}")


def _differs(graph: Graph, ontology: Ontology) -> bool:
    return Ontology.from_json(require_state(graph).ontology) != ontology


def _edges_by_source(graph: Graph) -> Counter[str]:
    return Counter(dict(map(tuple, graph.read("load/count_is_a"))))


def forget_source(
    graph: Graph, home: Home, source: Path | str, *, force: bool = False
) -> LoadCounts:
    """Take a source's records out. Each entity keeps what the other sources say of it."""
    # This may be the second try at a removal that was killed after its last record went.
    derive(graph, home.ledger)
    name, pages = find_source(graph, source)
    keys = sorted({key for key, _, _ in source_records(graph, name)})
    loader = Loader(graph, synced=[name], force=force)
    loader.load(keys, at_risk=keys)
    derive(graph, home.ledger, loader.changes)
    say(f"Removed {name}, the source of {pages:,} pages.")
    loader.counts.say_effects()
    return loader.counts
