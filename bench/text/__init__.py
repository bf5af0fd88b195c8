"""The text models' scores on public sets, beside the published ones. See docs/text-results.md."""

from pathlib import Path

OUTPUT = Path("build/text")


def show(name: str, figures: dict[str, float], published: str = "") -> None:
    found = "  ".join(f"{key} {value:.4g}" for key, value in figures.items())
    print(name, found, f"published: {published or 'none'}", sep="\t", flush=True)
