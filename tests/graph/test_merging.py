"""Which records become one entity. This needs no database."""

import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.ingest.load import clusters
from kg.ingest.load.plan import make_plan
from kg.ingest.load.records import new_record
from kg.ingest.page import Page, Redirect

PAINTER = "陈默（1950年－），北川人，山水画家，擅长青绿山水，任教于南湾美术学院。"
PAINTER_AGAIN = "陈默，男，1950年生，画家，南湾美术学院教授，以青绿山水闻名。"


def entities(*sources):
    records = [new_record(f"s{n}", item) for n, items in enumerate(sources) for item in items]
    return make_plan([], records).entities


def page(abstract="", title="陈默", **fields):
    infobox = {name: [value] for name, value in fields.pop("facts", {}).items()}
    return Page(title=title, abstract=abstract, infobox=infobox, **fields)


@pytest.mark.parametrize(
    "first, second",
    [
        ([page(PAINTER)], [page(PAINTER_AGAIN, "陳默（画家）")]),
        ([page(PAINTER, aliases=["陈静之"])], [page(PAINTER_AGAIN, "陈静之")]),
        ([page(PAINTER), Redirect(title="陈静之", target="陈默")], [page(PAINTER_AGAIN, "陈静之")]),
        (
            [page(facts={"生日": "1950", "身高": "170"})],
            [page(facts={"生日": "1950", "身高": "171"})],
        ),
        (
            [page("Ida Moor (born 1950) is a Welsh landscape painter.", "Ida Moor")],
            [page("Ida Moor is a painter of Welsh landscape scenes.", "Ida Moor (painter)")],
        ),
    ],
    ids=["text", "alias", "redirect", "facts", "english"],
)
def test_two_sources_on_one_thing_give_one_entity(first, second):
    (entity,) = entities(first, second)

    assert len(entity.sources) == 2


@pytest.mark.parametrize(
    "one, other",
    [
        (page(PAINTER), page(PAINTER.replace("1950", "1988"))),
        (page(PAINTER), page("陈默，足球运动员，司职守门员，效力于西岭队。")),
        (page(PAINTER), page("《陈默》是一部讲述山水画家的电影。")),
        (page(facts={"性别": "男", "职业": "画家"}), page(facts={"性别": "男", "职业": "律师"})),
        (
            page(title="陈默（画家）", facts={"a": "1"}),
            page(title="陈默（律师）", facts={"b": "2"}),
        ),
        (
            page(PAINTER, url="https://b.example/item/陈默/1"),
            page(PAINTER, url="https://b.example/item/陈默/2"),
        ),
    ],
    ids=["birth", "text", "root", "facts", "labels", "numbered by the site"],
)
def test_namesakes_stay_apart(one, other):
    assert len(entities([one], [other])) == 2


def test_a_record_that_may_be_either_of_two_namesakes_joins_neither():
    two = [page(facts={"职业": "画家"}), page(facts={"职业": "律师"})]

    assert len(entities(two, [page(facts={"身高": "170"})])) == 3
    assert len(entities(two, [page(types=["名人"])])) == 3


def test_2000_namesakes_are_paired_with_a_few_comparisons_each(monkeypatch):
    def people(attribute):
        return [
            page(
                "陈默，运动员。", facts={"注册号": f"A{n:04}", "队": f"{n % 9}队", attribute: "有"}
            )
            for n in range(2000)
        ]

    compared, likeness = [], clusters.likeness
    monkeypatch.setattr(clusters, "likeness", lambda *pair: compared.append(1) or likeness(*pair))
    found = entities(people("甲"), people("乙"))

    assert [len({tuple(r.page.infobox["注册号"]) for r in e.records}) for e in found] == [1] * 2000
    assert len(compared) <= 3 * 4000


PAGES = st.builds(
    page,
    st.sampled_from(["", PAINTER, PAINTER_AGAIN]),
    st.sampled_from(["陈默", "陈默（画家）", "陈静之"]),
    facts=st.dictionaries(st.sampled_from("ab"), st.sampled_from("xy")),
    aliases=st.lists(st.just("陈默"), max_size=1),
)


@given(st.lists(st.lists(PAGES, max_size=3), max_size=4), st.integers())
def test_the_order_of_records_does_not_matter_and_no_fact_is_lost(sources, seed):
    def outcome(sources):
        return {e.id: (e.properties(), e.facts()) for e in entities(*sources)}

    found = outcome(sources)

    assert outcome([random.Random(seed).sample(pages, len(pages)) for pages in sources]) == found
    assert {(fact.attribute, fact.text) for _, facts in found.values() for fact in facts} == {
        (name, *values) for pages in sources for p in pages for name, values in p.infobox.items()
    }
