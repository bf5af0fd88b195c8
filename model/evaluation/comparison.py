"""Two sets of types for the same entities: how far they overlap, and which is finer."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Set
from typing import Any

import networkx as nx

from kg.derive.hierarchy import induce_hierarchy
from kg.ingest.labels.ontology import Ontology

Typing = Mapping[str, Set[str]]  # entity -> the keys of its types

OUTCOMES = ("same", "graph finer", "other finer", "each finer in part", "unrelated")
_PAIRS_SHOWN = 10


def compare_typings(
    ours: Typing, theirs: Typing, names: Mapping[str, str], ontology: Ontology
) -> dict[str, Any]:
    """One type is finer than another if the hierarchy of both sides together puts it below."""
    shared = sorted(ours.keys() & theirs.keys())
    members: dict[str, set[str]] = defaultdict(set)
    for entity in shared:
        for key in ours[entity] | theirs[entity]:
            members[key].add(entity)
    hierarchy = nx.DiGraph(list(induce_hierarchy(names, members, ontology).edges))
    hierarchy.add_nodes_from(members)
    above = {key: nx.descendants(hierarchy, key) for key in members}

    def refinements(finer: Set[str], coarser: Set[str]) -> list[tuple[str, str]]:
        """Types that say more than the other side does, each with the one that it refines."""
        finest = coarser - {key for type_ in coarser for key in above[type_]}
        return [(t, c) for t in sorted(finer - coarser) for c in sorted(above[t] & finest)]

    outcomes = Counter(dict.fromkeys(OUTCOMES, 0))
    examples: Counter[tuple[str, str, str]] = Counter()
    agreed = covered = 0
    for entity in shared:
        here, there = ours[entity], theirs[entity]
        ahead, behind = refinements(here, there), refinements(there, here)
        examples.update([(o, t, "graph") for o, t in ahead] + [(o, t, "other") for t, o in behind])
        if ahead or behind:
            outcomes[OUTCOMES[bool(ahead) + 2 * bool(behind)]] += 1
        else:
            outcomes["same" if here & there else "unrelated"] += 1
        agreed += len(here & there)
        covered += len(there & set(here).union(*(above[key] for key in here)))
    return {
        "overlap": {
            "entities_in_both": len(shared),
            "graph_pairs": sum(len(ours[entity]) for entity in shared),
            "other_pairs": sum(len(theirs[entity]) for entity in shared),
            "equal_pairs": agreed,
            "other_pairs_equal_or_implied": covered,
        },
        "outcomes": [{"outcome": name, "entities": count} for name, count in outcomes.items()],
        "refinements": [
            {"graph": names[our], "other": names[their], "finer": side, "entities": count}
            for (our, their, side), count in examples.most_common(_PAIRS_SHOWN)
        ],
    }
