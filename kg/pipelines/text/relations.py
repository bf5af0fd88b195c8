"""Train, run and score a model of relations: one that finds whole facts, or one that classifies
given pairs."""

import json
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from kg.core.batching import batches
from kg.core.errors import KgError
from kg.core.progress import say
from kg.extract.facts.extractor import FactExtractor
from kg.extract.facts.fitting import fit_facts
from kg.extract.facts.records import SpoRecord, pair_instances, read_examples
from kg.extract.facts.sentences import Example, Triple
from kg.extract.files import read_lines, read_records
from kg.extract.folders import TEXT_MODELS, describe_model
from kg.extract.ner.corpus import split_text
from kg.extract.ner.scores import shares
from kg.extract.relations.extractor import RelationExtractor, relation_scores
from kg.extract.relations.instances import Instance, read_labelled, read_pairs
from kg.extract.relations.settings import RelationModel, RelationSettings
from kg.extract.text import DEFAULT_ENCODERS, unit_for
from kg.extract.word_vectors import read_vectors
from kg.pipelines.text.models import facts_from_graph, home_reader, relations_from_graph
from kg.workspace.workspace import Workspace

Relations = RelationExtractor | FactExtractor

# With calibrated confidences, F1 is highest at about half of itself.
_LEAST_CONFIDENCE = 0.35
_TEXTS_AT_ONCE = 250


def has_whole_facts(file: Path) -> bool:
    """Whether it is in DuIE's format."""
    first = next((line for _, line in read_lines(file) if line.strip()), "")
    try:
        return "spo_list" in json.loads(first)
    except (ValueError, TypeError, RecursionError):
        return False


def choose_model(
    asked: RelationModel | None, file: Path | None, encoder: str | None
) -> RelationModel:
    if asked in (None, RelationModel.ENSEMBLE) and encoder:
        return RelationModel.BERT
    return asked or (
        RelationModel.FACTS if file and has_whole_facts(file) else RelationModel.ENSEMBLE
    )


def train_relations(
    settings: RelationSettings,
    file: Path,
    output: Path,
    *,
    dev: Path | None = None,
    vectors: Path | None = None,
) -> Relations:
    if settings.model is RelationModel.FACTS or (
        settings.model is RelationModel.BERT and has_whole_facts(file)
    ):
        if dev or vectors:
            raise KgError("The fact model cross-validates, and takes neither --dev nor --vectors.")
        return _train_facts(settings, _examples(file), output)
    instances = _instances(file)
    development = _instances(dev, sorted({i.relation for i in instances})) if dev else None
    table = read_vectors(vectors) if vectors else None
    with TEXT_MODELS.training_in(output) as work:
        model = RelationExtractor.fit(settings, instances, development, folder=work, vectors=table)
        model.save(output)
    return model


def _train_facts(settings: RelationSettings, examples: list[Example], output: Path) -> Relations:
    if settings.model is RelationModel.BERT:
        encoder = settings.encoder or DEFAULT_ENCODERS[unit_for([e.text for e in examples])]
        settings = settings.model_copy(update={"model": RelationModel.FACTS, "encoder": encoder})
    with TEXT_MODELS.training_in(output) as work:
        model = fit_facts(settings, examples, work)
        model.save(output)
    return model


def train_relations_on_graph(
    settings: RelationSettings, workspace: Workspace, output: Path
) -> Relations:
    reader = home_reader(workspace)
    with TEXT_MODELS.training_in(output) as work:
        model: Relations | None
        if settings.model is RelationModel.FACTS:
            unit = unit_for(reader.knowledge.snapshot.abstracts)
            model = facts_from_graph(reader, settings, unit, work)
        else:
            model = relations_from_graph(reader, settings, work)
        if not model:
            raise KgError(
                "Too few abstracts name both their page and one of its infobox's values in "
                "one sentence. Train on a labelled file."
            )
        model.save(output)
    return model


def load_relations(folder: Path) -> Relations:
    finds_ends = "kinds" in describe_model(folder, "relations")
    return FactExtractor.load(folder) if finds_ends else RelationExtractor.load(folder)


def predict_relations(model: Relations, file: Path) -> Iterator[dict[str, Any]]:
    """The file's records, with what the model finds."""
    if isinstance(model, FactExtractor):
        for texts in batches((r for _, r in read_records(file, SpoRecord)), _TEXTS_AT_ONCE):
            for record, facts in zip(texts, _facts(model, [r.text for r in texts]), strict=True):
                listed = [
                    {"subject": s, "predicate": r, "object": v, "confidence": round(confidence, 4)}
                    for (s, r, v), confidence in facts.items()
                ]
                yield record.model_dump(mode="json") | {"spo_list": listed}
        return
    for pairs in batches(record for _, record in read_pairs(file)):
        for pair, answer in zip(pairs, model.answer([p.instance() for p in pairs]), strict=True):
            found = answer._asdict() | {"confidence": round(answer.confidence, 4)}
            yield pair.model_dump(mode="json", exclude_unset=True) | found


def evaluate_relations(model: Relations, file: Path) -> dict[str, Any]:
    if isinstance(model, RelationExtractor):
        instances = _instances(file, model.classifier.labels)
        guesses = [answer.relation for answer in model.answer(instances)]
        return relation_scores([instance.relation for instance in instances], guesses)
    examples = _examples(file)
    right, said, wanted = Counter[str](), Counter[str](), Counter[str]()
    for part in batches(examples, _TEXTS_AT_ONCE):
        for example, facts in zip(part, _facts(model, [e.text for e in part]), strict=True):
            said.update(triple.relation for triple in facts)
            wanted.update(triple.relation for triple in example.triples)
            right.update(triple.relation for triple in example.triples if triple in facts)
    return {
        "summary": {"facts": wanted.total(), **shares(right.total(), said.total(), wanted.total())},
        "relations": [
            {"relation": name, "facts": count, **shares(right[name], said[name], count)}
            for name, count in wanted.most_common()
        ],
    }


def _facts(model: FactExtractor, texts: list[str]) -> list[dict[Triple, float]]:
    """Each text's facts, with their confidences."""
    parts = [
        (number, text[sentence.tokens[0][0] : sentence.tokens[-1][1]])
        for number, text in enumerate(texts)
        for sentence in split_text(text, model.unit)
    ]
    sentences = model.candidates([part for _, part in parts])
    found: list[dict[Triple, float]] = [{} for _ in texts]
    for (number, _), own, facts in zip(parts, sentences, model.facts(sentences), strict=True):
        for subject, relation, value, confidence in facts:
            head, tail = (own.sentence.spelling(end.tokens) for end in (subject, value))
            if confidence >= _LEAST_CONFIDENCE:
                found[number].setdefault(Triple(head, relation, tail), confidence)
    return found


def _examples(file: Path) -> list[Example]:
    examples, strays = read_examples(file)
    if strays:
        say(f"{strays[0]} is not in its text. {len(strays):,} such facts are left out.")
    return examples


def _instances(file: Path, known: list[str] | None = None) -> list[Instance]:
    if not has_whole_facts(file):
        return read_labelled(file, known)
    instances = [instance for example in _examples(file) for instance in pair_instances(example)]
    if unknown := [i.relation for i in instances if known and i.relation not in known]:
        raise KgError(f"{file}: the model has no relation {unknown[0][:60]!r}.")
    if not instances:
        raise KgError(f"{file} has no facts.")
    return instances
