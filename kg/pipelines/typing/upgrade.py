"""Open a run, whichever release of kg wrote it."""

from contextlib import suppress
from pathlib import Path

from scipy.sparse import csr_array

from kg.core.errors import KgError
from kg.core.progress import say
from kg.core.snapshot import Snapshot
from kg.cypher.graph import Graph
from kg.embed.vectors import Embeddings
from kg.model.settings import ModelName, TrainSettings
from kg.model.trained import Trained
from kg.pipelines.typing.embed import Embedded
from kg.pipelines.typing.train import Training, train_run
from kg.settings import EmbedRecipe
from kg.workspace.home import Home, exclusive
from kg.workspace.runs import RETRAINED, Run, load_run, read_outdated


def open_run(graph: Graph, snapshot: Snapshot, home: Home, folder: Path) -> Run:
    """A run of format 2 whose weights no longer fit is trained again, and its folder is kept."""
    if not (outdated := read_outdated(folder)):
        return load_run(folder)
    about, state = outdated
    settings, name = TrainSettings(**about["training"]), folder.resolve().name
    embeddings = Embeddings(**state["embeddings"]) if state["embeddings"] else None
    if settings.model is not ModelName.STACKED:
        no_missing_types = {"missing": csr_array(state["trained"]["held_out"].shape)}
        trained = Trained.restore(settings, state["trained"] | no_missing_types)
        with suppress(KgError):
            trained.types_in(snapshot)
            return Run(
                name=name,
                revision=about["revision"],
                settings=settings,
                trained=trained,
                embeddings=embeddings,
            )
    recipe = EmbedRecipe(**about["embedding"] or {"sampler": about["sampler"]})
    embedded = Embedded(embeddings, recipe, about["revision"], chosen=False) if embeddings else None
    with exclusive(home.path / "retrain.lock", "another kg command to train a run again"):
        if (again := home.runs / (name + RETRAINED)).is_dir():
            return load_run(again)
        say(f"The run {name} is from an earlier kg, so it is trained again with the same settings.")
        training = Training(settings=settings, recipe=recipe)
        return train_run(graph, snapshot, home, training, embedded, again.name)
