"""Arguments and options that the commands for text share."""

from pathlib import Path
from typing import Annotated

import typer

from kg.core.errors import KgError

Output = Annotated[
    Path,
    typer.Option(
        "--output", "-o", help="The model's folder. Training carries on from a checkpoint there."
    ),
]
ModelFolder = Annotated[Path, typer.Argument(metavar="DIR", help="The folder that training wrote.")]
Development = Annotated[
    Path | None, typer.Option("--dev", help="Data for stopping early. By default, a tenth of FILE.")
]
Dictionary = Annotated[Path | None, typer.Option(help="A table of terms and their types.")]
Encoder = Annotated[
    str | None, typer.Option(help="A pretrained BERT: a folder, or a name on the Hugging Face hub.")
]
Device = Annotated[
    str,
    typer.Option(
        callback=lambda name: name.lower().replace("gpu", "cuda"),
        help="Where a pretrained encoder runs: cpu, cuda, cuda:1 or mps.",
    ),
]
Epochs = Annotated[
    int | None, typer.Option(min=1, max=1000, help="At most. By default, to suit the data.")
]
FromGraph = Annotated[
    bool, typer.Option("--from-graph", help="Learn from the graph, in place of FILE.")
]


def require_one_source(file: Path | None, from_graph: bool) -> None:
    if (file is None) != from_graph:
        raise KgError("Give either a file to learn from or --from-graph.")
