"""JSON Lines."""

import json
from collections.abc import Iterator

from ingest.normalise import normalised, reject
from ingest.page import Outcome, Reject
from ingest.readers.document import Document
from ingest.record import RecordError, from_record


def read_json(document: Document) -> Iterator[Outcome]:
    for line in document.lines():
        if isinstance(line, Reject):
            yield line
            continue
        place = f"{document.place}:{line[0]}"
        try:
            record = json.loads(line[1], parse_int=str, parse_float=str)
            if not isinstance(record, dict):
                raise RecordError('is not an object; write {"title": ...}')
            yield normalised(from_record(record), place)
        except RecordError as error:
            yield reject(place, str(error), line[1])
        except (ValueError, RecursionError):
            yield reject(place, "is not valid JSON; write one object a line", line[1])
