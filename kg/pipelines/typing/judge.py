"""Set the graph, or a run, beside a file of types."""

import sqlite3
from collections import defaultdict
from collections.abc import Iterable
from contextlib import closing
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from kg.core.errors import KgError
from kg.core.progress import progress, warn
from kg.core.snapshot import edge_matrix
from kg.cypher.graph import Graph
from kg.cypher.predictions import read_is_a
from kg.derive.references import Directory, Listing, name_key
from kg.ingest.labels.type_lists import read_type_list
from kg.ingest.normalise.text import lookup_key, split_title
from kg.model.data.pairs import Pairs
from kg.model.evaluation.comparison import compare_typings
from kg.model.evaluation.summary import evaluate_pairs, gold_answers
from kg.model.interface import HELD_OUT_TYPES
from kg.pipelines.explore.lookup import Types
from kg.pipelines.typing.scoring import Scorer


def _matched(path: Path, titles: Iterable[tuple[str, str]]) -> list[tuple[str, str]]:
    """The file's rows whose entity is exactly one of the graph's, by title or else by name."""
    rows, total = [], 0
    with closing(sqlite3.connect("")) as database:
        directory = Directory(database)
        directory.add([Listing(e, t, [lookup_key(split_title(t)[0])]) for e, t in titles])
        for name, type_ in progress(read_type_list(path), f"Reading {path.name}"):
            total += 1
            titled = directory.titled(name)
            if len(matches := [titled] if titled else directory.named(name_key(name))) == 1:
                rows.append((matches[0], type_))
    if not rows:
        raise KgError(f"None of the {total:,} rows of {path} names an entity of the graph.")
    if len(rows) < total:
        warn(
            f"{total - len(rows):,} of {total:,} rows name no entity, or several, and are left out."
        )
    return rows


def compare_with(graph: Graph, path: Path) -> dict[str, Any]:
    types = Types(graph)
    key = cache(types.ontology.key)
    ours: dict[str, set[str]] = defaultdict(set)
    for edge in read_is_a(graph):
        ours[edge["entity_id"]].add(key(edge["type"]))
    names = {key(type_.name): type_.name for type_ in types.by_id.values()}
    theirs: dict[str, set[str]] = defaultdict(set)
    for entity, type_ in _matched(path, graph.stream("lookup/titles")):
        theirs[entity].add(key(type_))
        names.setdefault(key(type_), type_)
    subtypes = defaultdict(list)
    for type_node in types.by_id.values():
        for parent in type_node.parents:
            subtypes[types.by_id[parent].name].append(type_node.name)
    comparison = compare_typings(ours, theirs, names, replace(types.ontology, subtypes=subtypes))
    alone = {
        "entities_typed_only_in_graph": len(ours.keys() - theirs.keys()),
        "entities_typed_only_in_other": len(theirs.keys() - ours.keys()),
    }
    return comparison | {"overlap": alone | comparison["overlap"]}


def evaluate_on_gold(graph: Graph, scorer: Scorer, path: Path) -> dict[str, Any]:
    run, snapshot, task, types = scorer.run, scorer.snapshot, scorer.task, Types(graph)
    rows = _matched(path, zip(snapshot.entities.ids, snapshot.entities.names, strict=True))
    entities = snapshot.entities.find(entity for entity, _ in rows)
    found = run.supervised.types.find(t.id if (t := types.get(name)) else "" for _, name in rows)
    if (found < 0).all():
        raise KgError(f"The run {run.name} learned none of the types in {path}.")
    if unlearned := int((found < 0).sum()):
        warn(f"{unlearned:,} rows have a type that the run did not learn, and are left out.")
    gold = edge_matrix(entities[found >= 0], found[found >= 0], task.labels.direct.shape)
    blocks = scorer.blocks(np.unique(entities[found >= 0]))
    pairs = Pairs.join(pairs.best(HELD_OUT_TYPES) for _, pairs in blocks)
    return evaluate_pairs(pairs, task, gold_answers(gold, task.labels), run.supervised.evidence)
