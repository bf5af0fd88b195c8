"""What share of the pages has a type, and a fine one."""

from dataclasses import dataclass

import numpy as np

from kg.core.snapshot import Snapshot, binary
from kg.cypher.graph import Graph
from kg.model.candidates.stated import KnownTypes
from kg.workspace.stream import read_predicted


@dataclass(frozen=True)
class Share:
    pages: int
    fine: int  # those with a type below a root


@dataclass(frozen=True)
class Coverage:
    pages: int
    typed: Share
    roots: dict[str, Share]  # by name, the largest first

    def rows(self) -> list[dict[str, str | int]]:
        shares = [*self.roots.items(), ("any type", self.typed)]
        return [
            {
                "root": name,
                "pages": share.pages,
                "of all pages": f"{share.pages / max(self.pages, 1):.1%}",
                "with a fine type": f"{share.fine / max(share.pages, 1):.1%}",
            }
            for name, share in shares
        ]


def coverage(graph: Graph, snapshot: Snapshot) -> Coverage:
    known, edges = KnownTypes(snapshot), binary(snapshot.labels + read_predicted(graph, snapshot))
    is_root = np.array([bool(c and not c.depth) for c in known.categories], dtype=bool)
    fine = edges @ (~is_root).astype(np.float32) > 0
    reached = binary(edges @ known.above[:, np.flatnonzero(is_root)])
    counts = zip(reached.sum(axis=0), reached.T @ fine.astype(np.float32), strict=True)
    names = snapshot.types.names.take(np.flatnonzero(is_root))
    roots = {name: Share(int(n), int(f)) for name, (n, f) in zip(names, counts, strict=True) if n}
    return Coverage(
        len(snapshot.entities),
        Share(int((edges.sum(axis=1) > 0).sum()), int(fine.sum())),
        dict(sorted(roots.items(), key=lambda item: -item[1].pages)),
    )
