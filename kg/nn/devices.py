"""Where pretrained encoders run. The small networks around them stay on the CPU."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from kg.core.errors import KgError

# A model does not record its device, so one that was trained on a GPU loads anywhere.
_device = ContextVar("device", default="cpu")
current_device = _device.get


def require_device(device: str) -> None:
    if device == "cpu":
        return
    import torch

    try:
        torch.zeros(1, device=device).cpu()
    except (RuntimeError, AssertionError, ImportError) as error:
        raise KgError(
            f"PyTorch cannot use the device {device!r} here. Give cpu, or cuda, cuda:1 or mps on a "
            "machine that has one."
        ) from error


@contextmanager
def on_device(device: str) -> Iterator[None]:
    """Encoders that are loaded within this block go to `device`."""
    require_device(device)
    token = _device.set(device)
    try:
        yield
    finally:
        _device.reset(token)
