"""Plan the whole tree of types: the seeded ones, those that pages state, and their ancestors."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

import networkx as nx

from kg.derive.hierarchy import ENOUGH_MEMBERS
from kg.derive.naming import Naming
from kg.ingest.labels.names import category_of
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import has_han, in_script, script_of

# These are listed as synonyms, but would misname half of a type's members.
_GENDERED = re.compile(r"^[男女]|(?:ress|wom[ae]n|ess)$")


@dataclass(frozen=True, kw_only=True)
class Origin:
    """What the seeds, or a run, know of one type."""

    key: str
    spellings: list[str]  # the commonest first
    pages: int
    category: str = ""  # the type of the taxonomy that it is
    under: str = ""  # or else the one that it hangs under
    own: bool = False  # the user named it
    parents: dict[str, str] = field(default_factory=dict)  # each with the reason


@dataclass(frozen=True)
class Tree:
    spellings: dict[str, list[str]]  # the one to show first
    categories: dict[str, Category]
    edges: dict[tuple[str, str], str]  # (child, parent) -> why
    too_fine: set[str]


def plan_tree(seeded: Mapping[str, Origin], stated: Mapping[str, Origin], naming: Naming) -> Tree:
    origins = {**stated, **seeded}
    categories = {key: taxonomy()[o.category] for key, o in origins.items() if o.category}
    refused = {
        (naming.key(child), naming.key(parent))
        for parent, children in naming.ontology.not_subtypes.items()
        for child in children
    }
    tree = nx.DiGraph()
    tree.add_nodes_from(origins)
    for key, origin in seeded.items():
        tree.add_edges_from((key, parent, {"why": why}) for parent, why in origin.parents.items())

    def hang(key: str, lineage: Iterable[Category], why: str) -> None:
        """Under the nearest of `lineage` that the user's ontology allows."""
        if any(reason == "ontology" for *_, reason in tree.out_edges(key, data="why")):
            return
        for above in reversed(list(lineage)):
            parent = naming.key_of(above)
            if (key, parent) in refused or (parent in tree and nx.has_path(tree, parent, key)):
                continue
            is_new = parent not in tree
            if not tree.has_edge(key, parent):
                tree.add_edge(key, parent, why=why)
            if is_new:
                categories[parent] = above
                hang(parent, above.lineage[:-1], "taxonomy")
            return

    for key in sorted(origins):
        origin = origins[key]
        if origin.category:
            hang(key, categories[key].lineage[:-1], "taxonomy")
        elif origin.under:
            above = taxonomy()[origin.under]
            hang(key, above.lineage, _why(origin.spellings[0], above))

    direct = nx.transitive_reduction(tree)
    members: Counter[str] = Counter()
    for key in nx.topological_sort(direct):
        below = sum(members[child] for child in direct.predecessors(key))
        members[key] = max(below, seeded[key].pages if key in seeded else 0)
        members[key] += stated[key].pages if key in stated else 0
    return Tree(
        _spellings(list(tree), seeded, stated, categories),
        categories,
        {
            (child, parent): why
            for child, parent, why in tree.edges(data="why")
            if why == "ontology" or direct.has_edge(child, parent)
        },
        {key for key in tree if members[key] < ENOUGH_MEMBERS},
    )


def _why(name: str, above: Category) -> str:
    if category_of(name) is above:
        return "taxonomy"
    return "head" if name.lower().endswith((*above.chinese, *above.english)) else "members"


def _spellings(
    keys: list[str],
    seeded: Mapping[str, Origin],
    stated: Mapping[str, Origin],
    categories: Mapping[str, Category],
) -> dict[str, list[str]]:
    """The user's spelling first, or else the corpus's commonest, in the corpus's main script."""
    written: Counter[str] = Counter()
    for origin in (*seeded.values(), *stated.values()):
        languages = {"chinese" if has_han(name) else "english" for name in origin.spellings}
        written.update(
            dict.fromkeys([*languages, *map(script_of, origin.spellings[:1])], origin.pages + 1)
        )
    traditional = written["traditional"] > written["simplified"]
    users = {name.casefold() for o in seeded.values() if o.own for name in o.spellings[:1]}
    spellings = {}
    for key in keys:
        origins = [found[key] for found in (stated, seeded) if key in found]
        origins.sort(key=lambda origin: (not origin.own, -origin.pages))
        names = [name for origin in origins for name in origin.spellings]
        listed: list[str] = []
        if category := categories.get(key):
            both = [category.chinese, category.english]
            first, second = both[:: 1 if written["chinese"] >= written["english"] else -1]
            listed = [name for name in (*first, *second) if name.casefold() not in users]
        if not (origins and origins[0].own):
            fit = [n for n in names if n.casefold() not in users and _can_show(n, category)]
            shown = [*fit, *listed, *names, key][0]
            # A loose word that names another type is no spelling of this one.
            names = [n for n in names if not category or category_of(n) in (None, category)]
            names.insert(0, in_script(shown, traditional))
        spellings[key] = list(dict.fromkeys([*names, *listed]))
    return spellings


def _can_show(name: str, category: Category | None) -> bool:
    if category is None:
        return True
    # Roots keep the names that queries know them by.
    return bool(category.depth) and category_of(name) is category and not _GENDERED.search(name)
