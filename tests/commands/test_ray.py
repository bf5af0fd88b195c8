import os
import signal
import socket
import sys
from dataclasses import dataclass
from pathlib import Path

import ray

from kg.core import ray_workers
from kg.ingest.readers import deferred
from kg.model.data import pairs
from kg.pipelines.typing import scoring, verifying
from tests.encyclopedia import encyclopedia

ray.cloudpickle.register_pickle_by_value(sys.modules[__name__])


@dataclass
class DiesOnce:
    """Does the work, but has its process killed in the middle of the third job that is started."""

    function: object
    marks: Path

    def __call__(self, job):
        result = self.function(job)
        for number in range(3):
            try:
                (self.marks / str(number)).touch(exist_ok=False)
            except FileExistsError:
                continue
            if number == 2:
                os.kill(os.getpid(), signal.SIGKILL)
            break
        return result


def test_ray_parses_and_predicts_as_one_process_does_though_workers_are_killed(kg, monkeypatch):
    source = kg.write(encyclopedia()[0])
    # The pages that the verifier was trained on are not verified again.
    monkeypatch.setattr(verifying, "MOST_PAGES", 50)
    monkeypatch.setattr(pairs, "_PAGES_A_BLOCK", 20)
    kg("build", source)
    runs = "MATCH ()-[r:IS_A {source: 'predicted'}]->(), (g:KgGraph) SET r.run = '', g.run = ''"
    kg.cypher(runs)
    alone = kg.contents()
    kg.wipe()
    monkeypatch.setattr(deferred, "_ITEMS_A_JOB", 20)
    monkeypatch.setattr(scoring, "_PAGES_A_JOB", 7)
    on_ray, stages = ray_workers._on_ray, []

    def with_a_death(function, jobs):
        stages.append(kg.folder / f"stage-{len(stages)}")
        stages[-1].mkdir()
        return on_ray(DiesOnce(function, stages[-1]), jobs)

    monkeypatch.setattr(ray_workers, "_on_ray", with_a_death)
    kg("build", source, "--ray", "local")

    # In parsing, in scoring and in verifying.
    assert sum((stage / "2").exists() for stage in stages) == 3
    kg.cypher(runs)
    assert kg.contents() == alone


def test_a_missing_extra_and_a_wrong_address_are_named(kg, monkeypatch):
    source = kg.write([{"title": "a"}])
    assert "--ray auto" in kg("parse", source, "--ray", "ray://127.0.0.1:1", status=1).err
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        assert "Cannot reach Ray" in kg("parse", source, "--ray", address, status=1).err
    monkeypatch.setitem(sys.modules, "ray.data", None)
    assert "ray[data]" in kg("parse", source, "--ray", "local", status=1).err
