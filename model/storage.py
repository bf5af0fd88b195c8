"""A model's state as one safetensors file, which can hold nothing that runs."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from safetensors.numpy import load_file, save_file
from scipy.sparse import csr_array

from model.interface import State

_LAYOUT = "layout"


def save_state(state: State, path: Path) -> None:
    arrays: dict[str, Any] = {}

    def layout(value: Any) -> list[Any]:
        if isinstance(value, csr_array):
            parts = (value.data, value.indices, value.indptr)
            return ["sparse", [layout(part) for part in parts], value.shape]
        if isinstance(value, np.ndarray):
            arrays[name := str(len(arrays))] = np.asarray(value, order="C")
            return ["array", name]
        if isinstance(value, dict):
            return ["table", {key: layout(item) for key, item in value.items()}]
        return ["value", value]

    # As an array, because the file's header may not hold a large vocabulary.
    encoded = json.dumps(layout(state), ensure_ascii=False).encode()
    save_file(arrays | {_LAYOUT: np.frombuffer(encoded, dtype=np.uint8)}, path)


def load_state(path: Path) -> State:
    arrays = load_file(path)

    def value(kind: str, content: Any, shape: Any = None) -> Any:
        if kind == "sparse":
            matrix = csr_array(tuple(value(*part) for part in content), shape=shape)
            matrix.check_format()
            return matrix
        if kind == "table":
            return {key: value(*item) for key, item in content.items()}
        return arrays[content] if kind == "array" else content

    state: State = value(*json.loads(arrays[_LAYOUT].tobytes()))
    return state
