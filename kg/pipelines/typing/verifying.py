"""Train the verifier on a sample of the graph's pages."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

import numpy as np

from kg.core.progress import counted
from kg.core.snapshot import LABEL_SOURCES, Ints, binary
from kg.core.workers import on_all_cores
from kg.model.candidates.corpus_types import SURE
from kg.model.candidates.deferral import AMPLE_EXAMPLES, Deferral
from kg.model.candidates.finding import Finding
from kg.model.candidates.reading import Reading, read_pages, without_given
from kg.model.candidates.stated import KnownTypes
from kg.model.candidates.verifier import MOST_PAGES, Verifier
from kg.model.data.pairs import in_blocks
from kg.model.data.sparse import largest_of_rows

_REFUSED_KEPT = 30


def sample_readings(known: KnownTypes) -> tuple[Ints, list[Reading]]:
    """Ids are hashes, so the first pages are a fair sample. Of the pages that the user typed, a few
    of each type show all that the verifier needs to know."""
    given = binary(known.snapshot.labels == 1 + LABEL_SOURCES.index("given"))
    wanted = np.diff(given.indptr) == 0
    wanted[largest_of_rows(given.T, AMPLE_EXAMPLES).indices] = True
    sample = np.flatnonzero(wanted)[:MOST_PAGES]
    blocks = on_all_cores(read_pages, map(known.job, in_blocks(sample, 1)))
    readings = (
        each for some in counted(blocks, len, "Reading pages", len(sample)) for each in some
    )
    return sample, list(map(known.without_rejected, sample.tolist(), readings))


def train_verifier(
    known: KnownTypes,
) -> tuple[Verifier, Deferral, dict[int, list[Finding]], list[dict[str, Any]]]:
    """Also returns the findings of the pages that the user has no word on, and what was refused."""
    sample, readings = sample_readings(known)
    verifier, found = Verifier.fit(readings), list[list[Finding]]()
    for block in in_blocks(np.arange(len(sample)), 1):
        found += verifier([without_given(readings[page]) for page in block])
    verified = {
        entity: findings
        for entity, findings in zip(sample.tolist(), found, strict=True)
        if not known.types(entity, ("given", "review"))
        and known.snapshot.entities.ids[entity] not in known.rejected
    }
    return verifier, Deferral.of(known, sample, found), verified, list(_refused(found))


def _refused(pages: list[list[Finding]]) -> Iterator[dict[str, Any]]:
    """The candidates that are most often not believed, with the commonest reason for each."""
    reasons: dict[tuple[str, str], Counter[str]] = {}
    for finding in (finding for findings in pages for finding in findings):
        if finding.spelling and finding.confidence < SURE and not finding.is_root:
            counts = reasons.setdefault((finding.spelling, finding.source), Counter())
            counts[finding.doubt or "too little speaks for it"] += 1
    ranked = sorted(reasons.items(), key=lambda item: (-item[1].total(), item[0]))
    for (word, source), why in ranked[:_REFUSED_KEPT]:
        if (count := why.total()) > 1:
            reason = why.most_common(1)[0][0]
            yield {"candidate": word, "found_in": source, "pages": count, "why": reason}
