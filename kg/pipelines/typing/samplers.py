"""Walks and paths from Cypher, in the form that the snapshot's own samplers give."""

from dataclasses import dataclass

import numpy as np

from kg.core.snapshot import Ints, Snapshot
from kg.cypher.graph import Graph
from kg.embed.walks import NOWHERE
from kg.model.data.paths import SCHEME_KINDS
from kg.pipelines.explore.sampling import metapath_walks, scheme_paths


@dataclass(frozen=True)
class CypherWalker:
    graph: Graph
    snapshot: Snapshot

    def __call__(self, metapath: str, starts: Ints, steps: int) -> Ints:
        ids = [self.snapshot.entities.ids[entity] for entity in starts]
        walks = np.full((len(starts), steps + 1), NOWHERE, dtype=np.int64)
        for walk in metapath_walks(self.graph, metapath, ids, steps):
            walks[walk.number, : len(walk.ids)] = self.snapshot.nodes.find(walk.ids)
        return walks


@dataclass(frozen=True)
class CypherPaths:
    graph: Graph
    snapshot: Snapshot
    fanout: int

    def __call__(self, scheme: int, entities: Ints, types: Ints, limit: int) -> tuple[Ints, Ints]:
        snapshot = self.snapshot
        pairs = [
            (snapshot.entities.ids[entity], snapshot.types.ids[type_])
            for entity, type_ in zip(entities, types, strict=True)
        ]
        found = scheme_paths(self.graph, scheme, pairs, limit=limit, fanout=self.fanout)
        paths = sorted(found, key=lambda path: path.number)
        nodes = snapshot.nodes.find(node for path in paths for node in path.ids)
        numbers = np.array([path.number for path in paths], dtype=np.int64)
        return numbers, nodes.reshape(-1, len(SCHEME_KINDS[scheme]))
