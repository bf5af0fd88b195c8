"""Open a graph, and close, back up or restore it."""

import os
from typing import Self

from kg.api.edits import Edits
from kg.api.exports import Exports
from kg.api.judging import Judging, Reviews
from kg.api.learning import Learning
from kg.api.lookups import Lookups
from kg.api.session import Session, checked, command
from kg.api.sources import Sources
from kg.api.texts import Texts
from kg.api.values import File, path_of
from kg.core.errors import KgError
from kg.pipelines.graph.backup import back_up, restore
from kg.workspace.home import DEFAULT_HOME, Home
from kg.workspace.workspace import Workspace


class Graph(Learning, Sources, Lookups, Judging, Texts):
    """A knowledge graph and its models. `kg.open` makes one.

    `graph.edit`, `graph.review` and `graph.export` hold the methods of `kg edit`, `kg review` and
    `kg export`.
    """

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.edit, self.review, self.export = Edits(session), Reviews(session), Exports(session)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        uri = self._workspace.uri
        return f"<kg.Graph in {self._workspace.home.path}{f' at {uri}' if uri else ''}>"

    def close(self) -> None:
        """Stop the local server, if this graph started it. The data stays.

        A `with` block calls this, and so does the end of the program.

        >>> other = kg.open("another-graph")
        >>> other.close()
        """
        self._session.close()

    @command
    def backup(self, file: File) -> None:
        """Save the graph, its edits and its models in one file. The server pauses meanwhile.

        >>> graph.backup("sample.kgbackup")
        """
        back_up(self._local("backup"), path_of(file))

    @command
    def restore(self, file: File, *, force: bool = False) -> None:
        """Bring back what `backup` saved. `force` replaces a graph that is already in this home.

        >>> with kg.open("copy") as copy:
        ...     copy.restore("sample.kgbackup")
        """
        restore(self._local("restore"), path_of(file), force=force)

    def _local(self, method: str) -> Workspace:
        if self._workspace.uri:
            raise KgError(f"{method}() is for the local server. Leave out uri and KG_NEO4J_URI.")
        return self._workspace


@checked
def open(
    home: File | None = None,
    *,
    uri: str | None = None,
    user: str | None = None,
    password: str | None = None,
    database: str | None = None,
    verbose: bool = False,
) -> Graph:
    """Open the graph in the folder `home`, which is made when it is first needed.

    The folder holds the models and a local Neo4j, which starts at the first call that needs it.
    With `uri` the graph is on that server instead. An argument that is left out comes from KG_HOME,
    KG_NEO4J_URI, KG_NEO4J_USER, KG_NEO4J_PASSWORD or KG_NEO4J_DATABASE, as it does for commands.

    Messages go to the logger `kg`. `verbose` prints them instead, with progress bars.

    >>> with kg.open("my-graph") as same:
    ...     "李白" in set(same.members("诗人").entity.str[:2])
    True
    """
    uri = uri or os.environ.get("KG_NEO4J_URI") or None
    if not uri and (user or password or database):
        raise KgError("user, password and database are for the server at uri. Give that too.")
    folder = path_of(os.environ.get("KG_HOME") or DEFAULT_HOME if home is None else home)
    # Absolute, because a notebook may change its directory.
    workspace = Workspace(
        Home(folder.absolute()), uri, user, password, database, leaves_server_running=False
    )
    return Graph(Session(workspace, verbose=verbose))
