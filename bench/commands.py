"""The seconds that each command and API call takes on a graph of generated pages.

    python -m bench.stages PAGES --home FOLDER
    python -m bench.commands FOLDER [--only NAME...] [--skip NAME...] [--no-calls NAME...]

Each runs once, the command first. So a command also pays for what is made when it is first needed,
and a look-up is then repeated. Pages and edits are added to the graph.
"""

import argparse
import subprocess
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mode
from typing import NamedTuple

import kg
from bench.encyclopedia import page_and_type, pages, write_pages
from bench.homes import seconds, start_kg
from kg.workspace.home import Home
from kg.workspace.workspace import Workspace

_ADDED, _FIRST_ADDED = 100, 100_000_000
_QUERY = "MATCH (e:Entity {name: '啊啊啊'})-[:HAS_VALUE]->(v) RETURN v.name"
_PAGES = "MATCH (e:Entity) RETURN count(e) AS pages"


class Task(NamedTuple):
    name: str
    command: list[object]
    call: Callable[[], object] | None
    is_lookup: bool = False


def tasks(graph: kg.Graph, folder: Path) -> Iterator[Task]:
    # A page with no seed, of the commonest type.
    drawn = list(map(page_and_type, range(500)))
    kind = mode(category.key for _, category in drawn)
    entity = next(
        page["title"]
        for page, category in drawn
        if category.key == kind
        and "（" not in page["title"]
        and "类型" not in page.get("infobox", ["类型"])
    )
    for name, command, call in [
        ("types ENTITY", ["types", entity], partial(graph.types, entity)),
        ("types", ["types"], graph.types),
        ("show", ["show", entity], partial(graph.show, entity)),
        ("members", ["members", kind], partial(graph.members, kind)),
        ("query", ["query", _QUERY], partial(graph.query, _QUERY)),
        ("walks", ["walks", entity], partial(graph.walks, entity)),
        ("paths", ["paths", entity, kind], partial(graph.paths, entity, kind)),
        ("explain ENTITY", ["explain", entity], partial(graph.explain, entity)),
        ("explain ENTITY TYPE", ["explain", entity, kind], partial(graph.explain, entity, kind)),
        ("classify", [], partial(graph.classify, list(pages(1, first=_FIRST_ADDED - 1)))),
        ("search", ["search", entity], partial(graph.search, entity)),
        ("similar", ["similar", entity], partial(graph.similar, entity)),
    ]:
        yield Task(name, command, call, is_lookup=True)
    yield Task("help", ["--help"], None)
    yield Task("sources", ["sources"], graph.sources)
    yield Task("evaluate", ["evaluate"], graph.evaluate)
    for name, suffix, call in [
        ("report", "html", graph.report),
        ("review sample", "xlsx", graph.review.sample),
        ("export types", "tsv", graph.export.types),
        ("export facts", "tsv", graph.export.facts),
        ("export pages", "jsonl", graph.export.pages),
        ("export embeddings", "txt", graph.export.embeddings),
        ("export pyg", "pt", graph.export.pyg),
    ]:
        files = [folder / f"{name} {side}.{suffix}" for side in ("command", "call")]
        option = [] if name == "review sample" else ["--output"]
        yield Task(name, [*name.split(), *option, files[0]], partial(call, files[1]))
    yield Task("predict --top", ["predict", "--top", 3], partial(graph.rank, 3))
    first = _FIRST_ADDED + int(graph.query(_PAGES).pages[0])
    added = [write_pages(folder / f"{n}", pages(_ADDED, first=first + n * _ADDED)) for n in (0, 1)]
    yield Task("ingest of 100 pages", ["ingest", added[0]], None)
    yield Task("predict --new", ["predict", "--new"], None)
    yield Task("ingest of 100 pages", [], partial(graph.ingest, added[1]))
    yield Task("predict --new", [], partial(graph.predict, new=True))
    yield Task("remove of 100 pages", ["remove", added[0]], partial(graph.remove, added[1]))
    edit = partial(graph.edit.type, entity, "人物")
    yield Task("edit type", ["edit", "type", entity, kind], edit)
    yield Task("edit list", ["edit", "list"], graph.edit.list)
    text = kg.SAMPLE.with_name("news.txt")
    extract = partial(graph.extract, text, write=False)
    yield Task("extract", ["extract", text, "--dry-run"], extract, is_lookup=True)
    backup = partial(graph.backup, folder / "call.backup")
    yield Task("db backup", ["db", "backup", folder / "command.backup"], backup)


def run_quietly(workspace: Workspace, command: list[object]) -> None:
    if start_kg(workspace, *command, stdout=subprocess.DEVNULL).wait():
        raise SystemExit(f"kg {command[0]} failed.")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("home", type=Path)
    parser.add_argument("--only", nargs="+")
    parser.add_argument("--skip", nargs="+", default=[])
    parser.add_argument("--no-calls", nargs="+", default=[], help="Time only their commands.")
    arguments = parser.parse_args()
    workspace = Workspace(Home(arguments.home))
    workspace.server.start()
    print("task\tcommand\tcommand again\tcall\tcall again", flush=True)
    with kg.open(arguments.home) as graph, tempfile.TemporaryDirectory() as folder:
        for name, command, call, is_lookup in tasks(graph, Path(folder)):
            if name in (arguments.only or [name]) and name not in arguments.skip:
                run = partial(run_quietly, workspace, command) if command else None
                call = None if name in arguments.no_calls else call
                works = (run, is_lookup and run, call, is_lookup and call)
                times = [f"{seconds(work):.2f}" if work else "" for work in works]
                print(name, *times, sep="\t", flush=True)


if __name__ == "__main__":
    main()
