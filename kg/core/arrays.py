"""Nested state as plain arrays and a JSON layout, which can hold nothing that runs."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
import pyarrow as pa
from scipy.sparse import csr_array

from kg.core.texts import Texts

# Arrays, sparse arrays, Texts and JSON values, in dictionaries that may be nested.
State = dict[str, Any]

# What mapping a folder that is missing, cut short or overwritten may raise.
UNREADABLE = (OSError, ValueError, KeyError, EOFError)

_LAYOUT = "layout"
# Decoding a longer column would read all of a mapped file, so only its offsets are checked.
_MOST_BYTES_DECODED = 2**24


def to_arrays(state: State) -> dict[str, Any]:
    arrays: dict[str, Any] = {}
    # As an array, because a file's header may not hold a large vocabulary.
    encoded = json.dumps(_layout(arrays, state), ensure_ascii=False).encode()
    return arrays | {_LAYOUT: np.frombuffer(encoded, dtype=np.uint8)}


def from_arrays(arrays: Mapping[str, Any]) -> State:
    """Offsets are checked here, because compiled code follows them unchecked."""
    state: State = _value(arrays, *json.loads(arrays[_LAYOUT].tobytes()))
    return state


# These two are not closures, as a recursive one is a cycle that would keep the arrays in memory.
def _layout(arrays: dict[str, Any], value: Any) -> list[Any]:
    if isinstance(value, csr_array):
        parts = (value.data, value.indices, value.indptr)
        return ["sparse", [_layout(arrays, part) for part in parts], value.shape]
    if isinstance(value, Texts):
        return ["texts", [_layout(arrays, value.data), _layout(arrays, value.offsets)]]
    if isinstance(value, np.ndarray):
        arrays[name := str(len(arrays))] = np.asarray(value, order="C")
        return ["array", name]
    if isinstance(value, dict):
        return ["table", {key: _layout(arrays, item) for key, item in value.items()}]
    return ["value", value]


def _value(arrays: Mapping[str, Any], kind: str, content: Any, shape: Any = None) -> Any:
    if kind == "sparse":
        matrix = csr_array(tuple(_value(arrays, *part) for part in content), shape=shape)
        matrix.check_format()
        return matrix
    if kind == "texts":
        texts = Texts(*(_value(arrays, *part) for part in content))
        read_as = pa.large_utf8() if len(texts.data) <= _MOST_BYTES_DECODED else pa.large_binary()
        texts.arrow().view(read_as).validate(full=True)
        return texts
    if kind == "table":
        return {key: _value(arrays, *item) for key, item in content.items()}
    return arrays[content] if kind == "array" else content


def save_arrays(state: State, folder: Path) -> None:
    folder.mkdir(parents=True)
    for key, array in to_arrays(state).items():
        np.save(folder / key, array)


def map_arrays(folder: Path) -> State:
    # Copy-on-write, because SciPy sorts indices in place.
    return from_arrays({path.stem: np.asarray(np.load(path, "c")) for path in folder.glob("*.npy")})
