"""The time and memory of each stage of `kg build`, on a generated encyclopedia.

    python -m bench.stages PAGES [--home FOLDER]

Memory is the most that kg, its workers, the importer and Neo4j had resident together, sampled four
times a second. It includes the snapshot's mapped pages.
"""

import argparse
import re
import subprocess
import sys
import threading
from contextlib import nullcontext, suppress
from pathlib import Path

import psutil

from bench.encyclopedia import page_and_type, pages, write_pages
from bench.homes import new_home, run_kg, seconds, start_kg
from bench.speed.growth import adding_seconds
from kg.workspace.home import Home
from kg.workspace.workspace import Workspace

_STAGE = re.compile(r"\[(\w+): ([\d.]+) s\]")
_GIB = 2**30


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


def report_accuracy(workspace: Workspace, count: int) -> tuple[str, str]:
    """Returns one of the predicted pairs."""
    drawn = (page_and_type(number, types=4000, seed=0) for number in range(count))
    hidden = {(page["title"], type_) for page, type_ in drawn if "types" not in page}
    rows = run_kg(workspace, "export", "types", "--source", "predicted").splitlines()[1:]
    written = {tuple(row.split("\t")[:2]) for row in rows}
    fine = {type_ for _, type_ in hidden}
    judged = {pair for pair in written if pair[1] in fine}
    right = len(judged & hidden)
    print(f"fine edges\t{len(judged)}")
    print(f"precision\t{right / len(judged):.3f}\nrecall\t{right / len(hidden):.3f}")
    return min(judged)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("pages", type=int)
    parser.add_argument("--home", type=Path, help="A new home, to keep the graph in.")
    arguments = parser.parse_args()
    with (
        nullcontext(Workspace(Home(arguments.home))) if arguments.home else new_home() as workspace
    ):
        workspace.home.create()
        source = write_pages(workspace.home.path.parent / "pages.jsonl", pages(arguments.pages))
        measure_build(workspace, source)
        files = (file for file in workspace.home.path.rglob("*") if file.is_file())
        print(f"GiB on disk\t{sum(file.stat().st_size for file in files) / _GIB:.1f}")
        entity, type_ = report_accuracy(workspace, arguments.pages)
        for command in (["types", entity], ["paths", entity, type_], ["explain", entity, type_]):
            print(f"kg {command[0]}\t{seconds(run_kg, workspace, *command):.1f}", flush=True)
        print(f"adding 100 pages\t{adding_seconds(workspace):.1f}")


if __name__ == "__main__":
    main()
