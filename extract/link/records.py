"""Documents with mentions, as JSON Lines."""

from typing import Self

from pydantic import BaseModel, ConfigDict, model_validator


class MentionRecord(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    pos: tuple[int, int]
    name: str | None = None
    entity: str | None = None
    # With none given, they are the catalogue's entities that go by the name.
    candidates: list[str] | None = None


class DocumentRecord(BaseModel):
    model_config = ConfigDict(extra="allow")

    text: str
    mentions: list[MentionRecord] = []

    @model_validator(mode="after")
    def _within_text(self) -> Self:
        for mention in self.mentions:
            start, end = mention.pos
            if not 0 <= start < end <= len(self.text):
                raise ValueError(
                    f"pos {[start, end]} is outside the text of {len(self.text)} characters"
                )
        return self

    def name(self, mention: MentionRecord) -> str:
        return mention.name or self.text[slice(*mention.pos)]
