import shutil

import pytest

from kg.cli.main import main
from kg.pipelines.graph import load
from kg.workspace.home import Home
from kg.workspace.server.local import LocalServer
from kg.workspace.server.store import Store
from kg.workspace.workspace import Workspace
from tests.command_line import Kg
from tests.encyclopedia import encyclopedia

ODD_TEXTS = [
    'a"b""c',
    "a\\",
    '\\"x',
    "a\nb",
    "a\rb",
    "a,b;c",
    "a\0b",
    "a\x1fb",
    "😀",
    "\ufeffa",
    "'",
]
AWKWARD = [
    *(
        {
            "title": f"{text} {n}",
            "abstract": f"<{text}>",
            "infobox": {f"x{text}y": [text + "。"], "作者": ["Work 1"]},
            "links": {"作者": {"Work 1": "Work 2"}},
            "tags": [text, "b"],
            "aliases": [f"also {text}"],
        }
        for n, text in enumerate(ODD_TEXTS)
    ),
    *(
        {"title": f"书{n}（小说）", "infobox": {"类型": ["武侠"]}, "tags": ["武侠小说"]}
        for n in range(3)
    ),
    {"title": "twice", "url": "https://example.org/1", "infobox": {"old": ["gone"]}},
    {"title": "twice", "url": "https://example.org/1", "infobox": {"new": ["kept"]}},
    {"title": "张伟", "infobox": {"a": ["1"]}, "aliases": ["小张"]},
    {"title": "张伟", "infobox": {"a": ["2"]}, "aliases": ["小张"]},
    {
        "title": "秦",
        "infobox": {
            "成立日期": ["公元前221年", "1971年3月"],
            "面积": ["2.5万平方公里"],
            "别称": ["嬴秦"],
        },
    },
    {"title": "W1", "redirect": "Work 1"},
]


class Killed(Exception):
    pass


def test_the_importer_gives_the_graph_that_transactions_give_even_if_killed_in_the_swap(
    kg, tmp_path, monkeypatch, capsys
):
    pages = encyclopedia(60)[0]
    more = {"title": pages[1]["title"], "infobox": {"shelf": ["9"]}}
    second = [pages[0], more, {"title": "more"}]
    sources = [kg.write(pages + AWKWARD), kg.write(second, "second.jsonl")]
    kg("ingest", *sources)
    monkeypatch.setattr(load, "IMPORT_FROM_PAGES", 50)
    home = tmp_path / "imported"
    local = LocalServer(Home(home))

    def ingest():
        with pytest.raises(SystemExit, match=r"^0$"):
            main(["--home", str(home), "ingest", *map(str, sources)])
        return capsys.readouterr().err

    def half_a_swap(store):
        monkeypatch.setattr(Store, "finish_swap", finish_swap)
        shutil.rmtree(local.folder / "data" / "databases" / "neo4j")
        raise Killed

    finish_swap = Store.finish_swap
    try:
        local.start()
        with Kg(local, tmp_path, None) as other:
            other.cypher("CREATE (:Mine)")
            assert not Workspace(Home(home)).has_blank_server()
            other.wipe()
        monkeypatch.setattr(Store, "finish_swap", half_a_swap)
        with pytest.raises(Killed):
            ingest()
        assert "Importing 78 pages" in capsys.readouterr().err

        assert " 0 changed, 7" in ingest()
        with Kg(local, tmp_path, None) as imported:
            assert imported.contents() == kg.contents()
            # Other tests leave search indexes on the shared server.
            indexes = "SHOW RANGE INDEXES YIELD name, state"
            assert sorted(imported.cypher(indexes)) == sorted(kg.cypher(indexes))
    finally:
        local.stop()
