"""`graph.export`: whole parts of the graph, as Python's objects or as files."""

from typing import Any, Literal, TypeAlias, overload

import pandas as pd

from kg.api.session import Part, command, own_random_state
from kg.api.values import EdgeSource, File, frame, path_of
from kg.core.output import save_json_lines
from kg.export.formats import RowFormat
from kg.pipelines.graph import export

Format: TypeAlias = Literal["tsv", "jsonl", "parquet", "rdf"]


class Exports(Part):
    """Each method returns its data. Given a `file`, it writes that as `kg export` does instead."""

    @overload
    def types(self, *, source: EdgeSource | None = None) -> pd.DataFrame: ...
    @overload
    def types(
        self, file: File, *, source: EdgeSource | None = None, format: Format | None = None
    ) -> None: ...
    @command
    def types(
        self,
        file: File | None = None,
        *,
        source: EdgeSource | None = None,
        format: Format | None = None,
    ) -> pd.DataFrame | None:
        """The IS_A edges: entity, type, confidence, source. A file's name tells its format.

        >>> set(graph.export.types(source="predicted").source)
        {'predicted'}
        >>> graph.export.types("types.ttl")
        """
        if file is not None:
            export.save_types(self._workspace, path_of(file), _format(format), source)
            return None
        with self._workspace.graph(allow_new_run=True) as graph:
            return frame(*export.type_rows(graph, source))

    @overload
    def facts(self) -> pd.DataFrame: ...
    @overload
    def facts(self, file: File, *, format: Format | None = None) -> None: ...
    @command
    def facts(
        self, file: File | None = None, *, format: Format | None = None
    ) -> pd.DataFrame | None:
        """The facts of infoboxes and the relations from text.

        The columns are entity, attribute, value, confidence, source, entity_id and value_id, and
        the value as a date, with date_precision, or as a number, with unit.

        >>> facts = graph.export.facts()
        >>> facts.query("entity == '神雕侠侣' and attribute == '作者'").value.tolist()
        ['金庸']
        >>> graph.export.facts("facts.parquet")
        """
        if file is not None:
            export.save_facts(self._workspace, path_of(file), _format(format))
            return None
        with self._workspace.graph(allow_new_run=True) as graph:
            return frame(*export.fact_rows(graph))

    @overload
    def pages(self, *, source: File | None = None) -> list[dict[str, Any]]: ...
    @overload
    def pages(self, file: File, *, source: File | None = None) -> None: ...
    @command
    def pages(
        self, file: File | None = None, *, source: File | None = None
    ) -> list[dict[str, Any]] | None:
        """The page records of all entities, or of one `source`, which `ingest` reads.

        >>> len(graph.export.pages(source=kg.SAMPLE)) == len(kg.read(kg.SAMPLE))
        True
        """
        with self._workspace.graph(allow_new_run=True) as graph:
            records = export.pages_of(graph, source)
            if file is None:
                return list(records)
            save_json_lines(path_of(file), records)
            return None

    @overload
    def embeddings(self, *, every_node: bool = False) -> pd.DataFrame: ...
    @overload
    def embeddings(self, file: File, *, every_node: bool = False) -> None: ...
    @command
    @own_random_state()
    def embeddings(
        self, file: File | None = None, *, every_node: bool = False
    ) -> pd.DataFrame | None:
        """The entities' vectors, a row for each title. A file is in word2vec's text format.

        `every_node` adds values, attributes and types, under names such as type:诗人.

        >>> graph.export.embeddings().loc["神雕侠侣"].shape
        (32,)
        """
        from kg.export.tensors import named_vectors, save_word2vec  # they import torch

        snapshot, embeddings = export.embedded_graph(self._workspace)
        if file is not None:
            save_word2vec(path_of(file), snapshot, embeddings, every_node=every_node)
            return None
        names, vectors = named_vectors(snapshot, embeddings, every_node=every_node)
        return pd.DataFrame(vectors, index=names)

    @command
    def pyg(self, file: File | None = None) -> Any:
        """The graph as PyTorch Geometric's HeteroData, which is also saved if there is a `file`.

        >>> graph.export.pyg()["entity"].num_nodes > 300
        True
        """
        return export.pyg_graph(self._workspace, None if file is None else path_of(file))


def _format(name: Format | None) -> RowFormat | None:
    return RowFormat(name) if name else None
