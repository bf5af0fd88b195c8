"""What share of the pages has a type, and a fine one, and some examples."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from kg.core.snapshot import Snapshot, binary
from kg.model.candidates.stated import KnownTypes

_EXAMPLES = 12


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


def coverage(snapshot: Snapshot, predicted: csr_array) -> Coverage:
    known, edges = KnownTypes(snapshot), binary(snapshot.labels + predicted)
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


def surest(snapshot: Snapshot, predicted: csr_array, digits: int) -> list[tuple[str, str, float]]:
    """The surest edge of each of the types that were predicted most, the surest first."""
    members, found = csr_array(predicted.T), []
    sizes = np.diff(members.indptr)
    for type_ in np.argsort(-sizes, kind="stable")[: min(_EXAMPLES, np.count_nonzero(sizes))]:
        own = members[[type_]]
        title = snapshot.entities.names[own.indices[own.data.argmax()]]
        found.append((title, snapshot.types.names[type_], round(float(own.data.max()), digits)))
    return sorted(found, key=lambda example: (-example[2], example[1]))
