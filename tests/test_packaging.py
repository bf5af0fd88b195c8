import os
import subprocess
import sys
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent


def test_the_wheel_builds_the_sample_outside_the_checkout(kg, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path],
        cwd=ROOT,
        check=True,
    )
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = set(wheel.namelist())
    resources = {
        Path(folder, name).relative_to(ROOT).as_posix()
        for folder, _, names in os.walk(ROOT / "kg", followlinks=True)
        for name in names
        if not name.endswith(".pyc")
    }
    assert "kg/cypher/graph.py" in resources
    assert resources == {name for name in packed if ".dist-info/" not in name}
    assert any(name.endswith("LICENSE") for name in packed)

    def run(*arguments, **variables):
        environment = (
            os.environ | {"PYTHONPATH": str(tmp_path / "site"), "KG_NEO4J_URI": kg.uri} | variables
        )
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=tmp_path,
            env=environment,
            check=True,
            stdout=subprocess.PIPE,
            text=True,
        ).stdout

    assert run("-c", "import kg; print(kg.__file__)").startswith(str(tmp_path))
    run("-m", "kg", "sample")
    run("-m", "kg", "build", "sample/pages.jsonl", "--model", "sdtype")
    assert kg.is_a("title")
    assert run(
        "-m", "kg", _KG_COMPLETE="complete_bash", COMP_WORDS="kg sim", COMP_CWORD="1"
    ).split() == ["similar"]
