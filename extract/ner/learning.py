"""Train the recogniser that the settings name, from tags or from a dictionary."""

from collections.abc import Sequence
from pathlib import Path

from kg.core.errors import KgError
from kg.extract.files import read_lines
from kg.extract.ner.corpus import Sentence, is_bio, parse_bio, split_text, unit_of
from kg.extract.ner.dictionary import Dictionary
from kg.extract.ner.ensemble import Ensemble
from kg.extract.ner.pu import PuRecogniser
from kg.extract.ner.recogniser import Recogniser
from kg.extract.ner.settings import NerModel, NerSettings
from kg.extract.ner.supervised import Supervised
from kg.extract.text import Unit, unit_for


def learn_from_tags(
    settings: NerSettings,
    sentences: Sequence[Sentence],
    development: Sequence[Sentence] | None,
    folder: Path | None,
) -> Recogniser:
    types = sorted({span.type for sentence in sentences for span in sentence.spans})
    kind = Ensemble if settings.model is NerModel.ENSEMBLE else Supervised
    recogniser = kind(settings, unit_of(sentences), types)
    recogniser.fit(sentences, development, folder)
    return recogniser


def learn_from_dictionary(
    settings: NerSettings,
    unit: Unit,
    sentences: Sequence[Sentence],
    terms: dict[str, list[str]],
    folder: Path | None,
) -> Recogniser:
    """Any model but `pu` takes the dictionary's matches for the whole truth."""
    if settings.model is not NerModel.PU:
        return learn_from_tags(
            settings, list(map(Dictionary(terms, unit).label, sentences)), None, folder
        )
    recogniser = PuRecogniser(
        settings, unit, sorted({t for types in terms.values() for t in types})
    )
    recogniser.fit(sentences, terms, folder)
    return recogniser


def read_untagged(path: Path) -> tuple[Unit, list[Sentence]]:
    """Plain text, or a BIO file without its tags."""
    placed = list(read_lines(path))
    if is_bio(path, placed):
        sentences = parse_bio(placed, ignore_tags=True)
        return unit_of(sentences), sentences
    lines = [line for _, line in placed if line.strip()]
    if not lines:
        raise KgError(f"{path} has no text to learn from.")
    unit = unit_for(lines)
    return unit, [sentence for line in lines for sentence in split_text(line, unit)]
