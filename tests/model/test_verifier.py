"""Types from the pages' own words, with no labels."""

import pytest

from kg.core.arrays import from_arrays, to_arrays
from kg.ingest.page import Page
from kg.model.candidates.reading import read_page
from kg.model.candidates.stated import finest
from kg.model.candidates.verifier import Verifier


def lakes_and_poets(count):
    for n in range(count):
        yield Page(
            title=f"湖{n}号",
            abstract=f"湖{n}号是云南省的一个湖泊。",
            infobox={"平均水深": [f"{n}米"], "蓄水量": ["很大"]},
            tags=["学科"] * (n % 2),
        )
        yield Page(
            title=f"人{n}号",
            abstract=f"人{n}号，唐代诗人。",
            infobox={"诗风": ["豪放"], "存诗": [f"{n}首"]},
        )


@pytest.fixture(scope="module")
def verifier():
    pages = [
        *lakes_and_poets(40),
        *(Page(title=f"X{n}", abstract=f"X{n} is a crater lagoon in Peru.") for n in range(3)),
    ]
    fitted = Verifier.fit(list(map(read_page, pages)))
    return Verifier.restore(from_arrays(to_arrays(fitted.state())))


def types(verifier, **page):
    (findings,) = verifier([read_page(Page(**page))])
    return {finding.key for finding in finest([f for f in findings if f.confidence >= 0.7])}


def test_verified_pages_teach_it_those_that_state_no_type(verifier):
    assert types(verifier, title="甲", infobox={"平均水深": ["9米"], "蓄水量": ["很大"]}) == {
        "湖泊"
    }


def test_a_tag_that_is_a_topic_is_refused(verifier):
    assert types(verifier, title="甲", abstract="甲是一个湖泊。", tags=["学科"]) == {"湖泊"}
    assert "学科" not in types(verifier, title="甲", tags=["学科"])


def test_it_can_answer_none(verifier):
    assert types(verifier, title="Zq", infobox={"colour code": ["7"]}) == set()


def test_a_kind_that_the_corpus_lacks_is_still_read(verifier):
    assert types(verifier, title="Y", abstract="Y is a country in Africa.") == {"国家"}


def test_a_type_beyond_the_taxonomy_needs_several_pages_and_hangs_by_its_head(verifier):
    assert verifier.new_types["crater lagoon"] == "潟湖"
    assert types(verifier, title="Y", abstract="Y is a salt lagoon.") == {"潟湖"}


def test_a_disambiguation_page_gets_no_guess(verifier):
    page = {"title": "甲乙", "infobox": {"平均水深": ["9米"], "蓄水量": ["很大"]}}

    assert types(verifier, abstract="这是一个消歧义页。", **page) == set()
