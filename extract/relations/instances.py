"""A sentence with two entities, in OpenNRE's JSON Lines or DeepKE's CSV."""

import csv
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, model_validator

from kg.core.errors import KgError
from kg.extract.files import read_lines, read_records, reason_for, require_name_at
from kg.extract.text import Range

NO_RELATION = "NA"
_NAMES_OF_NONE = {"na", "n/a", "unknown", "none", "no_relation", "other", "无", "无关系", "其他"}


def is_no_relation(label: str) -> bool:
    return label.casefold() in _NAMES_OF_NONE


@dataclass(frozen=True)
class End:
    pos: Range
    type: str = ""


@dataclass(frozen=True)
class Instance:
    """The relation holds from `head` to `tail`."""

    text: str
    head: End
    tail: End
    relation: str = ""
    # Instances with one group stay on one side of every split. By default it is the pair.
    group: str = ""

    @property
    def names(self) -> tuple[str, str]:
        return self.text[slice(*self.head.pos)], self.text[slice(*self.tail.pos)]

    @property
    def bag(self) -> str:
        return "\t".join(sorted(self.names))

    @property
    def head_comes_first(self) -> bool:
        return self.head.pos <= self.tail.pos


class _EndRecord(BaseModel):
    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    pos: tuple[int, int]
    name: str | None = None
    type: str | None = None


class Record(BaseModel):
    """With `token` in place of `text`, positions count tokens."""

    model_config = ConfigDict(extra="allow", coerce_numbers_to_str=True)

    text: str | None = None
    token: list[str] | None = None
    h: _EndRecord
    t: _EndRecord
    relation: str | None = None

    @model_validator(mode="after")
    def _within_text(self) -> Self:
        whole = self.token if self.text is None else self.text
        if whole is None:
            raise ValueError('has no "text"')
        for role, end in (("h", self.h), ("t", self.t)):
            start, stop = end.pos
            if start == stop:
                raise ValueError(
                    f"{role}.pos {[start, stop]} is an empty span. The end is excluded, so "
                    f"[{start}, {start + 1}] has a length of one"
                )
            if not 0 <= start < stop <= len(whole):
                raise ValueError(
                    f"{role}.pos {[start, stop]} is outside the text, of length {len(whole)}"
                )
        for role, end in (("h", self.h), ("t", self.t)):
            require_name_at(f"{role}.pos", end.pos, whole, end.name)
        return self

    def instance(self) -> Instance:
        def end(record: _EndRecord) -> End:
            if self.text is not None or self.token is None:
                return End(record.pos, record.type or "")
            start, stop = (sum(len(token) + 1 for token in self.token[:n]) for n in record.pos)
            return End((start, stop - 1), record.type or "")

        text = " ".join(self.token or ()) if self.text is None else self.text
        return Instance(text, end(self.h), end(self.t), (self.relation or "").strip())


def read_pairs(path: Path) -> Iterator[tuple[str, Record]]:
    """From OpenNRE's JSON Lines, or DeepKE's CSV."""
    lines = ((place, line) for place, line in read_lines(path) if line.strip())
    _, first = next(lines, ("", ""))
    header = [name.strip() for name in next(csv.reader([first[:1000]]), [])]
    if not {"sentence", "head", "tail"} <= set(header):
        yield from read_records(path, Record)
        return
    for place, line in lines:
        # A cell that spans lines keeps its line ends.
        rest = (f"\n{more}" for _, more in lines)
        try:
            if len(cells := next(csv.reader(chain([line], rest)))) != len(header):
                raise ValueError(f"has {len(cells)} cells, and the header has {len(header)}")
            yield place, _from_deepke(dict(zip(header, cells, strict=True)))
        except (ValueError, csv.Error) as error:
            raise KgError(f"{place}: {reason_for(error)}") from error


def _from_deepke(cells: dict[str, str]) -> Record:
    def end(role: str) -> _EndRecord:
        name, offset = cells[role], cells.get(f"{role}_offset", "").strip()
        if name not in cells["sentence"]:
            raise ValueError(f"the {role} {name[:60]!r} is not in the sentence")
        start = int(offset) if offset else cells["sentence"].index(name)
        return _EndRecord(pos=(start, start + len(name)), name=name, type=cells.get(f"{role}_type"))

    return Record(
        text=cells["sentence"], relation=cells.get("relation"), h=end("head"), t=end("tail")
    )


def read_labelled(path: Path, known: Collection[str] | None = None) -> list[Instance]:
    def instances() -> Iterator[Instance]:
        for place, record in read_pairs(path):
            instance = record.instance()
            if not instance.relation:
                raise KgError(f'{place}: has no "relation". Write {NO_RELATION} if there is none.')
            if known is not None and instance.relation not in known:
                raise KgError(
                    f"{place}: the relation {instance.relation[:60]!r} is unknown. "
                    f"The model has {', '.join(known)}."
                )
            yield instance

    if not (found := list(instances())):
        raise KgError(f"{path} has no sentences.")
    return found
