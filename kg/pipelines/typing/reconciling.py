"""Make the types that a page's words state agree with those that the model gives it."""

from collections.abc import Iterator

from kg.model.candidates.corpus_types import SURE
from kg.model.candidates.finding import Finding
from kg.model.candidates.stated import finest
from kg.pipelines.typing.stating import Stating, floor_of

# The confidence at which a page's root overrules a type that the user's examples suggest.
_CERTAIN = 0.95

# The entity's and the type's positions in the snapshot, the confidence, and the candidate's source.
Learned = tuple[int, int, float, str]


def reconciled(
    stating: Stating,
    entity: int | None,
    findings: list[Finding],
    edges: list[Learned],
    own: list[int],
    asserted: set[int],
    precision: float,
) -> tuple[list[Learned], list[Finding]]:
    """For one page, which has the types `own`. `entity` is None if it is not in the graph."""
    edges = [e for e in edges if _is_plausible(stating, e[1], findings, e[1] in asserted)]
    types = [*own, *(edge[1] for edge in edges)]
    sure = [
        finding
        for finding in findings
        if finding.confidence >= floor_of(finding, precision)
        and not stating.obstacle(entity, finding)
    ]
    new = [finding for finding in finest(sure) if not stating.is_reached(finding, types)]
    return list(_not_implied(stating, edges, new, asserted)), new


def _is_plausible(stating: Stating, type_: int, findings: list[Finding], is_users: bool) -> bool:
    """Typed pages may be unlike the rest. A model that knows only cities calls a country one."""
    known = stating.known
    roots = stating.run.deferral.roots.get(known.snapshot.types.ids[type_], [])
    is_foreign = (
        f.is_root
        and f.confidence >= (_CERTAIN if is_users else 0.5)
        and f.category.root not in roots
        for f in (findings if roots else ())
    )
    if any(is_foreign):
        return False
    sure = [finding for finding in findings if finding.confidence >= SURE]
    if is_users or any(finding.key == known.keys[type_] for finding in findings):
        return True
    # A weak label's type may only narrow what the page says that it is, and only among rivals.
    return all(
        finding.category in known.reached[type_] and known.has_rivals(type_, finding.category)
        for finding in finest(sure)
    )


def _not_implied(
    stating: Stating, edges: list[Learned], findings: list[Finding], asserted: set[int]
) -> Iterator[Learned]:
    for edge in edges:
        category = stating.known.categories[edge[1]]
        if edge[1] in asserted or not (
            category and any(f.category.is_under(category) for f in findings)
        ):
            yield edge
