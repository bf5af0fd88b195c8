import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.core.snapshot import empty_snapshot
from kg.extract.distant.knowledge import Knowledge
from kg.extract.distant.readings import Reader
from kg.extract.facts.kinds import Kind
from kg.extract.facts.subjects import subject_slot
from kg.extract.ner.corpus import LONGEST_SENTENCE
from kg.extract.reading.common_nouns import is_common_noun
from kg.extract.reading.findings import Literal
from kg.extract.reading.reader import TextReader
from kg.extract.relations.settings import RelationSettings
from kg.extract.text import unit_for
from kg.pipelines.text.extract import Extraction, extract_texts
from kg.pipelines.text.relations import load_relations, train_relations
from kg.workspace.home import Home
from kg.workspace.workspace import Workspace
from tests.extract.corpora import printed, stated_facts, write_lines


@pytest.fixture(scope="module")
def model(tmp_path_factory):
    folder = tmp_path_factory.mktemp("facts")
    train = write_lines(folder / "train", stated_facts(300))
    train_relations(RelationSettings(model="facts"), train, folder / "model")
    return folder / "model"


@pytest.fixture(scope="module")
def read(model):
    snapshot, facts = empty_snapshot(), load_relations(model)
    nothing = Reader(Knowledge(snapshot, {}, snapshot.labels))
    return TextReader(graph=nothing, facts=lambda _: facts, precision=0.8)


def triples(found):
    return {(fact.head.name, fact.relation, fact.tail.name) for fact in found.facts}


def test_both_ends_are_found_and_a_date_is_no_entity(read):
    found = read("《湖月星记》由吴丽娟执导，郑杰强主演。孙军伟，1931年7月生于杭州。")

    assert triples(found) == {
        ("湖月星记", "导演", "吴丽娟"),
        ("湖月星记", "主演", "郑杰强"),
        ("孙军伟", "出生日期", "1931年7月"),
        ("孙军伟", "出生地", "杭州"),
    }
    assert [fact.tail.name for fact in found.facts if isinstance(fact.tail, Literal)] == [
        "1931年7月"
    ]


@pytest.mark.parametrize(
    ("text", "subject"),
    [
        ("《湖月星记》是吴丽娟创作的小说。她1931年7月生于杭州。", "吴丽娟"),
        ("《湖月星记》是吴丽娟创作的小说。\n她1931年7月生于杭州。", None),
        ("《湖月星记》由吴丽娟执导，郑杰强主演。他1931年7月生于杭州。", None),
        ("孙军伟，1950年1月生于北京。1931年7月生于杭州。", "孙军伟"),
    ],
)
def test_a_sentence_takes_its_paragraphs_subject_where_that_is_clear(read, text, subject):
    heads = [fact.head for fact in read(text).facts if fact.tail.name == "杭州"]

    assert [text[slice(*head.pos)] for head in heads] == [subject] * bool(subject)


@pytest.mark.parametrize(
    ("sentence", "filled"),
    [
        ("该片由某人执导", "X由某人执导"),
        ("1990年，他毕业了", "1990年，X毕业了"),
        ("毕业于某校", "X毕业于某校"),
        ("The film stars Ann Lee.", "X stars Ann Lee."),
        ("他们毕业了", None),
        ("电影《甲》上映了", None),
        ("毕业后，李明芳去了北京", None),
        ("Italy won.", None),
    ],
)
def test_where_a_subject_is_left_out(sentence, filled):
    slot = subject_slot(sentence, unit_for([sentence]))

    assert (slot and slot.filled(sentence, "X")) == filled


PIECES = [
    "吴丽娟",
    "《湖月星记》",
    "由",
    "执导",
    "生于",
    "杭州",
    "1931年",
    "她",
    "该片",
    *"，。\n 《》😀İ.a",
]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES), max_size=30).map("".join) | st.text(max_size=30))
def test_findings_index_any_text_and_mentions_never_overlap(read, text):
    found = read(text)

    ends = [end for fact in found.facts for end in (fact.head, fact.tail)]
    assert all(text[slice(*end.pos)] == end.name != "" for end in [*ends, *found.mentions])
    assert all(end in found.mentions for end in ends if not isinstance(end, Literal))
    edges = [edge for mention in found.mentions for edge in mention.pos]
    assert edges == sorted(edges)


def test_a_text_with_no_full_stop_is_read_in_windows(read):
    found = read("".join(record["text"][:-1] + "，" for record in stated_facts(100, seed=2)))

    assert found.facts
    assert (
        max(end - start for start, end in (m.sentence for m in found.mentions)) <= LONGEST_SENTENCE
    )


