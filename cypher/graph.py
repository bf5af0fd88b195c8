"""The connection to Neo4j."""

import re
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

import neo4j
from neo4j import exceptions

from kg.core.batching import BATCH_ROWS, batches
from kg.core.errors import KgError
from kg.cypher.library import query_text
from kg.cypher.read_only import changes_nothing

Item = TypeVar("Item")

# Moving a user's edges in a merge needs dynamic relationship types, which came with this version.
OLDEST_NEO4J = (5, 26)


class Transaction:
    def __init__(self, transaction: neo4j.ManagedTransaction) -> None:
        self._transaction = transaction

    def run(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        return list(self._transaction.run(query_text(query), parameters))


class Graph:
    """Runs the queries of `cypher/queries` by name. Users' text only ever travels as parameters."""

    def __init__(self, driver: neo4j.Driver, database: str | None) -> None:
        self._driver = driver
        self._database = database

    def read(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        """The driver retries it. Neo4j gives up a read if a write meanwhile makes a node dense."""
        with self._session(neo4j.READ_ACCESS) as session:
            return session.execute_read(lambda own: Transaction(own).run(query, **parameters))

    def stream(self, query: str, /, **parameters: Any) -> Iterator[neo4j.Record]:
        """For more rows than should be held at once. It cannot be retried."""
        with self._session(neo4j.READ_ACCESS) as session:
            yield from session.run(query_text(query), parameters)

    def read_batches(self, query: str, /, **parameters: Any) -> Iterator[list[list[Any]]]:
        """The rows of a query that collects a batch after the id `$after`. Each starts with its id.

        The driver reads one long record several times faster than as many short ones.
        """

        def batch(after: str) -> list[list[Any]]:
            found = self.read(query, after=after, size=BATCH_ROWS, **parameters)
            return [row for (rows,) in found for row in rows]

        # The server makes the next batch while the caller works on this one.
        with ThreadPoolExecutor(1) as ahead:
            coming = ahead.submit(batch, "")
            while rows := coming.result():
                coming = ahead.submit(batch, rows[-1][0])
                yield rows

    def transact(self, work: Callable[[Transaction], Item]) -> Item:
        """Run `work` as one transaction. The driver retries it, so it must be idempotent."""
        with self._session(neo4j.WRITE_ACCESS) as session:
            return session.execute_write(lambda transaction: work(Transaction(transaction)))

    def write(self, query: str, /, **parameters: Any) -> list[neo4j.Record]:
        return self.transact(lambda transaction: transaction.run(query, **parameters))

    def write_rows(self, query: str, rows: Iterable[Any], /, **parameters: Any) -> None:
        """A batch at a time, in order. The next is made while the server writes one."""
        with ThreadPoolExecutor(1) as writer:
            written: Future[Any] = writer.submit(list)
            for batch in batches(rows):
                written.result()
                written = writer.submit(self.write, query, rows=batch, **parameters)
            written.result()

    def run_script(self, script: str, /, **parameters: Any) -> None:
        """Each paragraph is one transaction, as schema changes cannot share one with others."""

        def run(transaction: neo4j.ManagedTransaction, paragraph: str) -> None:
            for statement in filter(str.strip, f"{paragraph}\n".split(";\n")):
                transaction.run(statement, parameters).consume()

        with self._session(neo4j.WRITE_ACCESS) as session:
            for paragraph in query_text(script).split("\n\n"):
                session.execute_write(run, paragraph)

    @contextmanager
    def read_only(self, cypher: str, parameters: dict[str, Any]) -> Iterator[neo4j.Result]:
        """Run a user's own query, which may not change anything."""
        refusal = KgError("`kg query` is read-only. Use Neo4j Browser to change the graph.")
        # The transaction is never committed, and the server refuses writes in it as well.
        with self._session(neo4j.READ_ACCESS) as session:
            try:
                if not changes_nothing(session, cypher, parameters):
                    raise refusal
                transaction = session.begin_transaction()
                yield transaction.run(cypher, parameters)
                transaction.rollback()
            except exceptions.ClientError as error:
                if error.code == "Neo.ClientError.Statement.AccessMode":
                    raise refusal from error
                raise

    def _session(self, access: str) -> neo4j.Session:
        return self._driver.session(
            database=self._database,
            default_access_mode=access,
            fetch_size=BATCH_ROWS,
            notifications_min_severity="OFF",
            # On a cluster, this lets each session read what the one before it wrote.
            bookmark_manager=self._driver.execute_query_bookmark_manager,
        )


@contextmanager
def connect(
    uri: str, *, user: str, password: str | None, database: str | None = None
) -> Iterator[Graph]:
    """Connect, and turn whatever the driver raises meanwhile into a message."""
    if "@" in uri:
        raise KgError("Leave credentials out of the URI: set KG_NEO4J_USER and KG_NEO4J_PASSWORD.")
    try:
        driver = neo4j.GraphDatabase.driver(
            uri,
            auth=(user, password) if password else None,
            connection_timeout=10,
            max_transaction_retry_time=10,
            telemetry_disabled=True,
        )
    except (exceptions.ConfigurationError, ValueError) as error:
        raise KgError(f"{uri} is not a Neo4j address. Write it as bolt://HOST:7687.") from error
    with driver:
        try:
            _check_server(driver, uri, database)
            yield Graph(driver, database)
        except exceptions.AuthError as error:
            raise KgError(
                f"Neo4j at {uri} refused the user {user!r} or the password. "
                "Set KG_NEO4J_USER and KG_NEO4J_PASSWORD."
            ) from error
        except exceptions.Neo4jError as error:
            raise KgError(f"Neo4j says: {error.message}") from error
        except exceptions.DriverError as error:
            raise KgError(
                f"Lost the connection to Neo4j at {uri}. The graph is intact: "
                "check that the server is running, then run the command again."
            ) from error


def _check_server(driver: neo4j.Driver, uri: str, database: str | None) -> None:
    try:
        driver.verify_connectivity()
    except (exceptions.DriverError, ValueError, OSError) as error:
        raise KgError(
            f"Cannot reach Neo4j at {uri}. Check that it is running and that this is its Bolt "
            "port, or leave out --uri and KG_NEO4J_URI to use a local server."
        ) from error
    with driver.session(database=database, default_access_mode=neo4j.READ_ACCESS) as session:
        for (version,) in session.run(query_text("schema/server_version")):
            if tuple(map(int, re.findall(r"\d+", version)[:2])) < OLDEST_NEO4J:
                oldest = ".".join(map(str, OLDEST_NEO4J))
                raise KgError(f"{uri} runs Neo4j {version}, and kg needs {oldest} or later.")


def is_refused_write(error: exceptions.Neo4jError) -> bool:
    """Whether the database is read-only, or this user may only read it."""
    return any(word in (error.code or "") for word in ("ReadOnly", "Forbidden", "NotALeader"))
