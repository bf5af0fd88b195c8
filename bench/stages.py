"""The time and memory of each stage of `kg build`, on a generated encyclopedia or on a source.

    python -m bench.stages PAGES [--home FOLDER]
    python -m bench.stages SOURCE

Memory is the most that kg, its workers, the importer and Neo4j had resident together, sampled four
times a second. It includes the snapshot's mapped pages.
"""

import argparse
import re
import subprocess
import sys
import tempfile
import threading
from contextlib import nullcontext, suppress
from pathlib import Path

import psutil

from bench.encyclopedia import page_and_type, pages, write_pages
from bench.homes import new_home, seconds, start_kg
from kg.ingest.labels.taxonomy import taxonomy
from kg.workspace.home import Home
from kg.workspace.workspace import Workspace

_STAGE = re.compile(r"\[(\w+): ([\d.]+) s\]")
_GIB = 2**30
_PAGES_JUDGED = 10_000
_EDGES = """UNWIND $titles AS title MATCH (:Entity {title: title})-[edge:IS_A]->(t)
RETURN title, t.category, edge.source"""


def resident_bytes(build: psutil.Process) -> int:
    total = 0
    with suppress(psutil.Error):
        for process in [build, *build.children(recursive=True)]:
            with suppress(psutil.Error):
                total += process.memory_info().rss
    return total


def measure_build(workspace: Workspace, source: Path) -> None:
    build = start_kg(workspace, "build", source, stderr=subprocess.PIPE, stdout=subprocess.DEVNULL)
    process, samples, done = psutil.Process(build.pid), [0], threading.Event()

    def sample() -> None:
        while not done.wait(0.25):
            samples.append(resident_bytes(process))

    threading.Thread(target=sample).start()
    print("stage\tseconds\tGiB", flush=True)
    for line in build.stderr:
        sys.stderr.write(line)
        if stage := _STAGE.search(line):
            print(stage[1], stage[2], f"{max(samples) / _GIB:.1f}", sep="\t", flush=True)
            samples[:] = [resident_bytes(process)]
    done.set()
    if build.wait():
        sys.exit("The build failed.")


def report_accuracy(workspace: Workspace, count: int) -> None:
    """Of the predicted edges of the first pages. A supertype of the true type is right too."""
    drawn = (page_and_type(number) for number in range(min(count, _PAGES_JUDGED)))
    truth = {page["title"]: category for page, category in drawn}
    with workspace.graph() as graph, graph.read_only(_EDGES, {"titles": list(truth)}) as result:
        edges = [(title, taxonomy().find(key or ""), source) for title, key, source in result]
    right = [
        found in truth[title].lineage for title, found, source in edges if source == "predicted"
    ]
    exact = {title for title, found, _ in edges if found is truth[title]}
    print(f"precision\t{sum(right) / len(right):.3f}\nexact\t{len(exact) / len(truth):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("pages", help="A number of pages to generate, or a source.")
    parser.add_argument("--home", type=Path, help="A new home, to keep the graph in.")
    arguments = parser.parse_args()
    count, source = int(arguments.pages) if arguments.pages.isdigit() else 0, Path(arguments.pages)
    with (
        nullcontext(Workspace(Home(arguments.home))) if arguments.home else new_home() as workspace,
        tempfile.TemporaryDirectory() as folder,
    ):
        if count:
            source = write_pages(Path(folder, "pages.jsonl"), pages(count))
        print(f"seconds in all\t{seconds(measure_build, workspace, source):.0f}")
        files = (file for file in workspace.home.path.rglob("*") if file.is_file())
        print(f"GiB on disk\t{sum(file.stat().st_size for file in files) / _GIB:.1f}")
        if count:
            report_accuracy(workspace, count)


if __name__ == "__main__":
    main()
