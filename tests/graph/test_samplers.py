import random
from collections import Counter
from itertools import cycle, pairwise, product

import numpy as np
import pytest

from kg.cypher.library import query_text
from kg.embed.settings import METAPATHS
from kg.embed.walks import NOWHERE, SnapshotWalker, edges_by_kind
from kg.model.data.paths import SnapshotPaths
from kg.pipelines.typing.samplers import CypherPaths, CypherWalker
from kg.workspace.stream import read_snapshot
from tests.profiling import database_hits

UNBOUNDED = 100_000


def random_pages(seed):
    chance = random.Random(seed)
    return [
        {
            "title": f"e{number}",
            "infobox": {
                f"a{attribute}": [
                    f"v{value}" for value in chance.sample(range(5), chance.randint(1, 2))
                ]
                for attribute in chance.sample(range(6), chance.randint(0, 3))
            },
            "types": chance.sample(["x", "y", "z"], chance.randint(0, 2)),
        }
        for number in range(22)
    ]


def every_path(snapshot, scheme):
    """Straight from the definition."""
    facts = list(zip(*snapshot.facts.nonzero(), strict=True))
    triples = [(e, v, snapshot.value_attribute[v]) for e, v in facts]
    paths = triples if scheme == 1 else [
        (e1, v1, a1, v2, e2, v3, a3)
        for (e1, v1, a1), (e2, v2, a2) in product(triples, triples) if a1 == a2 and e1 != e2
        for e3, v3, a3 in triples if e3 == e2 and a3 != a1
    ]  # fmt: skip
    offsets = [snapshot.offsets[kind] for kind in ("EVAT" if scheme == 1 else "EVAVEVAT")]
    described = snapshot.describes.toarray()
    return Counter(
        tuple(np.add((*path, type_), offsets))
        for path in paths
        for type_ in np.flatnonzero(described[path[-1]])
    )


@pytest.fixture(params=range(3))
def snapshot(request, kg, graph):
    kg.ingest(random_pages(request.param))
    return read_snapshot(graph)


def samplers(graph, snapshot, fanout):
    return CypherPaths(graph, snapshot, fanout), SnapshotPaths(snapshot, fanout=fanout, seed=0)


@pytest.mark.parametrize("scheme", [1, 2])
def test_both_samplers_give_exactly_the_defined_paths_and_keep_to_their_bounds(
    graph, snapshot, scheme
):
    entities, types = np.indices(snapshot.labels.shape).reshape(2, -1)
    expected = every_path(snapshot, scheme)
    assert expected

    for sampler in samplers(graph, snapshot, UNBOUNDED):
        pair, nodes = sampler(scheme, entities, types, UNBOUNDED)
        assert Counter(map(tuple, nodes)) == expected
        assert (nodes[:, 0] == entities[pair] + snapshot.offsets["E"]).all()
        assert (nodes[:, -1] == types[pair] + snapshot.offsets["T"]).all()

    for sampler in samplers(graph, snapshot, 2):
        pair, nodes = sampler(scheme, entities, types, 2)
        assert np.bincount(pair).max() == 2
        assert Counter(map(tuple, nodes)) <= expected


@pytest.mark.parametrize("metapath", METAPATHS)
def test_both_walkers_follow_real_edges_in_the_metapaths_order(graph, snapshot, metapath):
    edges, offsets = edges_by_kind(snapshot), snapshot.offsets
    starts = np.tile(np.arange(len(snapshot.entities)), 5)
    lengths = []
    for walker in (CypherWalker(graph, snapshot), SnapshotWalker(snapshot, 0)):
        walks = walker(metapath, starts, 13)
        assert (walks[:, 0] == starts + offsets["E"]).all()
        for walk in walks:
            nodes = walk[walk != NOWHERE]
            assert (walk[: len(nodes)] == nodes).all()
            for (a, b), (kind_a, kind_b) in zip(pairwise(nodes), cycle(pairwise(metapath))):
                assert min(a - offsets[kind_a], b - offsets[kind_b]) >= 0
                assert edges[kind_a + kind_b][a - offsets[kind_a], b - offsets[kind_b]]
        lengths.append((walks != NOWHERE).sum(axis=1))
    assert (lengths[0] == lengths[1]).all()
    assert set(lengths[0]) == {1, 14}


def test_a_larger_hub_costs_no_more(kg, graph):
    def hits(count):
        facts = ({"国籍": ["中国"], "编号": [f"n{n}"]} for n in range(count))
        kg.ingest({"title": f"e{n}", "infobox": f, "types": ["人"]} for n, f in enumerate(facts))
        ((entity, type_),) = kg.cypher(
            "MATCH (e {title: 'e0'})-[:IS_A]->(t) RETURN e.kg_id, t.kg_id"
        )
        parameters = {
            "starts": [entity] * 20,
            "pairs": [[entity, type_]] * 20,
            "limit": 5,
            "fanout": 4,
        }
        for query in ("walks/evave", "walks/evatave", "paths/scheme_1", "paths/scheme_2"):
            with graph.read_only(f"PROFILE {query_text(query)}", parameters) as result:
                yield database_hits(result.consume().profile)

    small, large = np.array(list(hits(200))), np.array(list(hits(2000)))
    assert small.all()
    assert (large < 2 * small).all()


def test_walks_and_paths_are_printed(kg):
    kg.ingest({"title": title, "infobox": {"a": [f"v{title}"]}, "types": ["t"]} for title in "xyz")

    assert kg("paths", "x", "t", "--scheme", "1").out == "1  x - vx - a - t\n"
    assert "No such path" in kg("paths", "x", "t", "--scheme", "2").err
    walks = kg("walks", "y", "--count", "2", "--format", "json").json
    assert [(w["metapath"], len(w["names"]), w["names"][0]) for w in walks] == [
        ("EVAVE", 5, "y"), ("EVAVE", 5, "y"), ("EVATAVE", 7, "y"), ("EVATAVE", 7, "y")
    ]  # fmt: skip
