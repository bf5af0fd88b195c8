import datetime
import logging
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import kg as library
from kg import KgError

BOOKS = pd.DataFrame(
    {"书名": ["青叶记", "白沙集"], "作者": ["林青", "白沙"], "types": [["小说"], ["诗集"]]}
)
ROOT = Path(__file__).parents[2]


def python(folder, script, **variables):
    (folder / "script.py").write_text(script, "utf-8")
    environment = os.environ | {"PYTHONPATH": str(ROOT)} | variables
    done = subprocess.run(
        [sys.executable, "script.py"], cwd=folder, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done


def test_a_frame_is_one_source_in_any_order_and_a_named_one_can_be_updated(api, kg):
    assert api.ingest(BOOKS).new == 2
    assert api.ingest(BOOKS[::-1]).unchanged == 2
    api.ingest([{"title": "山海"}])
    unnamed = api.sources().source.tolist()
    assert [name.split("-")[0] for name in unnamed] == ["DataFrame", "records"]

    for name in unnamed:
        api.remove(name)
    api.ingest(BOOKS, name="books")
    api.ingest(BOOKS[:1].assign(作者="何青"), name="books", sync=True)

    assert api.sources().values.tolist() == [["books", 1, 0]]
    assert kg.facts("青叶记") == [["作者=何青"]]
    for words in (["types", "青叶记"], ["types"], ["members", "小说"], ["search", "青叶"]):
        shown = kg(*words, "--format", "json").json
        assert getattr(api, words[0])(*words[1:]).to_dict("records") == shown != []


def test_queries_take_and_give_pythons_own_values(api):
    api.ingest(BOOKS)

    found = api.query(
        "UNWIND $rows AS row MATCH (e:Entity {name: row.书名}) "
        "RETURN e.name AS name, $n + $self AS n, [date('2020-02-29')] AS days",
        rows=BOOKS[:1],
        n=np.int64(1),
        self=2,
    )

    assert found.values.tolist() == [["青叶记", 3, [datetime.date(2020, 2, 29)]]]
    assert list(api.query("MATCH (e:Entity {name: '无'}) RETURN e.name AS name")) == ["name"]
    with pytest.raises(KgError, match="read-only"):
        api.query("CREATE (:Entity)")


def test_bad_input_names_its_cause_and_changes_nothing(api, kg):
    api.ingest(BOOKS)
    before, table = kg.contents(), pd.DataFrame({"entity": ["青叶记", "无"], "type": "小说"})

    for call, message in [
        (lambda: api.build(), "at least one source"),
        (lambda: api.build(BOOKS, precision=90), "precision.*less than or equal to 1"),
        (lambda: api.build(BOOKS, model="svm"), "model.*'stacked'"),
        (lambda: api.build(BOOKS, precison=0.8), "precison"),
        (lambda: api.ingest(BOOKS, "missing.csv"), "missing.csv does not exist"),
        (lambda: api.ingest(""), "path is empty"),
        (lambda: api.ingest(7), "not int"),
        (lambda: api.ingest(BOOKS[:0]), "No pages found"),
        (lambda: api.types(7), "argument entity"),
        (lambda: api.classify(BOOKS), "no trained model"),
        (lambda: api.ontology({"subtypes": {"a": ["b"], "b": ["a"]}}), "^ontology has a cycle"),
        (lambda: api.edit.import_types(table), "^DataFrame:3: No entity is named 无"),
        (lambda: api.compare("missing.tsv"), "missing.tsv"),
        (lambda: api.extract(str(library.SAMPLE)), r"give Path\("),
        (lambda: api.backup("graph.kgbackup"), "for the local server"),
        (lambda: library.open(kg.home, uri=kg.uri, password="wrong").types(), "refused the user"),
        (lambda: library.open(kg.home, password="secret"), "Give that too"),
    ]:
        with pytest.raises(KgError, match=message):
            call()

    assert kg.contents() == before
    api.close()
    with pytest.raises(KgError, match="closed"):
        api.types()


def test_messages_are_logged_unless_verbose(caplog, capsys):
    records = [{"title": "青叶记"}, {"abstract": "No title."}]

    with caplog.at_level(logging.WARNING):
        assert library.read(records) == records[:1]
        assert library.read(records[:1]) == records[:1]
    assert [(r.name, r.message[:19]) for r in caplog.records] == [
        ("kg", "Rejected records[1]"),
        ("kg", "records: 1 pages re"),
    ]
    assert capsys.readouterr() == ("", "")

    library.read(records[:1], verbose=True)
    assert "1 pages read" in capsys.readouterr().err


def test_importing_kg_and_its_commands_imports_nothing_heavy(tmp_path):
    script = """
import sys
import kg
assert not {"numpy", "neo4j", "pydantic"} & sys.modules.keys()
import kg.cli.main
assert not {"torch", "sklearn", "scipy", "numba", "lightgbm", "kg.api"} & sys.modules.keys()
assert kg.open and "torch" not in sys.modules
"""
    python(tmp_path, script)


def test_a_script_needs_no_guard_and_its_process_is_left_as_it_was(kg):
    script = """
import csv, gc, logging, multiprocessing, os, random, signal, sys
import joblib, numpy, torch
import rich.style  # which draws a random number on import
import kg
from tests.encyclopedia import encyclopedia

def state():
    loggers = map(logging.getLogger, (None, "kg", "neo4j"))
    return (
        [(logger.level, logger.handlers[:], logger.propagate) for logger in loggers],
        logging.root.manager.disable, csv.field_size_limit(), gc.get_threshold(), os.getcwd(),
        signal.getsignal(signal.SIGINT), multiprocessing.get_start_method(allow_none=True),
        random.getstate(), numpy.random.get_state()[1].tolist(), torch.get_rng_state().tolist(),
        torch.get_num_threads(), torch.is_grad_enabled(),
    )

print("started")
joblib.cpu_count = lambda: 2
before = state()
with open("many.csv", "w") as file:
    file.writelines(["title,size\\n", *(f'"page {n}",{n}\\n' for n in range(7000))])
print(len(kg.read("many.csv")))
with kg.open() as graph:
    print(graph.ingest(encyclopedia(60)[0]).new)
    graph.embed(walks=1)
assert [n for n, (old, new) in enumerate(zip(before, state())) if old != new] == []
"""
    done = python(kg.folder, script, KG_NEO4J_URI=kg.uri)

    assert (done.stdout.split(), done.stderr) == (["started", "7000", "60"], "")
