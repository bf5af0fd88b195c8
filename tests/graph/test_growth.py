"""Costs that must not grow with the graph, and small loads that must equal a whole one."""

import random

import pytest

from tests.profiling import database_hits, profiled

NAMES = ["甲", "乙", "丙", "丁", "Abc", "abc", "魯迅", "鲁迅", "2012"]
LABELS = ["", "", "（武侠小说）", "（科幻小说）", "（诗人）"]


def tangled_pages(chance):
    """Few names, so that namesakes, links, redirects and the seed filters all come into play."""

    def title():
        return chance.choice(NAMES) + chance.choice(LABELS)

    def address():
        return f"https://baike.example/item/{chance.choice(NAMES)}/{chance.randrange(2)}"

    for _ in range(chance.randint(1, 8)):
        if chance.random() < 0.2:
            yield {
                "title": chance.choice(["x", "y", *NAMES]),
                "redirect": chance.choice(["x", title()]),
            }
            continue
        name, value = title(), chance.choice(["x", "y", *NAMES])
        attribute = chance.choice("ab")
        yield {
            "title": name,
            "url": f"https://baike.example/item/{name.partition('（')[0]}/{len(name) % 2}",
            "infobox": {attribute: [value], chance.choice("cd"): [chance.choice(NAMES)]},
            "links": {attribute: {value: chance.choice(["", "", title(), address(), "x"])}},
            "aliases": chance.sample(["x", *NAMES], chance.random() < 0.2),
            "tags": chance.sample(["武侠小说", "小说"], chance.random() < 0.1),
            "types": chance.sample(["人", "作家"], chance.random() < 0.4),
        }


@pytest.mark.parametrize("seed", range(3))
def test_small_loads_give_the_graph_that_working_it_all_out_again_gives(kg, seed):
    chance = random.Random(seed)
    kg.ingest(tangled_pages(chance))
    references = set()
    for step in range(8):
        for _ in range(2):
            with profiled() as hits:
                source = kg.write(tangled_pages(chance), f"{step % 2}.jsonl")
                kg("ingest", source, *["--sync"] * (chance.random() < 0.3))
            assert "derive/pages" not in hits
        by_steps = kg.contents()
        kept = (kg.home / "ledger.sqlite").read_bytes()

        kg.cypher("MATCH (g:KgGraph) REMOVE g.revision")
        kg("ontology", "--clear")

        assert kg.contents() == by_steps
        (kg.home / "ledger.sqlite").write_bytes(kept)
        references |= kg.edges("REFERS_TO")
    assert references


def test_a_damaged_ledger_is_written_again(kg):
    kg.ingest([{"title": "书", "infobox": {"作者": ["鲁迅"]}}])
    (kg.home / "ledger.sqlite").write_text("not a database")
    kg.ingest([{"title": "鲁迅"}], "more.jsonl")

    assert kg.edges("REFERS_TO") == {("鲁迅", "鲁迅")}


def people(numbers):
    for n in numbers:
        facts = {"国籍": ["中国"], "编号": [f"n{n}"], "队": [f"t{n % 2}"], "友": [f"e{n // 2}"]}
        yield {"title": f"e{n}", "infobox": facts, "types": [["球员", "教练"][n % 2]]}


def test_look_ups_and_small_loads_cost_no_more_when_the_hubs_are_ten_times_as_large(kg, graph):
    def costs(count):
        kg.wipe()
        kg.ingest(people(range(count)))
        kg("train", "--without", "embeddings")
        found = {}
        commands = {
            "types": ["types", "e0"],
            "all types": ["types"],
            "paths": ["paths", "e0", "球员"],
            "walks": ["walks", "e0", "--count", "20"],
            "explain": ["explain", "e0", "球员", "--format", "json"],
            "ingest": ["ingest", kg.write(people(range(5000, 5020)), "more.jsonl")],
        }
        for name, arguments in commands.items():
            with profiled() as hits:
                result = kg(*arguments)
            found[name] = hits.total()
            if name == "explain":
                with graph.read_only(f"PROFILE {result.json['query']}", {}) as drawn:
                    found["evidence"] = database_hits(drawn.consume().profile)
        return found

    small, large = costs(200), costs(2000)

    assert all(small.values())
    assert {
        name: (small[name], large[name]) for name in small if large[name] > 1.5 * small[name]
    } == {}
