import random
from importlib.resources import files

import pytest

from tests.extract.corpora import printed, write_lines

TOPICS = ("river", "band")
NAMES = [f"{a}{b}" for a in ("Ka", "Lo", "Mi", "Nu") for b in ("ra", "te", "von")]
ENTITIES = [
    *(
        {
            "entity": f"{name}_({topic})",
            "in_links": 10 + 5 * (topic == "river"),
            "links": [topic.title()],
        }
        for name in NAMES
        for topic in TOPICS
    ),
    *({"entity": topic.title(), "in_links": 100} for topic in TOPICS),
]


def documents(count, seed):
    chance = random.Random(seed)
    for number in range(count):
        name, topic = chance.choice(NAMES), chance.choice(TOPICS)
        text = f"{name} is a {topic.title()} says Zed {number}"
        candidates = chance.sample([f"{name}_({t})" for t in TOPICS], 2)
        start, last = len(name) + 6, text.index("Zed")
        mentions = [
            {"pos": [0, len(name)], "entity": f"{name}_({topic})", "candidates": candidates},
            {"pos": [start, start + len(topic)], "entity": topic.title(), "note": "kept"},
            {"pos": [last, last + 3], "entity": None, "candidates": ["Kara_(band)", "Unlisted"]},
        ]
        yield {"text": text, "mentions": mentions}


@pytest.mark.parametrize("model", ["coherence", "id3"])
def test_a_linker_beats_popularity_leaves_strangers_unlinked_and_ignores_the_candidates_order(
    kg, model
):
    train, test = write_lines(kg.folder / "train", documents(400, 0)), list(documents(30, 1))
    entities, folder = write_lines(kg.folder / "entities", ENTITIES), kg.folder / "m"
    kg(
        "link",
        "train",
        train,
        "--entities",
        entities,
        "--model",
        model,
        "--epochs",
        "2",
        "--output",
        folder,
    )

    scores = kg(
        "link", "evaluate", folder, write_lines(kg.folder / "test", test), "--format", "json"
    ).json["summary"]
    assert scores["accuracy"] > 0.9
    # id3 has no feature for how often a name had no match.
    assert model == "id3" or scores["unlinked_precision"] == scores["unlinked_recall"] == 1
    found = printed(kg("link", "predict", folder, kg.folder / "test"))
    assert found[0]["mentions"][1]["note"] == "kept"
    for mention in (mention for document in test for mention in document["mentions"]):
        mention.get("candidates", []).reverse()
        del mention["entity"]
    again = printed(kg("link", "predict", folder, write_lines(kg.folder / "test", test)))
    answers = [
        [(m["entity"], m["confidence"]) for d in run for m in d["mentions"]]
        for run in (found, again)
    ]
    assert answers[0] == answers[1]


def test_li_bai_is_the_poet_near_the_tang_and_the_song_near_its_singer(kg):
    kg("ingest", files("kg") / "sample" / "pages.jsonl")
    kg("link", "train", "--from-graph", "--output", kg.folder / "m")
    text = "唐代的李白喜欢月亮。昨晚李荣浩唱了李白。张三也在。"
    mentions = [{"pos": [3, 5]}, {"pos": [17, 19]}, {"pos": [20, 22]}]

    (found,) = printed(
        kg(
            "link",
            "predict",
            kg.folder / "m",
            write_lines(kg.folder / "d", [{"text": text, "mentions": mentions}]),
        )
    )

    poet, song, stranger = (mention["entity"] for mention in found["mentions"])
    assert ("诗人" in poet, "歌曲" in song, stranger) == (True, True, None)


@pytest.mark.parametrize(
    ("mention", "message"),
    [
        ({"pos": [2, 9]}, "outside the text"),
        ({"pos": [0, 1], "entity": "Nobody"}, "not among the entities"),
        ({}, "pos"),
    ],
)
def test_a_bad_mention_is_refused_with_its_line(kg, mention, message):
    train = write_lines(
        kg.folder / "train", [*documents(1, 0), {"text": "abc", "mentions": [mention]}]
    )

    error = kg(
        "link",
        "train",
        train,
        "--entities",
        write_lines(kg.folder / "e", ENTITIES),
        "-o",
        kg.folder / "m",
        status=1,
    ).err

    assert "train:2: " in error
    assert message in error
