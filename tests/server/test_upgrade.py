"""A backup that release 0.1 wrote: see data/README.md."""

import os
from pathlib import Path

import pytest

from kg.cli.main import main
from kg.cypher.graph import Graph
from kg.ingest.load import loader
from kg.workspace.home import Home
from kg.workspace.server.local import LocalServer
from tests.command_line import Kg

BACKUP = Path(__file__).parent / "data" / "release-0.1.kgbackup"
KEPT = {
    "facts": "MATCH (e)-[:HAS_VALUE]->(v) RETURN e.title, v.attribute, v.name",
    "predictions": "MATCH (e)-[r:IS_A {source: 'predicted'}]->() RETURN e.title, r.confidence",
    "mentions": "MATCH (d)-[m:MENTIONS]->(e) RETURN d.name, m.start, e.title",
    "relations": "MATCH (a)-[r:RELATED]->(b) RETURN a.title, r.relation, b.title",
    "aliases": "MATCH (a)-[:ALIAS_OF]->(e) RETURN a.name, e.title",
    "ontology": "MATCH (g:KgGraph) RETURN g.ontology",
    "verdicts": """MATCH (v:Verdict), (e:Entity {kg_id: v.entity})-[:HAS_VALUE]->(fact)
        RETURN v.type, v.right, fact.name""",
}
# What an upgrade adds must be what a fresh load of the same pages gives.
DERIVED = {
    "values": """MATCH (v:Value)-[:OF_ATTRIBUTE]->(a)
        RETURN v.kg_id, a.canonical, toString(v.date), v.date_precision, v.number, v.unit""",
    "references": """MATCH (v)-[r:REFERS_TO]->(e) WHERE r.source <> 'text'
        RETURN v.kg_id, e.title""",
    "indexes": "SHOW RANGE INDEXES YIELD name",
}


def test_an_old_backup_opens_whole_despite_kills_a_damaged_log_and_a_lost_password(
    kg, tmp_path, monkeypatch, capsys
):
    local = LocalServer(Home(tmp_path / "old"))

    def run(*arguments, status=0):
        with pytest.raises(SystemExit, match=f"^{status}$"):
            main(["--home", str(tmp_path / "old"), *map(str, arguments)])
        return capsys.readouterr()

    def ask(queries):
        with Kg(local, tmp_path, None) as own:
            return {name: sorted(own.cypher(query)) for name, query in queries.items()}

    def killed_after(writes):
        allowed, transact = iter(range(writes)), Graph.transact

        def until_killed(self, work):
            if next(allowed, None) is None:
                raise KeyboardInterrupt
            return transact(self, work)

        with monkeypatch.context() as patch:
            patch.setattr(Graph, "transact", until_killed)
            patch.setattr(loader, "NAMES_A_BATCH", 100)
            run("sources", status=130)

    try:
        run("db", "restore", BACKUP)
        local.start()
        before = ask(KEPT)
        assert all(before.values())
        for writes in (2, 5, 5):
            killed_after(writes)

        assert "Upgrading" in (listed := run("sources")).err
        assert all(name in listed.out for name in ("pages.jsonl", "people.csv", "more.jsonl"))
        assert ask(KEPT) == before
        unnamed = "MATCH ()-[fact:HAS_VALUE]->() WHERE fact.attribute IS NULL RETURN fact"
        assert ask({"unnamed": unnamed}) == {"unnamed": []}
        (old_run,) = (tmp_path / "old" / "runs").iterdir()
        weights = (old_run / "weights.safetensors").read_bytes()
        run("export", "pages", "--output", tmp_path / "pages.jsonl")
        kg("ingest", tmp_path / "pages.jsonl")
        assert ask(DERIVED) == {name: sorted(kg.cypher(query)) for name, query in DERIVED.items()}
        guesses = run("predict", "--top", 1)
        assert "王维" in guesses.out
        assert "trained again" in guesses.err
        assert (old_run / "weights.safetensors").read_bytes() == weights

        os.kill(local.status().pid, 9)
        local.stop()
        log = max((local.folder / "data" / "transactions" / "neo4j").glob("neostore.transaction*"))
        log.write_bytes(log.read_bytes().rstrip(b"\0") + b"\0" * 9 + b"half a transaction" * 99)
        local.password_file.unlink()
        said = run("sources").err
        assert "new password" in said
        assert "Repairing" in said
        assert ask(KEPT) == before
    finally:
        local.stop()
