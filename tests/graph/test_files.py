import gzip
import os
import threading

import pytest

from kg.core.errors import KgError
from kg.core.files import replacing
from kg.ingest.sheets import filled_rows, opened


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
def test_a_sheet_through_a_pipe_loses_no_row(tmp_path, pack):
    rows = [[f"词{n}", "类型"] for n in range(20_000)]
    os.mkfifo(pipe := tmp_path / "pipe")
    content = pack("".join("\t".join(row) + "\n" for row in rows).encode())
    threading.Thread(target=pipe.write_bytes, args=[content], daemon=True).start()

    with opened(pipe) as document:
        assert [row.cells for row in filled_rows(document)] == rows


def test_a_failed_write_names_the_file_and_leaves_the_old_one(tmp_path):
    (path := tmp_path / "out.tsv").write_text("old")
    with pytest.raises(KgError, match=r"out\.tsv: No space"), replacing(path) as partial:
        partial.write_text("half")
        raise OSError(28, "No space left on device")

    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]
