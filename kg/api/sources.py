"""Read sources, and keep the graph in step with them."""

from typing import Any

import pandas as pd

from kg.api.session import Part, checked, command, messages
from kg.api.values import File, OntologySource, Source, frame, ontology_of, sources_of
from kg.core.ray_workers import ray_workers
from kg.ingest.labels.ontology import Ontology
from kg.ingest.load.counts import LoadCounts
from kg.ingest.read_options import ReadOptions
from kg.pipelines.explore.listing import list_sources
from kg.pipelines.graph.load import Loading, forget_source, ingest_sources, set_ontology
from kg.pipelines.graph.reading import Reading, require_sources


@checked
def read(
    *sources: Source,
    format: str | None = None,
    encoding: str | None = None,
    title_column: str | None = None,
    triple_columns: str | None = None,
    strict: bool = False,
    verbose: bool = False,
) -> list[dict[str, Any]]:
    """The page records of files, folders, archives or DataFrames, as `kg parse` prints them.

    Each file's content tells its format and encoding, unless they are given. `title_column` names
    the column of titles, and `triple_columns`, such as "head,relation,tail", reads each row as a
    fact. A bad record is left out with a warning, or with `strict` raises `KgError`.

    >>> kg.read(pd.DataFrame({"书名": ["青叶记"], "作者": ["林青"]}))
    [{'title': '青叶记', 'infobox': {'作者': ['林青']}}]
    """
    reading = Reading(
        format=format,
        encoding=encoding,
        title_column=title_column,
        triple_columns=triple_columns,
        strict=strict,
    )
    with messages(verbose=verbose):
        return list(reading.records(sources_of(sources)))


class Sources(Part):
    @command
    def ingest(
        self,
        *sources: Source,
        name: str | None = None,
        sync: bool = False,
        force: bool = False,
        ontology: OntologySource | None = None,
        format: str | None = None,
        encoding: str | None = None,
        title_column: str | None = None,
        triple_columns: str | None = None,
        strict: bool = False,
        ray: str | None = None,
    ) -> LoadCounts:
        """Load pages, without training. A page that is already there is brought up to date.

        A file is known by its path, and a DataFrame or records by a hash of their content. Give
        those a `name` to update them later. `sync` also drops the records that have left the
        source, and `force` what was added to them in Cypher. See `kg.read` for the other options.

        >>> books = pd.DataFrame({"title": ["青叶记", "白沙集"], "作者": ["林青", "白沙"]})
        >>> graph.ingest(books, name="books").new
        2
        >>> graph.ingest(books.assign(年份=[1990, 2001]), name="books").changed
        2
        """
        require_sources(given := sources_of(sources))
        own = None if ontology is None else ontology_of(ontology)
        options = ReadOptions(
            format=format,
            encoding=encoding,
            title_column=title_column,
            triple_columns=triple_columns,
            strict=strict,
        )
        with ray_workers(ray) as cluster:
            loading = Loading(sync=sync, force=force, name=name)
            return ingest_sources(
                self._workspace, given, Reading.of(options, cluster), own, loading
            )

    @command
    def sources(self) -> pd.DataFrame:
        """The sources that the graph was loaded from: source, pages, redirects.

        >>> graph.sources().query("source == 'books'").pages.tolist()
        [2]
        """
        with self._workspace.graph() as graph:
            return frame(*list_sources(graph))

    @command
    def remove(self, source: File, *, force: bool = False) -> None:
        """Take a source's pages out of the graph. Give it as `sources` lists it, or its path.

        >>> graph.remove("books")
        >>> "books" in set(graph.sources().source)
        False
        """
        with self._workspace.graph_to_change() as graph:
            forget_source(graph, self._workspace.home, source, force=force)

    @command
    def ontology(self, ontology: OntologySource | None) -> None:
        """Give the graph your own subtypes and synonyms, in place of any given before.

        It is a YAML file or a dict of the same shape. None drops the graph's ontology.

        >>> graph.ontology({"subtypes": {"文人": ["诗人"]}})
        >>> len(graph.members("文人")) >= len(graph.members("诗人"))
        True
        >>> graph.ontology(None)
        """
        own = Ontology() if ontology is None else ontology_of(ontology)
        with self._workspace.graph_to_change() as graph:
            set_ontology(graph, self._workspace.home, own)
