"""DuIE's files: sentences with their facts in `spo_list`."""

from collections.abc import Iterator
from itertools import permutations
from pathlib import Path
from typing import Any, Self

from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from kg.core.errors import KgError
from kg.extract.facts.sentences import Example, Triple
from kg.extract.files import read_records
from kg.extract.ner.corpus import LONGEST_SENTENCE
from kg.extract.relations.instances import NO_RELATION, End, Instance
from kg.extract.text import in_windows, tokens_of, unit_for
from kg.ingest.labels.text import fold


class _Spo(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True, str_strip_whitespace=True)

    subject: str
    predicate: str
    object: str

    @field_validator("object", mode="before")
    @classmethod
    def _main_value(cls, value: Any) -> Any:
        """DuIE 2.0 puts it under @value, beside qualifiers."""
        return value.get("@value") if isinstance(value, dict) else value

    @model_validator(mode="before")
    @classmethod
    def _from_list(cls, fact: Any) -> Any:
        return dict(zip(cls.model_fields, fact, strict=False)) if isinstance(fact, list) else fact

    @model_validator(mode="after")
    def _has_relation(self) -> Self:
        if not self.predicate:
            raise ValueError("the predicate is empty")
        return self


class SpoRecord(BaseModel):
    model_config = ConfigDict(extra="allow")

    text: str
    spo_list: list[_Spo] | None = None


def read_examples(path: Path) -> tuple[list[Example], list[str]]:
    """The sentences, and the place of each fact left out because its text lacks one of its ends."""
    examples, strays = [], []
    for place, record in read_records(path, SpoRecord):
        if record.spo_list is None:
            raise KgError(f'{place}: has no "spo_list". Write [] if the text states no fact.')
        text, triples = record.text, []
        for fact in record.spo_list:
            subject, value = (_as_spelt(end, text) for end in (fact.subject, fact.object))
            if subject and value:
                triples.append(Triple(subject, fact.predicate, value))
            else:
                strays.append(f"{place}: {(fact.object if subject else fact.subject)[:60]!r}")
        for tokens in in_windows(text, tokens_of(text, unit_for([text])), LONGEST_SENTENCE):
            part = text[tokens[0][0] : tokens[-1][1]]
            own = tuple(t for t in dict.fromkeys(triples) if t.subject in part and t.value in part)
            examples.append(Example(part, own, group=text))
    if len(strays) > sum(len(example.triples) for example in examples):
        raise KgError(f"{strays[0]} is not in its text, and most facts of the file are like it.")
    if not examples:
        raise KgError(f"{path} has no sentences.")
    return examples, strays


def _as_spelt(name: str, text: str) -> str:
    """DuIE's labels are in lower case where its text is not."""
    start = fold(text).find(fold(name))
    return text[start : start + len(name)] if start >= 0 else ""


def pair_instances(example: Example) -> Iterator[Instance]:
    """For a classifier of pairs. Two ends that no fact joins have no relation."""
    text, triples = example.text, example.triples
    names = dict.fromkeys(name for triple in triples for name in (triple.subject, triple.value))
    ends = {name: End((text.index(name), text.index(name) + len(name))) for name in names}
    for head, tail in permutations(names, 2):
        found = [t.relation for t in triples if (t.subject, t.value) == (head, tail)]
        for relation in found or [NO_RELATION]:
            yield Instance(text, ends[head], ends[tail], relation, example.group)
