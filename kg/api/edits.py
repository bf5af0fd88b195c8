"""`graph.edit`: the user's own decisions."""

from collections.abc import Callable, Sequence
from typing import Any

import pandas as pd

from kg.api.session import Part, command
from kg.api.values import File, FileOrFrame, frame, table_file
from kg.pipelines.graph import edit
from kg.pipelines.graph.edit_log import Edit, list_edits, undo_edits
from kg.pipelines.graph.edit_sheet import import_verdicts


class Edits(Part):
    """Correct types and entities. Edits outlive reloads and predictions, and can be undone.

    Each method returns the edits that it made: id, made, action, entity, detail. `force` also
    deletes what was added in Cypher to an entity that goes.
    """

    @command
    def type(self, entity: str, type: str, *, wrong: bool = False) -> pd.DataFrame:
        """Give an entity a type, or with `wrong` reject one. The next `train` learns from it.

        >>> graph.edit.type("金庸", "报人").detail.tolist()
        ['报人: right']
        """
        return self._apply(edit.judge_type, entity, type, right=not wrong)

    @command
    def import_types(self, table: FileOrFrame) -> pd.DataFrame:
        """Add and reject many types, from a table of entity, type and verdict (right or wrong).

        A table with no verdicts lists right types. One bad row fails it all, and nothing changes.

        >>> table = pd.DataFrame({"entity": ["古龙"], "type": ["歌手"], "verdict": ["wrong"]})
        >>> graph.edit.import_types(table).detail.tolist()
        ['歌手: wrong']
        """
        with table_file(table) as path:
            return self._apply(import_verdicts, path)

    @command
    def merge(self, entity: str, other: str, *, force: bool = False) -> pd.DataFrame:
        """Make two entities one, with the facts, tags and abstracts of both.

        >>> _ = graph.ingest({"title": "Louis Cha", "infobox": {"Born": "1924"}})
        >>> graph.edit.merge("金庸", "Louis Cha").action.tolist()
        ['merge']
        """
        return self._apply(edit.merge_entities, entity, other, force=force)

    @command
    def split(
        self, entity: str, *, source: File | None = None, force: bool = False
    ) -> pd.DataFrame:
        """Part the pages that were merged into one entity, or take out only that of `source`.

        >>> graph.edit.split("金庸").action.tolist()
        ['split']
        """
        return self._apply(edit.split_entity, entity, source, force=force)

    @command
    def rename(self, entity: str, title: str, *, force: bool = False) -> pd.DataFrame:
        """Give an entity another title. The old one stays as an alias.

        >>> graph.edit.rename("Louis Cha", "Jin Yong").detail.tolist()
        ['Jin Yong']
        """
        return self._apply(edit.rename_entity, entity, title, force=force)

    @command
    def delete(self, entity: str, *, force: bool = False) -> pd.DataFrame:
        """Take an entity out of the graph, even if its source is loaded again.

        >>> graph.edit.delete("Jin Yong").action.tolist()
        ['delete']
        """
        return self._apply(edit.delete_entity, entity, force=force)

    @command
    def list(self) -> pd.DataFrame:
        """The edits and the verdicts of reviews, the oldest first.

        >>> graph.edit.list().action.tolist()
        ['type', 'type', 'merge', 'split', 'rename', 'delete']
        """
        with self._workspace.graph() as graph:
            return _frame(list_edits(graph))

    @command
    def undo(self, *ids: str, force: bool = False) -> pd.DataFrame:
        """Withdraw the edits with these ids, or else those of the last call.

        >>> graph.edit.undo().action.tolist()
        ['delete']
        """
        return self._apply(undo_edits, ids, force=force)

    def _apply(
        self, change: Callable[..., Sequence[Edit]], *arguments: Any, **chosen: Any
    ) -> pd.DataFrame:
        with self._workspace.graph_to_change() as graph:
            return _frame(change(graph, self._workspace.home, *arguments, **chosen))


def _frame(edits: Sequence[Edit]) -> pd.DataFrame:
    found = frame(Edit._fields, edits)
    return found.assign(made=pd.to_datetime(found.made, utc=True, format="ISO8601"))