@pytest.mark.parametrize(
    ("name", "kind", "common"),
    [
        ("足球运动员", Kind.PERSON, True),
        ("中国足球运动员", Kind.PERSON, True),
        ("大学学历", Kind.ORGANIZATION, True),
        ("天空", Kind.NAME, True),
        ("地震出版社", Kind.ORGANIZATION, False),
        ("李明芳", Kind.PERSON, False),
    ],
)
def test_a_common_noun_is_no_name_even_in_a_fact(name, kind, common):
    assert is_common_noun(name, kind, vouched=True) == common


def test_the_commands_learn_whole_facts_with_an_encoder(kg, tiny_bert):
    train, folder = write_lines(kg.folder / "train", stated_facts(120)), kg.folder / "m"
    test = write_lines(kg.folder / "test", stated_facts(30, seed=1))
    few = write_lines(kg.folder / "few", stated_facts(5))
    assert "Too few sentences" in kg("relations", "train", few, "-o", folder, status=1).err

    kg("relations", "train", train, "--encoder", tiny_bert, "--epochs", "2", "-o", folder)

    assert (
        kg("relations", "evaluate", folder, test, "--format", "json").json["summary"]["f1"] > 0.85
    )
    texts = [{"text": "《湖月星记》是吴丽娟创作的小说", "id": 3}, {"text": ""}]
    found, empty = printed(kg("relations", "predict", folder, write_lines(test, texts)))
    assert [fact["object"] for fact in found["spo_list"]] == ["吴丽娟"]
    assert (found["id"], empty["spo_list"]) == (3, [])


PAGES = [
    {
        "title": "李明",
        "abstract": "李明，中国演员。",
        "infobox": {"出生日期": ["1980年"], "别名": ["哥哥"]},
    },
    {"title": "功夫", "abstract": "《功夫》是一部喜剧电影。"},
    {"title": "天空", "abstract": "天空是地球周围的空间。"},
    {"title": "在一起", "abstract": "《在一起》是一张音乐专辑。"},
    {"title": "王小芳（歌手）", "abstract": "王小芳，中国歌手，唱过许多民歌。"},
    {"title": "王小芳（中国歌手）", "abstract": "王小芳，中国歌手，唱过许多民歌和儿歌。"},
    *(
        {"title": f"旧片{number}", "infobox": {"主演": [name]}}
        for number, name in enumerate(["郑杰强", "周伟明", "吴敏华", "钱军强"])
    ),
]


def test_a_known_name_counts_only_where_it_stands_for_its_page(kg, model):
    kg.ingest(PAGES)
    text = (
        "李明芳看了《功夫2》，也看了《功夫》。\n哥哥和他们在一起看天空。\n李明，1931年7月生于杭州。\n"
        "李明也来了。\n王小芳也来了。"
    )

    found = extract_texts(
        Workspace(Home(kg.home), kg.uri), {"a": text}, Extraction(relations=model, dry_run=True)
    )

    linked = [(row.start, row.entity) for row in found if row.new is False]
    assert linked == [
        (text.index("功夫》"), "功夫"),
        (text.index("李明也来"), "李明"),
        (text.index("王小芳"), "王小芳（中国歌手）"),
    ]
    assert {"功夫2", "李明"} <= {row.entity for row in found if row.new}


def test_namesakes_stay_apart_unless_their_facts_agree(kg, model):
    kg.ingest(PAGES)
    before = kg.contents()
    texts = {
        "a": "孙军伟，1931年7月生于杭州。\n《湖月星记》由吴丽娟执导，郑杰强主演。",
        "b": "孙军伟，1975年2月生于杭州。",
        "c": "孙军伟，1931年7月生于杭州。",
    }
    for name, text in texts.items():
        (kg.folder / name).write_text(text, "utf-8")
    files = [kg.folder / name for name in texts]

    kg("extract", *files, "--relations", model)

    people = kg.cypher(
        "MATCH (d)-[:MENTIONS]->(e {name: '孙军伟'})-[:RELATED]->(born:Literal) "
        "RETURN born.date.year, e.kg_id, collect(DISTINCT d.name)"
    )
    assert sorted((year, sorted(names)) for year, _, names in people) == [
        (1931, ["a", "c"]),
        (1975, ["b"]),
    ]
    assert kg.edges("REFERS_TO") == {("郑杰强", "郑杰强")}
    assert {("孙军伟", "人物"), ("杭州", "地点")} <= kg.is_a("predicted")
    written = kg.contents()
    kg("extract", *files, "--relations", model)
    assert kg.contents() == written
    kg("extract", "--remove", *files)
    assert kg.contents() == before
