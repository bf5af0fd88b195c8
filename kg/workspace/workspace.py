"""Where a command works: its home, and the server that holds the graph."""

import os
import shlex
from collections.abc import Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from neo4j.exceptions import (
    AuthError,
    DatabaseError,
    DatabaseUnavailable,
    DriverError,
    TransientError,
)

from kg.core.errors import KgError
from kg.core.progress import say, warn
from kg.cypher.graph import Graph, connect
from kg.cypher.predictions import finish_swap
from kg.cypher.schema import FORMAT_VERSION, UNFINISHED_LOAD, is_blank, read_state, require_state
from kg.workspace.home import DEFAULT_HOME, Home
from kg.workspace.server.disk import require_room
from kg.workspace.server.local import USER, LocalServer


@dataclass(frozen=True)
class Workspace:
    home: Home
    uri: str | None = None
    # For the server at `uri`. By default, KG_NEO4J_USER, KG_NEO4J_PASSWORD and KG_NEO4J_DATABASE.
    user: str | None = None
    password: str | None = field(default=None, repr=False)
    database: str | None = None
    # False if the caller stops a server that was started for it.
    leaves_server_running: bool = True

    @property
    def server(self) -> LocalServer:
        return LocalServer(self.home)

    def command(self, words: str) -> str:
        """A command line for messages, which works on this home."""
        implied = Path(os.environ.get("KG_HOME") or DEFAULT_HOME)
        option = "" if self.home.path == implied else f" --home {shlex.quote(str(self.home.path))}"
        return f"kg {words}{option}"

    @contextmanager
    def graph(self, *, allow_new_run: bool = False) -> Iterator[Graph]:
        """The graph in today's format, with the predictions of one whole run.

        A reader fails if a run is written meanwhile. It may `allow_new_run` if it reads no
        predictions, or reads them with `read_is_a`.
        """
        with self._connection() as graph:
            state = read_state(graph)
            if state and state.needs_upgrade:
                self._upgrade(graph)
            if state:
                finish_swap(graph)
            only_reads = state is not None and not self.home.is_being_written_here
            before = read_state(graph) if only_reads else None
            if before and before.revision is None:
                warn(f"Warning: {UNFINISHED_LOAD}")
            yield graph
            after = read_state(graph) if before and not allow_new_run else None
            if before and after and not after.has_predictions_of(before):
                raise KgError(
                    "Another command wrote new predictions meanwhile, so this result may mix two "
                    "runs. Run the command again."
                )

    def _upgrade(self, graph: Graph) -> None:
        from kg.derive.update import derive
        from kg.ingest.load.upgrade import upgrade_graph

        with self.home.writing():
            if require_state(graph).needs_upgrade:
                say(f"Upgrading the graph to format {FORMAT_VERSION}. This happens once.")
                upgrade_graph(graph, lambda: derive(graph, self.home.ledger)).say_effects()

    def _connection(self) -> AbstractContextManager[Graph]:
        if not self.uri:
            return self._local_connection()
        return connect(
            self.uri,
            user=self.user or os.environ.get("KG_NEO4J_USER", USER),
            password=self.password or os.environ.get("KG_NEO4J_PASSWORD"),
            database=self.database or os.environ.get("KG_NEO4J_DATABASE"),
        )

    @contextmanager
    def _local_connection(self) -> Iterator[Graph]:
        server = self.server

        def connection() -> AbstractContextManager[Graph]:
            running, launched = server.start()
            if launched and self.leaves_server_running:
                say(f"Neo4j keeps running until `{self.command('db stop')}`.")
            return connect(running.uri, user=USER, password=server.password())

        try:
            with ExitStack() as stack:
                try:
                    graph = stack.enter_context(connection())
                except KgError as error:
                    # After a failed write, the database refuses everything until it is restarted.
                    if not isinstance(error.__cause__, DatabaseError | DatabaseUnavailable):
                        raise
                    server.stop()
                    graph = stack.enter_context(connection())
                yield graph
        except KgError as error:
            if isinstance(error.__cause__, AuthError):
                raise KgError(
                    f"Neo4j refused the password in {server.password_file}. Put the right one "
                    "there, or delete the file to have a new one set."
                ) from error
            if isinstance(error.__cause__, DatabaseError | TransientError | DriverError):
                require_room(server.folder, log_files=2)
            raise

    def has_blank_server(self) -> bool:
        """Whether the graph is on the home's own server, and that holds nothing."""
        if self.uri or not self.server.store.exists:
            return not self.uri
        with self._connection() as graph:
            return is_blank(graph)

    @contextmanager
    def graph_to_change(self) -> Iterator[Graph]:
        with self.home.writing(), self.graph() as graph:
            yield graph
