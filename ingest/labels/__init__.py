"""Weak labels: the types that a page's own title, infobox and abstract suggest."""

from kg.ingest.labels.candidates import likely_root
from kg.ingest.labels.names import head_phrases, type_key
from kg.ingest.labels.seeds import Seed, seed_types
from kg.ingest.labels.sentences import defining_phrase, first_sentence

__all__ = [
    "Seed",
    "defining_phrase",
    "first_sentence",
    "head_phrases",
    "likely_root",
    "seed_types",
    "type_key",
]
