"""Measure the readers on archives of real pages: python bench/readers.py FOLDER

FOLDER holds one archive or sub-folder for each source. Infobox rows are counted again here with
regular expressions and the standard library alone, sharing no code with the readers. A row is
found if the page read from the same file has an attribute with the same letters and digits.
"""

import argparse
import bz2
import csv
import gzip
import html
import io
import json
import re
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from shutil import unpack_archive

from kg.ingest.page import Page
from kg.ingest.sources import read_source

Row = tuple[str, str]  # the page's title, or "" in a file of one page; the attribute

HTML_ROWS = [
    r'<dt class="basicInfo[^>]*>(.*?)</dt>\s*<dd[^>]*>(.*?)</dd>',
    r"<td>\s*<strong>([^<]*：)</strong>(.*?)</td>",
]
TABLE_ROW = r"<tr[^>]*>\s*<t[hd]\b[^>]*>((?:(?!</?t[rhd]\b).)*)</t[hd]>\s*<td[^>]*>(.*?)</td>"
NO_FACT = re.compile(
    r"image|logo|caption|\balt\b|_alt|map|size|width|signature|style|colou?r|footnote|_ref|embed"
    r"|immagine|didascalia|\.(?:jpe?g|png|svg|gif|ogg)",
    re.IGNORECASE,
)
LEFTOVER = re.compile(
    r"\{\{|\}\}|\[\[|\]\]|</?[a-z]+\b[^<>]*>|'''|&[a-z]+;|&#\d+;|mw-parser-output"
    r"|\[\s*(?:\d{1,3}(?:-\d+)?|[a-z*]|[注註] ?\d+|note \d+|citation needed)\s*\]"
)


def letters(markup: str) -> str:
    markup = re.sub(r"(?s)<(sup|style|ref)\b[^>]*(?<!/)>.*?</\1>|<!--.*?-->", "", markup)
    return re.sub(r"\[[^\[\]]{1,6}\](?!\])|[\W_]", "", html.unescape(re.sub("<[^>]*>", "", markup)))


def html_rows(text: str) -> Iterator[Row]:
    patterns = HTML_ROWS
    if box := re.search(r'(?s)<table[^>]*class="infobox.*?(?:</table>\s*<p>|\Z)', text):
        text, patterns = box[0], [TABLE_ROW]
    for pattern in patterns:
        for name, value in re.findall(pattern, text, re.DOTALL):
            if letters(name) and letters(value):
                yield "", name


def wikitext_rows(title: str, text: str) -> Iterator[Row]:
    """The `| name = value` lines of the first template called Infobox or Taxobox."""
    text = re.sub(r"(?s)<!--.*?-->|<ref[^>]*/>|<ref.*?</ref>", "", text)
    box = re.search(r"(?i)\{\{\s*(?:infobox|taxobox|tassobox)", text)
    depth = 0
    for line in text[box.start() :].splitlines() if box else []:
        row = re.match(r"\s*\|\s*([^=|{}]+?)\s*=([^|]*)", line)
        if row and depth == 1 and letters(row[2]) and not NO_FACT.search(row[0]):
            yield title, row[1]
        depth += line.count("{{") - line.count("}}")
        if depth <= 0:
            return


def dump_rows(text: str) -> Iterator[Row]:
    pages = r"(?s)<title>([^<]*)</title>\s*<ns>0</ns>.*?<text[^>]*>(.*?)</text>"
    for title, body in re.findall(pages, text):
        yield from wikitext_rows(html.unescape(title), html.unescape(body))


def record_rows(path: Path, text: str) -> Iterator[Row]:
    if "baseInfoKeyList" in text:
        records = (
            list(csv.DictReader(io.StringIO(text)))
            if path.suffix == ".csv"
            else [json.loads(record) for record in re.findall(r"(?m)^\{.*\}", text)]
        )
        for record in records:
            lists = record["baseInfoKeyList"].split("##"), record["baseInfoValueList"].split("##")
            yield from ((record["title"], name) for name, v in zip(*lists, strict=False) if v)
    elif path.suffix == ".csv":
        yield from ((row[0], row[1]) for row in list(csv.reader(io.StringIO(text)))[1:] if row[2])
    else:
        yield from ((s, p) for rows in json.loads(text).values() for s, p, o in rows if o.strip())


def count_rows(path: Path) -> set[Row]:
    opener = {".gz": gzip.decompress, ".bz2": bz2.decompress}.get(path.suffix, bytes)
    text = opener(path.read_bytes()).decode("utf-8-sig", errors="replace")
    if path.suffix in (".csv", ".json"):
        rows = record_rows(path, text)
    elif text.startswith("<mediawiki"):
        rows = dump_rows(text)
    else:
        rows = wikitext_rows("", text) if path.suffix == ".txt" else html_rows(text)
    return {(title.strip(), letters(name)) for title, name in rows if letters(name)}


def measure(folder: Path, verbose: bool) -> Counter[str]:
    totals: Counter[str] = Counter()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        started = time.process_time()
        outcomes = list(read_alone(path))
        totals["ms"] += round(1000 * (time.process_time() - started))
        totals.update(type(outcome).__name__ for outcome in outcomes)
        attributes: defaultdict[str, set[str]] = defaultdict(set)
        for page in (outcome for outcome in outcomes if isinstance(outcome, Page)):
            for title in ("", page.title):
                attributes[title].update(map(letters, page.infobox))
            texts = [page.abstract, *page.infobox, *(v for vs in page.infobox.values() for v in vs)]
            totals["texts"] += sum(map(bool, texts))
            for text in filter(LEFTOVER.search, texts):
                totals["leftover"] += 1
                if verbose:
                    print(f"markup\t{path.name}\t{page.title}\t{text[:200]!r}")
        for title, name in count_rows(path):
            # A sub-row's attribute starts with its section's name.
            found = any(attribute.endswith(name) for attribute in attributes[title])
            totals.update(rows=1, found=found)
            if verbose and not found:
                print(f"missed\t{path.name}\t{title}\t{name}")
    return totals


def read_alone(path: Path) -> Iterator[object]:
    """Read one file as it is read in its folder, where an unknown format is a skip."""
    with tempfile.TemporaryDirectory() as folder:
        (Path(folder) / path.name).symlink_to(path.resolve())
        yield from read_source(Path(folder))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--verbose", action="store_true", help="list missed rows and markup")
    options = parser.parse_args()
    print("| source | pages | redirects | skipped | rejects | rows | found | with markup | CPU s |")
    print("| --- " * 9 + "|")
    for source in sorted(options.folder.iterdir()):
        if source.suffix == ".txt":  # a list of titles or a note, which has no infoboxes
            continue
        with tempfile.TemporaryDirectory() as unpacked:
            if source.is_file():
                unpack_archive(source, unpacked)
            n = measure(source if source.is_dir() else Path(unpacked), options.verbose)
        print(
            f"| {source.name.partition('.')[0]} | {n['Page']:,} | {n['Redirect']} | {n['Skip']} "
            f"| {n['Reject']} | {n['rows']:,} | {n['found'] / max(n['rows'], 1):.2%} "
            f"| {n['leftover']} of {n['texts']:,} | {n['ms'] / 1000:.1f} |"
        )


if __name__ == "__main__":
    main()
