"""Train a text model into a folder. Each function returns the model that it saved."""

from pathlib import Path

from kg.core.output import save_tsv
from kg.extract.folders import TEXT_MODELS
from kg.extract.link.catalogue import Catalogue
from kg.extract.link.linker import Linker, new_linker
from kg.extract.link.mentions import read_documents
from kg.extract.link.settings import LinkSettings
from kg.extract.ner.corpus import read_bio
from kg.extract.ner.dictionary import read_terms
from kg.extract.ner.learning import learn_from_dictionary, learn_from_tags, read_untagged
from kg.extract.ner.recogniser import Recogniser
from kg.extract.ner.settings import NerModel, NerSettings
from kg.pipelines.text.models import home_reader, linker_from_graph
from kg.workspace.workspace import Workspace

NEW_TERMS = "new-terms.tsv"


def train_tagger(
    settings: NerSettings, file: Path, output: Path, *, dev: Path | None = None
) -> Recogniser:
    sentences, development = read_bio(file), read_bio(dev) if dev else None
    with TEXT_MODELS.training_in(output) as work:
        recogniser = learn_from_tags(settings, sentences, development, work)
        recogniser.save(output)
    return recogniser


def train_tagger_on_terms(
    settings: NerSettings,
    file: Path,
    output: Path,
    *,
    dictionary: Path | None = None,
    workspace: Workspace | None = None,
) -> Recogniser:
    """The terms are those of the dictionary, and the typed entities of the workspace's graph."""
    unit, sentences = read_untagged(file)
    terms = home_reader(workspace).knowledge.typed_terms() if workspace else {}
    terms |= read_terms(dictionary) if dictionary else {}
    ranks_terms = settings.model is NerModel.PU
    with TEXT_MODELS.training_in(output, [NEW_TERMS] * ranks_terms) as work:
        recogniser = learn_from_dictionary(settings, unit, sentences, terms, work)
        recogniser.save(output)
    if ranks_terms:
        header = ["term", "type", "confidence", "mentions"]
        save_tsv(output / NEW_TERMS, header, recogniser.new_terms)
    return recogniser


def train_linker(
    settings: LinkSettings, file: Path, entities: Path, output: Path, *, dev: Path | None = None
) -> Linker:
    linker = new_linker(settings, Catalogue.read(entities))
    documents = read_documents(file, linker.catalogue)
    development = read_documents(dev, linker.catalogue) if dev else None
    with TEXT_MODELS.training_in(output) as work:
        linker.fit(documents, development, work)
        linker.save(output)
    return linker


def train_linker_on_graph(settings: LinkSettings, workspace: Workspace, output: Path) -> Linker:
    reader = home_reader(workspace)
    with TEXT_MODELS.training_in(output) as work:
        linker = linker_from_graph(reader, settings, work)
        linker.save(output)
    return linker
