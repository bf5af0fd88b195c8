import re
import shlex
from pathlib import Path

from typer.main import get_command

from kg.cli.main import app

ROOT = Path(__file__).parent.parent
PAGES = [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]


def examples(language):
    pattern = re.compile(f"```{language}\n(.*?)```", re.DOTALL)
    found = [example for page in PAGES for example in pattern.findall(page.read_text("utf-8"))]
    assert found
    return found


def test_the_tutorial_and_then_the_queries_and_the_ontology_in_the_docs_work(kg, monkeypatch):
    monkeypatch.chdir(kg.folder)
    tutorial = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
    for command in re.findall("^    kg (.*)", tutorial, re.MULTILINE):
        kg(*shlex.split(command))

    for query in examples("cypher"):
        assert kg("query", query, "--format", "json").json, query
    for ontology in examples("yaml"):
        (kg.folder / "ontology.yaml").write_text(ontology, "utf-8")
        kg("ontology", kg.folder / "ontology.yaml")
    assert "李白" in kg("members", "人物").out


def test_links_lead_to_pages_and_headings():
    for page in PAGES:
        for name, anchor in re.findall(
            r"\]\(([\w./]+\.md)(?:#([\w-]+))?\)", page.read_text("utf-8")
        ):
            text = (page.parent / name).read_text("utf-8").lower()
            assert f"# {anchor.replace('-', ' ')}" in text, f"{page.name}: {name}#{anchor}"


def test_every_command_is_listed():
    listed = (ROOT / "docs" / "commands.md").read_text("utf-8")

    assert [name for name in get_command(app).commands if f"`kg {name}`" not in listed] == []
