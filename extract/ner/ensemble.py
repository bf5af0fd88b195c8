"""The default tagger: three that err differently vote on each entity."""

from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path

from kg.core.arrays import State
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.recogniser import Recogniser
from kg.extract.ner.settings import NerModel
from kg.extract.ner.supervised import Supervised, track_record, with_development
from kg.extract.precision import TrackRecord
from kg.extract.text import Span

MEMBERS = (NerModel.BILSTM_CRF, NerModel.CWATT, NerModel.CRF)
# A member that lacks an entity counts as 0, so this is less strict than it looks.
_LEAST_MEAN = 0.4


def voted(opinions: Sequence[Sequence[Span]]) -> list[Span]:
    """The entities with enough mean confidence. Of two that overlap, the surer stays."""
    means: dict[tuple[int, int, str], float] = defaultdict(float)
    for span in (span for spans in opinions for span in spans):
        means[span[:3]] += span.confidence / len(opinions)
    kept: list[Span] = []
    for (start, end, type_), mean in sorted(means.items(), key=lambda item: -item[1]):
        if mean >= _LEAST_MEAN and all(end <= span.start or span.end <= start for span in kept):
            kept.append(Span(start, end, type_, mean))
    return sorted(kept)


class Ensemble(Recogniser):
    members: list[Supervised]
    record: TrackRecord

    def _make_members(self) -> None:
        settings = (self.settings.model_copy(update={"model": model}) for model in MEMBERS)
        self.members = [Supervised(own, self.unit, self.types) for own in settings]

    def fit(
        self,
        sentences: Sequence[Sentence],
        development: Sequence[Sentence] | None,
        folder: Path | None,
    ) -> None:
        train, check = with_development(sentences, development)
        self._make_members()
        for member in self.members:
            own_folder = folder / member.settings.model if folder else None
            if own_folder:
                own_folder.mkdir(parents=True, exist_ok=True)
            member.fit(train, check, own_folder)
        self.record = track_record(check, self.tag(check))

    def threshold(self, precision: float) -> float:
        return self.record.threshold(precision)

    def tag(self, sentences: Sequence[Sentence]) -> list[list[Span]]:
        return list(
            map(voted, zip(*(member.tag(sentences) for member in self.members), strict=True))
        )

    def state(self) -> State:
        members = {member.settings.model.value: member.state() for member in self.members}
        return {"members": members, "record": vars(self.record)}

    def restore(self, state: State) -> None:
        self._make_members()
        for member in self.members:
            member.restore(state["members"][member.settings.model])
        self.record = TrackRecord(**state["record"])
