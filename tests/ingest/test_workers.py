import json

import pytest

from kg.core.errors import KgError
from kg.core.workers import on_all_cores
from kg.ingest.page import Note
from kg.ingest.read_options import ReadOptions
from kg.ingest.readers import deferred
from kg.ingest.sources import as_read, read_finished, read_source


@pytest.fixture(autouse=True)
def two_cores(monkeypatch):
    monkeypatch.setattr("joblib.cpu_count", lambda: 2)


def test_processes_read_what_one_does_and_in_the_same_order(tmp_path, monkeypatch):
    monkeypatch.setattr(deferred, "_ITEMS_A_JOB", 3)
    lines = [
        json.dumps({"title": f"p{n}", "infobox": {"a": "1、2"}, "odd": [[1]]}) for n in range(40)
    ]
    lines += ["{broken", *(json.dumps([f"t{n % 20}", "a", f"v{n}"]) for n in range(40))]
    (tmp_path / "a.jsonl").write_text("\n".join(lines))
    (tmp_path / "b.wiki").write_text("{{Infobox book|author=[[X]]}}\n'''B''' is a book.")

    found = read_finished(tmp_path, as_read, on_all_cores, ReadOptions())
    found = [outcome for outcome in found if not isinstance(outcome, Note)]

    assert found == list(read_source(tmp_path))
    assert len(found) == 40 + 1 + 1 + 20 + 1


def test_a_killed_worker_is_an_error_and_not_a_hang():
    with pytest.raises(KgError, match="worker process was killed"):
        list(on_all_cores(eval, ["1"] * 6 + ["__import__('os')._exit(1)"]))
