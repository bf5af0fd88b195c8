"""What the user says about how to read a source."""

from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    """Each field is an option of `kg parse`, `kg ingest` and `kg build`. None means "detect it"."""

    format: str | None = None
    encoding: str | None = None
    title_column: str | None = None
    # The columns of entity, attribute and value, by name or number: "head,relation,tail", "1,3,2".
    triple_columns: str | None = None
    strict: bool = False
