"""Entities and relations from plain text."""

import os
from collections.abc import Sequence
from pathlib import Path

import pandas as pd

from kg.api.session import Part, command, own_random_state
from kg.api.values import File, Precision, frame, optional_path, path_of
from kg.core import ids
from kg.core.errors import KgError
from kg.model.settings import DEFAULT_PRECISION
from kg.pipelines.text.documents import StoredDocument, forget_documents, list_documents


class Texts(Part):
    @command
    @own_random_state()
    def extract(
        self,
        text: str | Path | Sequence[str | Path] | pd.Series,
        *,
        write: bool = True,
        name: str | None = None,
        precision: Precision = DEFAULT_PRECISION,
        ontology: File | None = None,
        dictionary: File | None = None,
        encoder: str | None = None,
        ner: File | None = None,
        linker: File | None = None,
        relations: File | None = None,
        device: str = "cpu",
    ) -> pd.DataFrame:
        """Find the entities and relations in a text and, if `write`, add them to the graph.

        A string is the text itself, a `Path` is a file of it, and a list or Series holds several
        documents. A text is known by a hash, or by `name`, and replaces the document so known.
        The columns are document, start, end, entity, relation, value, confidence and new.

        `ner`, `linker` and `relations` are folders of your own models, and `dictionary` is a table
        of terms and types. The models that are lacking are trained from the graph, once.

        >>> found = graph.extract("《越女剑》是金庸创作的武侠小说。", name="news")
        >>> "金庸" in set(found.entity)
        True
        """
        from kg.pipelines.text.extract import Extraction, extract_texts  # they import torch
        from kg.pipelines.text.findings import Finding

        if dictionary and ner:
            raise KgError("Give either a dictionary or ner, not both.")
        asked = Extraction(
            precision=precision,
            device=device,
            dry_run=not write,
            ontology=optional_path(ontology),
            dictionary=optional_path(dictionary),
            encoder=encoder,
            ner=optional_path(ner),
            linker=optional_path(linker),
            relations=optional_path(relations),
        )
        texts = [text] if isinstance(text, str | Path) else list(text)
        if name is not None and (len(texts) != 1 or not name.strip()):
            raise KgError("A name takes one text, and cannot be empty.")
        documents = {name or key: content for key, content in map(_document, texts)}
        return frame(Finding._fields, extract_texts(self._workspace, documents, asked))

    @command
    def documents(self) -> pd.DataFrame:
        """The texts that were extracted from: path, characters, mentions.

        >>> graph.documents().path.tolist()
        ['news']
        """
        with self._workspace.graph() as graph:
            return frame(StoredDocument._fields, list_documents(graph))

    @command
    def remove_documents(self, *documents: File) -> None:
        """Take out what came from these. Give each as `documents` lists it, or as a `Path`.

        >>> graph.remove_documents("news")
        >>> len(graph.documents())
        0
        """
        with self._workspace.graph_to_change() as graph:
            forget_documents(graph, documents)


def _document(text: object) -> tuple[Path | str, str]:
    from kg.extract.files import read_text

    if isinstance(text, Path):
        return path_of(text), read_text(path_of(text))
    if not isinstance(text, str):
        raise KgError(f"A text is a string or a Path, not {text!r}.")
    if os.path.isfile(text):  # noqa: PTH113, as Path raises for a long text
        raise KgError(f"{text} is a file's name. To read the file, give Path({text!r}).")
    return f"text-{ids.text_digest(text)}", text
