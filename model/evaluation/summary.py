"""Judge a model's confidences against known answers."""

from dataclasses import replace
from typing import Any

from scipy.sparse import csr_array

from kg.core.snapshot import binary
from kg.model.candidates.mentions import Mentions
from kg.model.confidence.policy import Evidence, accept
from kg.model.data.labels import Labels
from kg.model.data.pairs import Pairs
from kg.model.data.task import Task
from kg.model.evaluation.metrics import report
from kg.model.settings import DEFAULT_PRECISION


def evaluate_pairs(pairs: Pairs, task: Task, answers: Labels, evidence: Evidence) -> dict[str, Any]:
    """The figures of `pairs`. Those count as accepted that would be written for untyped pages."""
    pairs = pairs[answers.known(pairs.entities, pairs.types)]
    sources = Mentions(task.pages, task.types).candidate_sources(
        task.pages, pairs.entities, pairs.types
    )
    accepted = accept(pairs, task.without(pairs.entities).labels, evidence, DEFAULT_PRECISION)
    names = [task.snapshot.types.names[type_] for type_ in task.types]
    return report(pairs, answers, names, sources=sources, accepted=accepted)


def gold_answers(gold: csr_array, labels: Labels) -> Labels:
    """Answers for the pages and types that `gold` names, and for no others."""
    pages, unnamed = gold.sum(axis=1) > 0, gold.sum(axis=0) == 0
    unknown = csr_array(pages[:, None].astype(float)) @ csr_array(unnamed[None, :].astype(float))
    return replace(
        labels,
        direct=binary(gold),
        positive=binary(gold),
        unknown=binary(unknown),
        typed=pages,
    )
