"""What kg asks of the server, and what it lets users ask."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from kg.cypher import graph as connection
from kg.cypher import predictions
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state


def test_kg_query_runs_only_what_changes_nothing(kg):
    kg.ingest([{"title": "甲"}])
    before = kg.contents()
    for query in [
        "CREATE (:Mine)",
        "PROFILE CREATE (:Mine)",
        "/* x */ CYPHER runtime=slotted profile CALL db.clearQueryCaches()",
        "CALL db.resampleOutdatedIndexes()",
        "CALL db.createLabel('Mine')",
        "CALL dbms.components() YIELD name CREATE (:Mine)",
        "CALL dbms.killConnections([])",
        "TERMINATE TRANSACTIONS 'neo4j-transaction-999999'",
        "SHOW TRANSACTIONS YIELD transactionId AS id WHERE false "
        "TERMINATE TRANSACTIONS id YIELD message RETURN message",
        "CREATE INDEX FOR (n:Mine) ON n.x",
        "CREATE USER mine SET PASSWORD 'long enough'",
    ]:
        assert "read-only" in kg("query", query, status=1).err, query
    assert kg.contents() == before

    for query in [
        "CALL dbms.components()",
        "CALL db.labels()",
        "CALL db.schema.visualization()",
        "PROFILE MATCH (n) RETURN count(n)",
        "EXPLAIN CREATE (:Mine)",
        "SHOW INDEXES",
        "SHOW DATABASES",
        "RETURN 'TERMINATE' AS profile",
    ]:
        kg("query", query)


def test_a_read_survives_a_write_that_makes_its_node_dense(kg, graph, monkeypatch):
    def link(count):
        kg.cypher(f"MATCH (n:Hub) UNWIND range(1, {count}) AS i CREATE (n)-[:TO]->(:Spoke)")

    kg.cypher("CREATE (:Hub)")
    link(20)
    slow = """MATCH (:Hub)-[r]->()
    RETURN CASE WHEN id(r) IN $slow THEN reduce(s = id(r), i IN range(1, 2000000) | s + i) END"""
    monkeypatch.setattr(connection, "query_text", str)
    first = [id for (id,) in graph.read("MATCH (:Hub)-[r]->() RETURN id(r)")]
    busy = "SHOW TRANSACTIONS WHERE currentQuery STARTS WITH 'MATCH (:Hub)'"
    with ThreadPoolExecutor(1) as pool:
        reading = pool.submit(graph.read, slow, slow=first)
        while not (reading.done() or graph.read(busy)):
            pass
        link(200)
        assert len(reading.result()) in (20, 220)


def test_an_older_server_is_refused_with_both_versions(kg, monkeypatch):
    monkeypatch.setattr(connection, "OLDEST_NEO4J", (5, 27))

    assert "runs Neo4j 5.26.30, and kg needs 5.27" in kg("sources", status=1).err


@pytest.mark.parametrize("writes_before_the_kill", [2, 6])
def test_a_killed_write_of_predictions_shows_one_whole_run(
    kg, graph, monkeypatch, writes_before_the_kill
):
    kg.ingest([{"title": f"p{n}"} for n in range(30)] + [{"title": "t", "types": ["xx"]}])
    pairs = kg.cypher(
        "MATCH (e:Entity), (t:Type {name: 'xx'}) WHERE e.title <> 't' RETURN e.kg_id, t.kg_id"
    )
    monkeypatch.setattr(predictions, "EDGES_A_BATCH", 10)

    def write(pairs, confidence):
        edges = [(*pair, confidence, "graph") for pair in pairs]
        revision = require_state(graph).revision
        return predictions.replace_predictions(
            graph, edges, run=str(confidence), revision=revision, precision=0.9, noisy_types=[]
        )

    write(pairs, 0.5)
    allowed, transact = iter(range(writes_before_the_kill)), Graph.transact

    def until_killed(self, work):
        if next(allowed, None) is None:
            raise KeyboardInterrupt
        return transact(self, work)

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(Graph, "transact", until_killed)
        write(pairs[:20], 0.75)

    shown = [row["confidence"] for row in kg("export", "types", "--source", "predicted").rows]
    assert shown == (["0.5"] * 30 if writes_before_the_kill == 2 else ["0.75"] * 20)
    assert write(pairs[:5], 0.9) == len(shown) - 5
    assert not kg.cypher("MATCH (n:KgPending) RETURN n")
