import subprocess
import sys


def test_help_imports_no_numeric_library_and_no_driver():
    command = [sys.executable, "-X", "importtime", "-m", "kg", "--help"]
    result = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.rpartition("|")[2].strip() for line in result.stderr.splitlines()}

    assert "typer" in imported
    assert not imported & {"numpy", "pandas", "neo4j", "torch", "scrapy"}
