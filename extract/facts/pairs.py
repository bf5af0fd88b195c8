"""Each possible subject of a sentence with each possible value, and the wording around them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np

from kg.core.snapshot import Floats, Ints
from kg.extract.facts.ends import End
from kg.extract.facts.kinds import Kind
from kg.extract.facts.sentences import Tokenised
from kg.extract.text import Range, Unit, overlap

_LEAST_AS_SUBJECT = 0.01
_MOST_SUBJECTS = 8
_JOINERS = frozenset(("、", "和", "与", "及", "/", "&", "and", "《", "》"))
_AFTER_A_SUBJECT = ((",",), ("(",))
_SURE = 0.3
_NEAR = 6
_SHORT_GAP = 5


@dataclass(frozen=True)
class Candidates:
    """One sentence's possible ends."""

    sentence: Tokenised
    ends: list[End]
    vectors: Floats | None = None  # from an encoder

    @cached_property
    def keys(self) -> list[str]:
        return [" ".join(self.sentence.keys[slice(*end.tokens)]) for end in self.ends]

    @cached_property
    def subjects(self) -> list[int]:
        """A title, what opens the sentence, and a person before a pause may be subjects whatever
        the tagger says."""
        ends = self.ends
        likely = [
            number
            for number, end in enumerate(ends)
            if end.as_subject >= _LEAST_AS_SUBJECT
            or self.is_quoted(end)
            or not end.tokens[0]
            or (
                end.kind is Kind.PERSON
                and self.sentence.keys[end.tokens[1] :][:1] in _AFTER_A_SUBJECT
            )
        ]
        return sorted(sorted(likely, key=lambda n: -ends[n].as_subject)[:_MOST_SUBJECTS])

    @cached_property
    def pairs(self) -> Ints:
        """Rows of a subject's and a value's place among the ends."""
        found = [
            (subject, value)
            for subject in self.subjects
            for value, end in enumerate(self.ends)
            if not overlap(self.ends[subject].tokens, end.tokens)
            and self.keys[subject] != self.keys[value]
        ]
        return np.array(found, dtype=np.int64).reshape(-1, 2)

    def is_quoted(self, end: End) -> bool:
        keys, (first, last) = self.sentence.keys, end.tokens
        return keys[first - 1 : first] + keys[last : last + 1] == ("《", "》")

    @cached_property
    def masked(self) -> list[str]:
        """The words, each at its first token, with a likely end as its kind. The rest are empty."""
        channels = self.sentence.channels
        words = list(channels["token"])
        if self.sentence.unit is Unit.CHARACTER:
            places = zip(channels["word"], channels["part"], strict=True)
            words = [word if part[0] in "BS" else "" for word, part in places]
        taken: list[Range] = []
        for end in sorted(self.ends, key=lambda end: -end.chance):
            if (end.chance >= _SURE or self.is_quoted(end)) and not any(
                overlap(end.tokens, other) for other in taken
            ):
                taken.append(end.tokens)
                first, last = end.tokens
                words[first:last] = [f"<{end.kind}>", *[""] * (last - first - 1)]
        return words

    def list_around(self, end: End) -> Range:
        """The whole list that an end stands in, since the cue for all comes before or after it."""
        keys, (first, last) = self.sentence.keys, end.tokens
        joiners = _JOINERS | {","} if self.sentence.unit is Unit.WORD else _JOINERS
        others = [
            other.tokens
            for other in sorted(self.ends, key=lambda other: other.chance)
            if other.kind is end.kind
        ]
        for step, reach in ((-1, {b: a for a, b in others}), (1, dict(others))):
            edge = first if step < 0 else last
            while True:
                beyond, joined = edge, False
                while 0 <= (n := beyond - (step < 0)) < len(keys) and keys[n] in joiners:
                    beyond, joined = beyond + step, True
                if not joined or beyond not in reach:
                    break
                edge = reach[beyond]
            first, last = (edge, last) if step < 0 else (first, edge)
        return first, last

    def end_features(self, end: End) -> tuple[list[str], list[str]]:
        """Those of the end itself, and those of its surroundings."""
        sentence, (first, last) = self.sentence, end.tokens
        tokens, parts = sentence.channels["token"], sentence.channels.get("part")
        own, parts = tokens[first:last], parts or sentence.channels["shape"]
        itself = [f"kind {end.kind}", f"length {min(len(own), 8)}", f"is {own}"]
        itself += [f"starts {own[0]}", *(f"ends {own[-n:]}" for n in (1, 2, 3)), *own[:12]]
        itself += [f"first {parts[first]}", f"last {parts[last - 1]}"]
        itself += [f"edges {parts[first][0]}{parts[last - 1][0]}"]
        around = [f"next {tokens[last : last + 1]}", f"previous {tokens[first - 1 : first]}"]
        first, last = self.list_around(end)
        sides = (
            ("<", tokens[:first][::-1], self.masked[:first][::-1]),
            (">", tokens[last:], self.masked[last:]),
        )
        for side, near, words in sides:
            words = [word for word in words if word]
            clause = words[: words.index(",")] if "," in words else words
            around += [f"{side}{near[:n]}" for n in (1, 2, 3, 4)]
            around += [f"{side}w{words[:n]}" for n in (1, 2)]
            near = near[: near.index(",")] if "," in near[:_NEAR] else near[:_NEAR]
            around += [f"{side}~{token}" for token in (*near, *pairwise(near))]
            around += [f"{side}c{word}" for word in clause[:8]]
        return itself, around

    def gap_features(self, subject: End, value: End) -> list[str]:
        order = ">" if subject.tokens < value.tokens else "<"
        (_, start), (stop, _) = sorted((subject.tokens, value.tokens))
        words = [word for word in self.masked[start:stop] if word]
        clauses = min(self.sentence.clauses[stop] - self.sentence.clauses[start - 1], 4)
        kinds = f"{subject.kind}{order}{value.kind}"
        features = [kinds, f"{order}{clauses} clauses", f"{order}{len(words).bit_length()} long"]
        features += [f"{order}{words.count(f'<{subject.kind}>') > 0} like the subject"]
        features += [f"{order}first {words[:2]}", f"{order}last {words[-2:]}"]
        features += [f"{kinds}{words}"] * (len(words) <= _SHORT_GAP)
        return features + [order + word for word in (*words[:_NEAR], *words[-_NEAR:])]

    def topic_features(self) -> list[str]:
        return [word for word in self.masked if word]


def views(sentences: Sequence[Candidates]) -> Iterator[tuple[list[list[str]], dict[str, Ints]]]:
    """Lists of features, and for each view that uses them, which list each pair has."""
    firsts = np.cumsum([0, *(len(found.ends) for found in sentences)])
    pairs = np.concatenate([f.pairs + n for f, n in zip(sentences, firsts, strict=False)])
    ends = [found.end_features(end) for found in sentences for end in found.ends]
    yield [own for own, _ in ends], {"subject": pairs[:, 0], "value": pairs[:, 1]}
    yield [near for _, near in ends], {"near subject": pairs[:, 0], "near value": pairs[:, 1]}
    gaps = [f.gap_features(f.ends[s], f.ends[v]) for f in sentences for s, v in f.pairs.tolist()]
    yield gaps, {"gap": np.arange(len(pairs))}
    owners = np.repeat(np.arange(len(sentences)), [len(found.pairs) for found in sentences])
    yield [found.topic_features() for found in sentences], {"topic": owners}


KIND_NUMBERS = {kind: number for number, kind in enumerate(Kind)}
