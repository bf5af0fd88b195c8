import networkx as nx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.derive.hierarchy import induce_hierarchy
from kg.ingest.labels.ontology import Ontology

NAMES = ["小说", "武侠小说", "长篇武侠小说", "film", "war film", "anti-war film", "a", "b", "c"]


def edges(members, ontology=None):
    ontology = ontology or Ontology()
    names = {ontology.key(name): name for name in members}
    keyed = {ontology.key(name): set(map(str, found)) for name, found in members.items()}
    hierarchy = induce_hierarchy(names, keyed, ontology)
    names |= hierarchy.new_types
    return {(names[child], names[parent]) for child, parent in hierarchy.edges}


@pytest.mark.parametrize(
    ("child", "parent"), [("武侠小说", "小说"), ("科幻片", "电影"), ("comedy film", "film")]
)
def test_a_head_word_is_a_parent(child, parent):
    assert edges({child: [1], parent: [2]}) == {(child, parent)}


@pytest.mark.parametrize(
    ("child", "other"),
    [
        ("小说家", "小说"),
        ("film director", "film"),
        ("副总统", "总统"),
        ("live action film", "action film"),
        ("小行星", "行星"),
    ],
)
def test_a_modifier_or_a_negated_head_is_not(child, other):
    assert (child, other) not in edges({child: [1], other: [2]})


def test_siblings_get_their_shared_head_as_a_new_parent():
    assert edges({"武侠小说": [1], "科幻小说": [2]}) == {("武侠小说", "小说"), ("科幻小说", "小说")}


def test_a_type_whose_members_another_has_is_its_subtype():
    found = edges({"poet": range(10), "writer": range(30), "singer": range(5, 100)})

    assert found == {("poet", "writer")}


@given(
    st.dictionaries(st.sampled_from(NAMES), st.builds(range, st.integers(0, 9), st.integers(0, 40)))
)
def test_the_hierarchy_has_no_cycle_and_no_shortcut(members):
    hierarchy = nx.DiGraph(list(edges(members)))

    assert nx.is_directed_acyclic_graph(hierarchy)
    assert set(nx.transitive_reduction(hierarchy).edges) == set(hierarchy.edges)
