"""What a load, a removal or an edit did."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, field

from kg.core.progress import say, warn
from kg.core.terminal import one_line


@dataclass
class LoadCounts:
    new: int = 0
    changed: int = 0
    unchanged: int = 0
    # Entities in which a record joined another source's.
    merged: int = 0
    stale_predictions: int = 0
    left_to_text: int = 0
    # The title of each record that its source no longer has, by source and id.
    left: dict[str, dict[str, str]] = field(default_factory=lambda: defaultdict(dict))

    def say_left(self, dropped_from: Collection[str]) -> None:
        for source, titles in self.left.items():
            some = one_line(", ".join(sorted(titles.values())[:3])) + ", ..." * (len(titles) > 3)
            outcome = (
                "Dropped them." if source in dropped_from else "They stay until `kg ingest --sync`."
            )
            warn(f"  {len(titles):,} records have left {source}: {some}. {outcome}")

    def say_effects(self) -> None:
        if self.merged:
            say(f"  {self.merged:,} entities joined several sources; `kg edit split` undoes one.")
        if self.stale_predictions:
            say(
                f"  Removed {self.stale_predictions:,} predicted edges of pages that changed; "
                "`kg predict` types those pages again."
            )
        if self.left_to_text:
            say(f"  {self.left_to_text:,} entities stay as bare names, as documents mention them.")
