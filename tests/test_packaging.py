import os
import re
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

ROOT = Path(__file__).parent.parent
FILES = {
    Path(folder, name).relative_to(ROOT).as_posix()
    for folder, _, names in os.walk(ROOT / "kg", followlinks=True)
    for name in names
    if "__pycache__" not in folder
}
SCRIPT = """
import kg
import model

with kg.open() as graph:
    found = graph.classify({"title": "青叶剑（武侠小说）"})
print(kg.__file__, model.NAME, found.type[0], sep="\\n")
"""


def build(target, source, output):
    command = [sys.executable, "-m", "hatchling", "build", "-t", target, "-d", output]
    subprocess.run(command, cwd=source, check=True)
    return next(output.iterdir())


def test_a_wheel_from_the_sdist_is_whole_and_works_beside_a_users_own_modules(kg, tmp_path):
    with tarfile.open(build("sdist", ROOT, tmp_path / "sdist")) as sdist:
        sdist.extractall(tmp_path / "source", filter="data")
    source = next((tmp_path / "source").iterdir())
    with zipfile.ZipFile(build("wheel", source, tmp_path / "wheel")) as wheel:
        wheel.extractall(tmp_path / "site")
        packed = set(wheel.namelist())
    assert {"kg/cypher/graph.py", "kg/py.typed"} <= FILES
    assert {name for name in packed if ".dist-info/" not in name} == FILES
    assert any(name.endswith("LICENSE") for name in packed)

    (project := tmp_path / "project").mkdir()
    for name in ("model", "embed", "extract", "ingest", "cypher"):
        (project / f"{name}.py").write_text("NAME = 'mine'")
    (project / "script.py").write_text(SCRIPT, "utf-8")

    def run(*arguments, **variables):
        environment = (
            os.environ | {"PYTHONPATH": str(tmp_path / "site"), "KG_NEO4J_URI": kg.uri} | variables
        )
        return subprocess.run(
            [sys.executable, *arguments],
            cwd=project,
            env=environment,
            check=True,
            stdout=subprocess.PIPE,
            encoding="utf-8",
        ).stdout.splitlines()

    run("-m", "kg", "sample")
    run("-m", "kg", "build", "sample/pages.jsonl", "--model", "sdtype")
    assert kg.is_a("title")
    assert run("script.py") == [str(tmp_path / "site/kg/__init__.py"), "mine", "武侠小说"]
    completion = {"_KG_COMPLETE": "complete_bash", "COMP_WORDS": "kg sim", "COMP_CWORD": "1"}
    assert run("-m", "kg", **completion) == ["similar"]


def test_nothing_tells_users_to_install_kg_from_an_index():
    """That name belongs to someone else's package."""
    advice = re.compile(r"\bkg\[\w|pip install (-\S+ )*['\"]?kg\b")
    paths = [*(ROOT / name for name in FILES if name.endswith(".py")), *ROOT.glob("*.md")]

    found = [p for p in (*paths, *ROOT.glob("docs/*.md")) if advice.search(p.read_text("utf-8"))]

    assert found == []
