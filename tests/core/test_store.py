import subprocess
import sys

import numpy as np
import pytest

from kg.core.errors import KgError
from kg.core.store import Store

SETTINGS = {"noun": "model", "remedy": "", "description": "m.json", "format_key": "v", "format": 1}
STORE = Store(**SETTINGS)
# Dies with no clean-up at all, just before its nth rename.
SAVE_AND_DIE = f"""
import itertools, os, pathlib, sys, numpy
from kg.core.store import Store
folder, number, nth = pathlib.Path(sys.argv[1]), int(sys.argv[2]), int(sys.argv[3])
renames = itertools.count(1)
sys.addaudithook(lambda event, _: event == "os.rename" and next(renames) == nth and os._exit(9))
Store(**{SETTINGS}).save(folder, {{"number": number}}, {{"weights": numpy.full(3, number)}})
"""


def save(folder, number):
    STORE.save(folder, {"number": number}, {"weights": np.full(3, number)})


def load(folder):
    return STORE.load(folder, lambda about, state: (about["number"], state["weights"][0]))


def test_a_kill_at_any_step_of_saving_leaves_a_whole_model(tmp_path):
    save(tmp_path, 0)
    found = []
    # The last two kill a save that follows one killed between its two last renames.
    for number, nth in enumerate([1, 2, 3, 1, 3], 1):
        command = [sys.executable, "-c", SAVE_AND_DIE, tmp_path, str(number), str(nth)]
        assert subprocess.run(command).returncode == 9
        found.append(load(tmp_path))

    assert found == [(0, 0), (0, 0), (3, 3), (3, 3), (3, 3)]
    save(tmp_path, 6)
    assert {path.name for path in tmp_path.iterdir()} == {"m.json", "weights.safetensors"}


def test_training_deletes_its_own_working_files_and_no_others(tmp_path):
    theirs = ["checkpoint.safetensors", ".members/a", f"encoded-{'0' * 20}.npy", ".lock"]
    (tmp_path / ".members").mkdir()
    for name in theirs:
        (tmp_path / name).write_text("theirs")

    with STORE.training_in(tmp_path) as work:
        (work / "checkpoint.safetensors").touch()
        with pytest.raises(KgError, match="Another command"), STORE.training_in(tmp_path):
            pass
        save(tmp_path, 1)

    assert not work.exists()
    assert {(tmp_path / name).read_text() for name in theirs} == {"theirs"}


@pytest.mark.parametrize("name", ["m.json", "weights.safetensors", "terms.tsv"])
def test_a_file_of_others_is_never_overwritten(tmp_path, name):
    (tmp_path / name).write_text('{"v": 1}')

    with pytest.raises(KgError, match="did not make"), STORE.training_in(tmp_path, ["terms.tsv"]):
        pass

    assert (tmp_path / name).read_text() == '{"v": 1}'
