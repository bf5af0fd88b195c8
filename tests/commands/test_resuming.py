import re

import pytest

from kg.pipelines.typing import build
from kg.workspace.home import Home
from tests.encyclopedia import encyclopedia


class Killed(Exception):
    pass


def build_until(kg, source, step):
    def killed(*_):
        raise Killed

    with pytest.MonkeyPatch.context() as patch, pytest.raises(Killed):
        patch.setattr(build, step, killed)
        kg("build", source)
    return kg.output().err


def test_each_try_starts_after_the_stage_that_the_last_one_finished(kg):
    pages, hidden = encyclopedia()
    source = kg.write(pages)
    work = re.compile("pages read|Embedded|Training|Wrote")

    assert work.findall(build_until(kg, source, "finish_load")) == ["pages read"]
    assert work.findall(build_until(kg, source, "train_run")) == ["Embedded"]
    assert work.findall(build_until(kg, source, "write_predictions")) == ["Training"]
    assert work.findall(kg("build", source).err) == ["Wrote"]
    assert kg.is_a("predicted") == set(hidden.items())
    assert work.findall(kg("build", source).err) == ["pages read", "Training", "Wrote"]


@pytest.mark.parametrize("change", ["file", "graph"])
def test_a_build_starts_again_if_its_source_or_the_graph_has_changed(kg, change):
    pages, _ = encyclopedia(30)
    source = kg.write(pages)
    build_until(kg, source, "embeddings_for")
    if change == "file":
        kg.write([*pages, {"title": "new"}])
    else:
        kg("remove", source)

    assert "pages read" in build_until(kg, source, "embeddings_for")


def test_the_kept_snapshot_is_mapped_and_gives_way_to_edits_made_in_cypher(kg, hidden):
    def given():
        return {
            row["entity"] for row in kg("predict", "--top", "1").rows if row["confidence"] == "1.0"
        }

    written = (Home(kg.home).snapshot / "facts" / "layout.npy").stat().st_mtime_ns
    assert "Work 1" in given()
    assert (Home(kg.home).snapshot / "facts" / "layout.npy").stat().st_mtime_ns == written

    kg.cypher("MATCH ({title: 'Work 1'})-[edge:IS_A]->() DELETE edge")
    assert "Work 1" not in given()
