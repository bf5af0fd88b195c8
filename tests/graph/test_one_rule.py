"""Whatever happened before, the graph is that of a fresh load of the sources and decisions."""

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule, run_state_machine_as_test

NAMES = st.sampled_from(["甲", "乙", "丙"])
SOURCES = st.sampled_from(["a.jsonl", "b.jsonl", "c.jsonl"])
PAGES = st.fixed_dictionaries(
    {"title": st.sampled_from(["甲", "甲", "乙", "丙", "甲（画家）"])},
    optional={
        "infobox": st.dictionaries(st.sampled_from("xyz"), st.lists(NAMES, min_size=1, max_size=1)),
        "abstract": st.sampled_from(["北川县的山水画家。", "南湾队的守门员。"]),
        "url": st.sampled_from(["https://a.example/1", "https://b.example/list"]),
        "types": st.lists(st.sampled_from(["画家", "球员"]), max_size=1),
        "aliases": st.lists(NAMES, max_size=1),
    },
)
RECORDS = st.one_of(PAGES, PAGES, PAGES, st.fixed_dictionaries({"title": NAMES, "redirect": NAMES}))
ENTITIES = "MATCH (e:Entity) RETURN e.kg_id ORDER BY e.kg_id"
PICK = st.integers(0, 20)


def test_the_graph_always_equals_a_fresh_load(kg):
    class Machine(RuleBasedStateMachine):
        def __init__(self):
            super().__init__()
            kg.wipe()
            self.sources = {}  # in the order of loading

        @rule(name=SOURCES, records=st.lists(RECORDS, min_size=1, max_size=5))
        def load(self, name, records):
            self.sources.pop(name, None)
            self.sources[name] = records
            kg("ingest", "--sync", kg.write(records, name))

        @precondition(lambda self: self.sources)
        @rule(pick=PICK, fact=NAMES)
        def change(self, pick, fact):
            name = list(self.sources)[pick % len(self.sources)]
            first, *rest = self.sources[name]
            infobox = first.get("infobox", {}) | {"w": [fact]}
            self.load(name, [first if "redirect" in first else first | {"infobox": infobox}, *rest])

        @precondition(lambda self: self.sources)
        @rule()
        def sort(self):
            name = list(self.sources)[-1]
            # Two versions of a page in one file are the one place where position counts.
            records = sorted(
                self.sources[name], key=lambda r: r.get("url", "") or str(r), reverse=True
            )
            before = kg.contents()
            self.load(name, records)
            assert kg.contents() == before

        @precondition(lambda self: self.sources)
        @rule(pick=PICK)
        def remove(self, pick):
            name = list(self.sources)[pick % len(self.sources)]
            del self.sources[name]
            kg("remove", kg.folder / name)

        @precondition(lambda self: self.sources)
        @rule(
            action=st.sampled_from(["type", "wrong", "merge", "split", "rename", "delete"]),
            pick=PICK,
        )
        def decide(self, action, pick):
            ids = [id for (id,) in kg.cypher(ENTITIES)]
            if len(ids) < 2:
                return
            one, other = ids[pick % len(ids)], ids[pick % len(ids) - 1]
            types = kg.cypher(
                "MATCH ({kg_id: $id})-[:IS_A]->(t) RETURN t.name ORDER BY t.name", id=one
            )
            pages = """MATCH (r:Record {entity: $id}) WHERE r.age IS NULL
            RETURN count(DISTINCT right(r.kg_id, 20))"""
            if action == "wrong" and types:
                kg("edit", "type", one, types[0][0], "--wrong")
            elif action == "split" and kg.cypher(pages, id=one) > [(1,)]:
                kg("edit", "split", one)
            elif action not in ("wrong", "split"):
                more = {"type": ["名人"], "merge": [other], "rename": ["丁"], "delete": []}
                kg("edit", action, one, *more[action])

        def teardown(self):
            if self.sources:
                by_steps = kg.contents()
                kg.cypher("MATCH (n) WHERE NOT n:Verdict AND NOT n:Edit DETACH DELETE n")
                kg.cypher("MATCH (verdict:Verdict) SET verdict.entity = ''")
                kg("ingest", *(kg.folder / name for name in self.sources))
                assert kg.contents() == by_steps

    run_state_machine_as_test(Machine, settings=settings(max_examples=6, stateful_step_count=12))
