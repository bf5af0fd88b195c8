"""Embed the graph, and keep the vectors in the home for the runs that follow."""

from dataclasses import dataclass
from functools import partial

from kg.core.errors import KgError
from kg.core.progress import logged, say
from kg.core.snapshot import Snapshot
from kg.core.store import DAMAGE, load_state, save_state
from kg.core.workers import in_another_process
from kg.cypher.graph import Graph
from kg.embed.vectors import Embeddings
from kg.embed.walks import SnapshotWalker, WalkSampler
from kg.pipelines.typing.samplers import CypherWalker
from kg.settings import EmbedRecipe, Sampler
from kg.workspace.home import Home
from kg.workspace.snapshots import last_snapshot

EMBEDDINGS_FORMAT = 2
# Importing torch takes half a GiB for good, which a large graph then needs for training.
_FACTS_TO_EMBED_APART = 300_000


@dataclass(frozen=True)
class Embedded:
    embeddings: Embeddings
    recipe: EmbedRecipe
    revision: str
    # Made by `kg embed`, so training keeps to its recipe.
    chosen: bool


def stored_embeddings(home: Home) -> Embedded | None:
    if not home.embeddings.is_file():
        return None
    try:
        state = load_state(home.embeddings)
        if state["format"] > EMBEDDINGS_FORMAT:
            raise KgError(f"{home.embeddings} is from a newer kg. Upgrade kg, or delete the file.")
        embeddings, recipe = Embeddings(**state["embeddings"]), EmbedRecipe(**state["recipe"])
        return Embedded(embeddings, recipe, state["revision"], state["chosen"])
    except DAMAGE:
        say(f"{home.embeddings} is damaged, so the graph will be embedded again.")
        return None


def embed_graph(
    graph: Graph, snapshot: Snapshot, home: Home, recipe: EmbedRecipe, *, device: str, chosen: bool
) -> Embedded:
    if recipe.sampler is Sampler.CYPHER:
        embeddings = _train(recipe, device, snapshot, CypherWalker(graph, snapshot))
    elif snapshot.facts.nnz > _FACTS_TO_EMBED_APART and not recipe.settings.walks_per_node:
        embeddings = in_another_process(partial(_train_quietly, recipe, device), home)
    else:
        embeddings = _train(recipe, device, snapshot)
    state = {
        "format": EMBEDDINGS_FORMAT,
        "embeddings": vars(embeddings),
        "recipe": recipe.model_dump(mode="json"),
        "revision": snapshot.revision,
        "chosen": chosen,
    }
    save_state(state, home.embeddings)
    say(f"Embedded {len(embeddings.ids):,} nodes in {recipe.settings.dimensions} dimensions.")
    return Embedded(embeddings, recipe, snapshot.revision, chosen)


def _train(
    recipe: EmbedRecipe, device: str, snapshot: Snapshot, walker: WalkSampler | None = None
) -> Embeddings:
    from kg.embed.metapath2vec import train_embeddings  # torch takes seconds to import

    walker = walker or SnapshotWalker(snapshot, recipe.seed)
    return train_embeddings(snapshot, walker, recipe.settings, seed=recipe.seed, device=device)


def _train_quietly(recipe: EmbedRecipe, device: str, home: Home) -> Embeddings:
    if (snapshot := last_snapshot(home)) is None:
        raise KgError(f"{home.snapshot} was deleted meanwhile. Run the command again.")
    with logged():
        return _train(recipe, device, snapshot)


def current_embeddings(
    graph: Graph, snapshot: Snapshot, home: Home, recipe: EmbedRecipe, *, device: str, insist: bool
) -> Embedded:
    """Vectors of the graph as it is. Unless `insist`, the recipe of `kg embed` comes first."""
    stored = stored_embeddings(home)
    chosen = stored is not None and stored.chosen and not insist
    if stored and chosen:
        recipe = stored.recipe
    if stored and (stored.recipe, stored.revision) == (recipe, snapshot.revision):
        return stored
    return embed_graph(graph, snapshot, home, recipe, device=device, chosen=chosen)


def latest_embeddings(graph: Graph, snapshot: Snapshot, home: Home) -> Embeddings:
    """Those that the home has, in which newer nodes have stand-ins, or else new ones."""
    stored = stored_embeddings(home)
    if stored and _still_fits(stored.embeddings, snapshot):
        return stored.embeddings
    return current_embeddings(
        graph, snapshot, home, EmbedRecipe(), device="cpu", insist=False
    ).embeddings


def _still_fits(embeddings: Embeddings, snapshot: Snapshot) -> bool:
    """Whether they have most of the facts that pages share."""
    shared = (holders := snapshot.holder_counts()) * (holders > 1)
    return bool(2 * shared[embeddings.ids.find(snapshot.values.ids) >= 0].sum() >= shared.sum())
