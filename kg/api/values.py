"""What the methods take, and the DataFrames that they give."""

import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated, Any, Literal, TypeAlias

import pandas as pd
from pydantic import Field, SkipValidation

from kg.core.errors import KgError
from kg.ingest import sources
from kg.ingest.labels.ontology import Ontology, read_ontology

File: TypeAlias = str | Path
# A file, folder or archive; a DataFrame; or one page record, or an iterable of them.
Source: TypeAlias = Annotated[
    File | pd.DataFrame | Mapping[str, Any] | Iterable[Mapping[str, Any]], SkipValidation
]
FileOrFrame: TypeAlias = File | pd.DataFrame
# A YAML file, or what it would hold.
OntologySource: TypeAlias = File | Mapping[str, Mapping[str, str | Sequence[str]]]
Count: TypeAlias = Annotated[int, Field(ge=1)]
Precision: TypeAlias = Annotated[float, Field(gt=0, le=1)]
Seed: TypeAlias = Annotated[int, Field(ge=0, lt=2**31)]
EdgeSource: TypeAlias = Literal["given", "title", "infobox", "predicted", "review"]


def frame(columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> pd.DataFrame:
    found = pd.DataFrame(list(map(tuple, rows)), columns=list(columns))
    return found.astype({"confidence": float}) if found.empty and "confidence" in found else found


def frames(report: Mapping[str, Any]) -> dict[str, Any]:
    """A report's tables as DataFrames. Its sets of figures stay dicts."""
    return {
        name: pd.DataFrame(section) if isinstance(section, list) else section
        for name, section in report.items()
    }


def path_of(file: File) -> Path:
    if file == "":
        raise KgError("The path is empty. Write '.' for the current folder.")
    return Path(file).expanduser()


def optional_path(file: File | None) -> Path | None:
    return None if file is None else path_of(file)


def sources_of(given: Sequence[Source]) -> list[sources.Source]:
    if not given:
        raise KgError("Give at least one source: a path, a DataFrame or a list of page records.")
    found: list[sources.Source] = []
    for source in given:
        if isinstance(source, str | os.PathLike):
            found.append(path_of(os.fspath(source)))
        elif isinstance(source, pd.Series):  # a row of a DataFrame, or a column of records
            is_column = len(source) and isinstance(source.iloc[0], Mapping)
            found.append(list(source) if is_column else source.to_dict())
        elif isinstance(source, list | tuple) and source and all(map(_is_source, source)):
            found += sources_of(source)
        elif isinstance(source, Iterable) and not isinstance(source, bytes):
            found.append(source)
        else:
            raise KgError(
                "A source is a path, a DataFrame or a list of page records, "
                f"not {type(source).__name__}."
            )
    return found


def _is_source(item: object) -> bool:
    return isinstance(item, str | os.PathLike | pd.DataFrame)


@contextmanager
def table_file(table: FileOrFrame) -> Iterator[Path]:
    """A DataFrame is read as the same table would be from a file."""
    if isinstance(table, str | Path):
        yield path_of(table)
    else:
        with _file_of("DataFrame", table.to_csv(index=any(table.index.names))) as path:
            yield path


def ontology_of(ontology: OntologySource) -> Ontology:
    if isinstance(ontology, str | Path):
        return read_ontology(path_of(ontology))
    # JSON is YAML too, so it gets the same checks.
    with _file_of("ontology", json.dumps(ontology, ensure_ascii=False)) as path:
        return read_ontology(path)


@contextmanager
def _file_of(name: str, text: str) -> Iterator[Path]:
    with TemporaryDirectory() as folder:
        path = Path(folder, name)
        path.write_text(text, encoding="utf-8-sig", newline="")
        try:
            yield path
        except KgError as error:
            raise KgError(str(error).replace(str(path), name)) from None
