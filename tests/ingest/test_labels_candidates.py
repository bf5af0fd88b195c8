"""The types that a page suggests for itself."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.ingest.labels import likely_root
from kg.ingest.labels.candidates import page_candidates
from kg.ingest.labels.taxonomy import taxonomy
from kg.ingest.page import Page


def suggested(title="某某", **fields):
    found = page_candidates(Page(title=title, **fields))
    return {c.name if c.new else sense for c in found for sense in c.senses or [None]}


@pytest.mark.parametrize(
    ("page", "wanted", "unwanted"),
    [
        ({"abstract": "某某是由演员甲执导的恐怖电影。"}, ["恐怖片"], ["演员"]),
        (
            {"abstract": "某某，1950年生于北京市，中国著名诗人、翻译家。"},
            ["诗人", "翻译家"],
            ["市"],
        ),
        ({"abstract": "某某，男，毕业于某某大学。现任某县县长。"}, ["县长"], ["大学"]),
        ({"abstract": "某某是一道以鸡蛋为材料，用水煮成的汤。"}, ["汤"], ["材料"]),
        ({"abstract": "某某是一部科幻动作片。"}, ["科幻片", "动作片"], []),
        ({"abstract": "某某是一条河流，发现者是一位探险家。"}, ["河流"], ["探险家"]),
        ({"abstract": "某某为木樨科某某属的植物。"}, ["植物"], []),
        ({"infobox": {"职业": ["歌手、演员"]}}, ["歌手", "演员"], []),
        ({"infobox": {"界": ["植物界"], "目": ["蔷薇目"], "科": ["兰科"]}}, ["兰科植物"], ["蔷薇"]),
        ({"tags": ["广东机场", "1950年出生", "安庆市", "王姓"]}, ["机场"], ["市", "姓氏"]),
        ({"template": "Infobox river"}, ["river"], []),
        ({"title": "石桥镇"}, ["镇"], ["桥"]),
        ({"title": "Lake Ys"}, ["lake"], []),
        ({"title": "X", "abstract": "X is a family of frogs found in Peru."}, ["frog"], []),
        ({"title": "X", "abstract": "X is the capital and largest city of Y."}, ["city"], []),
        (
            {"title": "X", "abstract": "X was a film and stage actor who loved a poet."},
            ["stage actor"],
            ["film", "poet"],
        ),
        (
            {"title": "X", "abstract": "X is a live action comedy film."},
            ["comedy film"],
            ["action film"],
        ),
        ({"title": "X", "abstract": "X is a fictional island."}, [], ["island"]),
        ({"title": "X", "tags": ["Rivers of Peru", "Naval war"]}, ["river"], ["war"]),
    ],
)
def test_candidates_are_about_the_subject(page, wanted, unwanted):
    found = suggested(**page)

    assert {taxonomy()[name] for name in wanted} <= found
    assert not {taxonomy()[name] for name in unwanted} & found


def test_a_character_has_the_marks_of_a_person_and_is_none():
    page = Page(
        title="某某",
        abstract="某某是小说《山海》中的人物。",
        infobox={"性别": ["男"], "国籍": ["中国"], "职业": ["教师"]},
    )

    assert likely_root(page) == "character"
    assert likely_root(Page(title="某某")) is None


PIECES = [
    *"（）《》、，。的是为一科片副 -İß",
    "现任",
    "小說",
    "植物",
    " is a ",
    " of ",
    "species",
    "and",
]
TEXT = st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=14).map("".join)


@given(TEXT, TEXT, TEXT)
def test_any_page_can_be_read_and_a_new_type_has_a_name(title, abstract, value):
    infobox = {name: [value] for name in ("职业", "类型", "界", "科", "Family", "Kingdom")}
    page = Page(title=title, abstract=abstract, infobox=infobox, tags=[value], template=value)

    assert all(c.name if c.new else c.senses for c in page_candidates(page))


def test_a_last_character_alone_does_not_decide_the_root():
    assert likely_root(Page(title="林小舟", infobox={"出生地": ["临江"]})) is None


def test_an_actors_roles_do_not_make_a_character():
    abstract = "某某，中国演员。某某是该剧的男主角。"

    assert (
        likely_root(Page(title="某某", abstract=abstract, infobox={"职业": ["演员"]})) == "person"
    )
