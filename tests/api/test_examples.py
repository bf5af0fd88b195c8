"""Every example that the API's docstrings, its page and its notebook give."""

import doctest
import inspect
import re
from pathlib import Path

import nbclient
import nbformat
import pandas as pd
import psutil

import kg as library
from kg.workspace.home import Home
from kg.workspace.server.local import LocalServer

ROOT = Path(__file__).parents[2]
# The examples share one graph, so each comes after those that it builds on.
ORDER = """
    read build open types show tree members explain query search walks paths rank classify
    evaluate compare report review.sample review.import_votes export.types export.facts export.pages
    embed similar export.embeddings export.pyg train predict ingest sources remove ontology
    edit.type edit.import_types edit.merge edit.split edit.rename edit.delete edit.list edit.undo
    extract documents remove_documents backup restore close
""".split()  # noqa: SIM905


def public_functions(graph):
    owners = {"": graph, "edit.": graph.edit, "review.": graph.review, "export.": graph.export}
    return {"open": library.open, "read": library.read} | {
        prefix + name: method
        for prefix, owner in owners.items()
        for name, method in inspect.getmembers(type(owner), inspect.isfunction)
        if not name.startswith("_")
    }


def test_docstrings_on_a_local_server_that_stops_with_the_block(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    server, failures = LocalServer(Home(tmp_path / "my-graph")), []
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS)
    with library.open("my-graph") as graph:
        functions = public_functions(graph)
        assert sorted(functions) == sorted(ORDER)
        for name in ORDER:
            names = {"kg": library, "pd": pd, "Path": Path, "graph": graph}
            text = inspect.getdoc(functions[name])
            examples = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
            assert runner.run(examples, out=failures.append).attempted, name
            if name == "build":
                first = server.status().pid
            if name == "open":
                assert server.status().pid == first, "only the graph that started it may stop it"
        assert not failures, "".join(failures)
        last = psutil.Process(server.status().pid)

    assert server.status() is None
    assert not last.is_running() or last.status() == psutil.STATUS_ZOMBIE
    assert [*Path("copy/runs").iterdir()]
    assert capsys.readouterr() == ("", "")


def test_the_notebook_and_then_the_manual(kg, monkeypatch):
    monkeypatch.setenv("KG_NEO4J_URI", kg.uri)
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    monkeypatch.chdir(kg.folder)
    notebook = nbformat.read(ROOT / "examples" / "typing.ipynb", as_version=4)

    nbclient.execute(notebook, cwd=kg.folder, kernel_name="python3", timeout=600)

    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    printed = [output.text for output in outputs if output.output_type == "stream"]
    # PyTorch Geometric's import warns in a Jupyter that has no widgets.
    assert [text for text in printed if "IProgress not found" not in text] == []
    tables = [output.get("data", {}).get("text/html", "") for output in outputs]
    assert any("青叶剑" in table and "武侠小说" in table for table in tables)

    manual = (ROOT / "docs" / "python.md").read_text("utf-8")
    blocks = re.findall("```python\n(.*?)```", manual, re.DOTALL)
    assert len(blocks) > 3
    names = {}
    for block in blocks:
        exec(block, names)
    assert ("寒江录", "武侠小说") in kg.is_a("review")
