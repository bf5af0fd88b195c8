"""The bundled taxonomy's files."""

from collections import Counter

import pytest

from kg.ingest.labels.taxonomy import ROOTS, shared_ancestor, taxonomy
from kg.ingest.labels.text import spelling


def test_it_has_thousands_of_types_under_nine_roots_named_in_both_languages():
    categories = taxonomy().categories

    assert len(categories) > 2500
    assert [category.english[0] for category in categories if not category.parent] == list(ROOTS)
    assert all(category.chinese and category.english for category in categories)


def test_a_name_belongs_to_one_type():
    names = Counter(
        name for c in taxonomy().categories for name in set(map(spelling, (*c.chinese, *c.english)))
    )

    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize(
    ("child", "parent", "expected"),
    [
        ("大学", "学校", True),
        ("actor", "人物", True),
        ("寺", "temple", True),
        ("asteroid", "planet", False),
        ("live action film", "action film", False),
        ("熊猫", "猫", False),
        ("副总统", "总统", False),
    ],
)
def test_what_is_under_what(child, parent, expected):
    assert taxonomy()[child].is_under(taxonomy()[parent]) is expected


def test_the_shared_ancestor_overlooks_a_few_strays():
    counts = [(taxonomy()[name], n) for name, n in [("喜剧片", 5), ("战争片", 4), ("诗人", 1)]]

    assert shared_ancestor(counts, 0.75) is taxonomy()["电影"]
    assert shared_ancestor(counts, 0.95) is None
