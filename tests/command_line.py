"""Run kg as a user does, and look at the graph without going through kg."""

import csv
import io
import json
from collections import Counter
from dataclasses import dataclass

import neo4j

from kg.cli.main import main
from kg.workspace.server.local import USER


@dataclass
class Result:
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    @property
    def rows(self):
        return list(csv.DictReader(io.StringIO(self.out, newline=""), delimiter="\t"))


class Kg:
    def __init__(self, server, folder, capsys):
        self.uri, self.password = server.status().uri, server.password()
        self.folder, self.home = folder, folder / "home"
        self._capsys = capsys
        self._driver = neo4j.GraphDatabase.driver(
            self.uri, auth=(USER, self.password), notifications_min_severity="OFF"
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self._driver.close()

    def __call__(self, *arguments, status=0):
        try:
            main(["--home", str(self.home), "--uri", self.uri, *map(str, arguments)])
        except SystemExit as exit:
            result = self.output()
            assert (exit.code or 0) == status, result.err
            return result

    def output(self):
        return Result(*self._capsys.readouterr())

    def write(self, pages, name="pages.jsonl"):
        path = self.folder / name
        path.write_text("".join(json.dumps(page) + "\n" for page in pages))
        return path

    def ingest(self, pages, name="pages.jsonl"):
        return self("ingest", self.write(pages, name))

    def table(self, name, *lines):
        (path := self.folder / name).write_text("".join(line + "\n" for line in lines))
        return path

    def facts(self, name):
        """The facts of each entity with this name."""
        query = """MATCH (e:Entity {name: $name})
        RETURN [(e)-[fact:HAS_VALUE]->(v) | fact.attribute + '=' + v.name]"""
        return sorted(sorted(facts) for (facts,) in self.cypher(query, name=name))

    def cypher(self, query, **parameters):
        return [tuple(record) for record in self._driver.execute_query(query, parameters).records]

    def wipe(self):
        self.cypher("MATCH (n) DETACH DELETE n")

    def is_a(self, source=None):
        found = self.cypher("MATCH (e)-[r:IS_A]->(t) RETURN e.title, t.name, r.source")
        return {(entity, type_) for entity, type_, origin in found if source in (None, origin)}

    def edges(self, kind):
        query = (
            f"MATCH (a)-[:{kind}]->(b) RETURN coalesce(a.title, a.name), coalesce(b.title, b.name)"
        )
        return set(self.cypher(query))

    def contents(self):
        """Every node and edge with its properties, for comparing graphs."""
        # Python has no dates before the year 1.
        nodes = self.cypher("MATCH (n) RETURN labels(n), n {.*, date: toString(n.date)}")
        edges = self.cypher("MATCH (a)-[r]->(b) RETURN a.kg_id, type(r), b.kg_id, properties(r)")
        return Counter(json.dumps(row, sort_keys=True, default=str) for row in nodes + edges)
