"""Read a file that a test has made up. All of these tests' samples are model-written."""

import io
import json
import tempfile
from contextlib import redirect_stderr
from pathlib import Path

from kg.ingest.page import Page, Reject, Skip
from kg.ingest.read_options import ReadOptions
from kg.ingest.record import to_record
from kg.ingest.sources import as_read, read_source
from kg.pipelines.graph.reading import Reading


def read(name, content, **options):
    """Every outcome of one file, whose content is bytes, or text to save as UTF-8."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(read_source(path, **options))


def read_one(name, content, **options):
    (outcome,) = read(name, content, **options)
    return outcome


def summary(name, content, **options):
    """What `kg parse` says of one file, on standard error."""
    with tempfile.TemporaryDirectory() as folder, redirect_stderr(io.StringIO()) as said:
        (path := Path(folder) / name).write_text(content, encoding="utf-8")
        list(Reading.of(ReadOptions(**options)).items(path, as_read, None))
    return said.getvalue()


def pages(outcomes):
    return [outcome for outcome in outcomes if isinstance(outcome, Page)]


def titles(outcomes):
    return [page.title for page in pages(outcomes)]


def rejects(outcomes):
    """The file, line and reason of each reject."""
    return [(Path(o.place).name, o.reason) for o in outcomes if isinstance(o, Reject)]


def skips(outcomes):
    return [outcome.reason for outcome in outcomes if isinstance(outcome, Skip)]


def json_lines(*records):
    return "".join(json.dumps(record, ensure_ascii=False) + "\n" for record in records)


def read_back(items):
    """What reading the output of `kg parse` gives."""
    return read("parsed.jsonl", json_lines(*map(to_record, items)))
