"""Parts that several networks share."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from kg.core.snapshot import Ints

PADDING, UNKNOWN = 0, 1


class Index:
    """Numbers the strings that training met, from 2 on."""

    def __init__(self, names: Iterable[str]) -> None:
        self.names = list(names)
        self._numbers = {name: number for number, name in enumerate(self.names, UNKNOWN + 1)}

    @classmethod
    def of_repeated(cls, names: Iterable[str], least: int = 2) -> "Index":
        """Rarer ones count as unknown, so the network learns what to make of those."""
        return cls(name for name, count in Counter(names).items() if count >= least)

    def __len__(self) -> int:
        return len(self.names) + UNKNOWN + 1

    def __call__(self, names: Iterable[str]) -> Ints:
        number = self._numbers.get
        return np.array([number(name, UNKNOWN) for name in names], dtype=np.int32)


def padded(rows: Sequence[Any]) -> Tensor:
    """Arrays of different lengths as one tensor, filled up with zeros."""
    table = np.zeros((len(rows), max(map(len, rows)), *rows[0].shape[1:]), dtype=rows[0].dtype)
    for row, values in zip(table, rows, strict=True):
        row[: len(values)] = values
    return torch.from_numpy(table)


def mask_of(lengths: Tensor) -> Tensor:
    return torch.arange(int(lengths.max())) < lengths[:, None]


@cache
def has_fast_bfloat16() -> bool:
    capabilities: dict[str, Any] = getattr(torch.cpu, "get_capabilities", dict)()
    return bool(capabilities.get("avx512_bf16") or capabilities.get("amx_bf16"))


def in_half_precision(wanted: bool) -> torch.autocast:
    """Half the bits, where the processor is faster for it."""
    return torch.autocast("cpu", torch.bfloat16, enabled=wanted and has_fast_bfloat16())


def run_lstm(lstm: nn.LSTM, inputs: Tensor) -> Tensor:
    with in_half_precision(lstm.training):
        states: Tensor = lstm(inputs)[0]
    return states.float()


class BiLstm(nn.Module):
    """Padding never reaches a token's state. Packed sequences would do that at half the speed."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.ahead = nn.LSTM(inputs, outputs // 2, batch_first=True)
        self.back = nn.LSTM(inputs, outputs // 2, batch_first=True)

    def forward(self, inputs: Tensor, lengths: Tensor) -> Tensor:
        count, width = inputs.shape[:2]
        mirror = (lengths[:, None] - 1 - torch.arange(width)) % width
        mirror = (mirror + width * torch.arange(count)[:, None]).flatten()

        def mirrored(rows: Tensor) -> Tensor:
            return rows.flatten(0, 1).index_select(0, mirror).view(count, width, -1)

        backwards = mirrored(run_lstm(self.back, mirrored(inputs)))
        return torch.cat([run_lstm(self.ahead, inputs), backwards], dim=2)


def dropped(inputs: Tensor, share: float, training: bool) -> Tensor:
    """Dropout. torch's own draws a Bernoulli number at a time, which takes as long as an LSTM."""
    if not training or not share:
        return inputs
    draws = torch.empty(-(-inputs.numel() // 8), dtype=torch.int64).random_(-(2**63), None)
    kept = draws.view(torch.uint8)[: inputs.numel()].view(inputs.shape) >= round(share * 256)
    return inputs * (kept / (1 - round(share * 256) / 256))
