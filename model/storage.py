"""A model's state as one safetensors file, which can hold nothing that runs."""

from pathlib import Path

from safetensors.numpy import load_file, save_file

from kg.core.arrays import State, from_arrays, to_arrays


def save_state(state: State, path: Path) -> None:
    save_file(to_arrays(state), path)


def load_state(path: Path) -> State:
    return from_arrays(load_file(path))
