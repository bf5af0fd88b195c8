"""What a JSON value stands for: a record, triples, or a collection of either."""

from collections.abc import Iterable, Iterator
from itertools import islice

from kg.ingest.normalise.text import reject
from kg.ingest.page import Skip
from kg.ingest.read_options import ReadOptions
from kg.ingest.readers.deferred import Found
from kg.ingest.readers.document import UnusableFile
from kg.ingest.readers.fields.columns import UnclearTitle
from kg.ingest.readers.fields.mapper import SAMPLE_ROWS, FieldMapper
from kg.ingest.readers.graphs.triples import triple
from kg.ingest.readers.json.enterprise import is_enterprise, read_enterprise
from kg.ingest.readers.json.wrappers import is_wikidata, unwrapped
from kg.ingest.record import RecordError, as_texts

_WIKIDATA = (
    "is Wikidata's JSON, whose claims hold only identifiers such as Q5. Give Wikidata's "
    "N-Triples or Turtle export instead, in which kg finds their labels"
)


def mapper_for(values: Iterable[object], file: str, options: ReadOptions) -> FieldMapper:
    """The mapper for a file that starts with `values`. Refuses one that cannot be read."""
    parts = (part for value in values for part in unwrapped(value, file, options))
    records = [part for part in islice(parts, SAMPLE_ROWS) if isinstance(part, dict)]
    mapper = FieldMapper(file, options, ((tuple(r), list(r.values())) for r in records))
    for record in records[:1]:
        if is_wikidata(record):
            raise UnusableFile(file, _WIKIDATA)
        try:
            mapper.layout(tuple(record))
        except UnclearTitle as error:
            raise UnusableFile(file, str(error)) from error
        except RecordError:
            pass  # it costs only that record
    return mapper


def read_value(value: object, mapper: FieldMapper, place: str, text: str = "") -> Iterator[Found]:
    """The outcomes of one JSON value. `text` is how it was written, to quote in a reject."""
    for part in unwrapped(value, mapper.file, mapper.options):
        try:
            if isinstance(part, Skip):
                yield part
            elif isinstance(part, list) and mapper.options.triple_columns:
                yield from mapper.read(("",) * len(part), part, place, text)
            elif _is_triple(part):
                yield triple(as_texts(part, "triple"), place)
            elif not isinstance(part, dict):
                raise RecordError('is not a record; write an object such as {"title": "..."}')
            elif is_wikidata(part):
                raise RecordError(_WIKIDATA)
            elif is_enterprise(part):
                yield from read_enterprise(part, place)
            else:
                yield from mapper.read(tuple(part), list(part.values()), place, text)
        except RecordError as error:
            yield reject(place, str(error), text)


def _is_triple(value: object) -> bool:
    # Numbers are read as a subclass of str, and [1, 2, 3] is no fact.
    return isinstance(value, list) and len(value) == 3 and type(value[0]) is type(value[1]) is str
