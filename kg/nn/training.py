"""The loop that every network trains in: epochs, a checkpoint after each, and early stopping."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, TypeVar
from zlib import crc32

import numpy as np
import torch
from torch import Tensor, nn

from kg.core.arrays import State
from kg.core.progress import progress, say
from kg.core.snapshot import Ints
from kg.core.store import DAMAGE, load_state, save_state

_MOST_DEVELOPMENT = 2000
_CHECKPOINT = "checkpoint.safetensors"

Item = TypeVar("Item")


def held_out(
    items: Sequence[Item], key: Callable[[Item], str], share: float = 0.1
) -> tuple[list[Item], list[Item]]:
    """Training and development items. Those with one key stay on one side."""
    keys = sorted({key(item) for item in items}, key=lambda text: (crc32(text.encode()), text))
    count = int(min(len(keys) * share, _MOST_DEVELOPMENT))
    held = set(keys[:count])
    return [i for i in items if key(i) not in held], [i for i in items if key(i) in held]


def length_batches(
    lengths: Sequence[int] | Ints, tokens: int, random: np.random.Generator | None = None
) -> list[Ints]:
    """Positions in batches of like length, each of about `tokens` once padded."""
    sizes = np.asarray(lengths)
    order = np.argsort(sizes * (random.uniform(1, 1.2, len(sizes)) if random else 1), kind="stable")
    batches, first = list[Ints](), 0
    for last, position in enumerate(order, 1):
        if (last - first) * sizes[position] >= tokens or last == len(order):
            batches.append(order[first:last])
            first = last
    return [batches[i] for i in random.permutation(len(batches))] if random else batches


def weights_of(network: nn.Module) -> State:
    return {name: tensor.cpu().numpy().copy() for name, tensor in network.state_dict().items()}


def set_weights(network: nn.Module, weights: State) -> None:
    network.load_state_dict({name: torch.tensor(array) for name, array in weights.items()})


def adam(network: nn.Module, rate: float, sparse_rate: float) -> list[torch.optim.Optimizer]:
    """Adam, and Adagrad for embedding tables of which a step touches few rows."""
    kinds = (nn.Embedding, nn.EmbeddingBag)
    tables = [m.weight for m in network.modules() if isinstance(m, kinds) and m.sparse]
    others = [p for p in network.parameters() if not any(p is table for table in tables)]
    optimisers: list[torch.optim.Optimizer] = [torch.optim.Adam(others, rate, fused=True)]
    return optimisers + ([RowAdagrad(tables, sparse_rate)] if tables else [])


class RowAdagrad(torch.optim.Optimizer):
    """One sum of squares a row. torch's sparse optimisers take longer than the network does."""

    def __init__(self, tables: Iterable[Tensor], rate: float) -> None:
        super().__init__(tables, {"lr": rate})

    @torch.no_grad()
    def step(self, closure: None = None) -> None:  # type: ignore[override]
        (group,) = self.param_groups
        for table in (table for table in group["params"] if table.grad is not None):
            squares = self.state[table].setdefault("squares", torch.full((len(table),), 1e-10))
            gradient = table.grad.coalesce()
            rows, values = gradient.indices()[0], gradient.values()
            squares[rows] += values.square().mean(dim=1)
            steps = values * (group["lr"] * squares[rows].rsqrt())[:, None]
            table.index_copy_(0, rows, table.index_select(0, rows) - steps)


@dataclass(frozen=True, kw_only=True)
class Schedule:
    epochs: int
    seed: int
    # Where the checkpoint goes, and a hash of all that must be the same to carry on from it.
    folder: Path | None = None
    fingerprint: str = ""
    patience: int = 4
    # The last share of the steps, over which the learning rate falls to zero.
    decay: float = 2 / 3
    longest_gradient: float | None = 5.0
    # Whether to report each epoch.
    verbose: bool = True


@dataclass
class Trainer:
    network: nn.Module
    optimisers: list[torch.optim.Optimizer]
    schedule: Schedule
    # What else changes from epoch to epoch, and so belongs in a checkpoint.
    memory: State = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._rates = [(g, g["lr"]) for each in self.optimisers for g in each.param_groups]
        self._record: State = {"epoch": 0, "best_epoch": 0, "best_score": None, "best": None}

    @property
    def epoch(self) -> int:
        """How many are done."""
        return int(self._record["epoch"])

    def run(
        self,
        batches: Callable[[np.random.Generator], Sequence[Item]],
        loss: Callable[[Item], Tensor],
        measure: Callable[[], float | None] = lambda: None,
        name: str = "",
    ) -> float | None:
        """Leaves the network with its best weights. With no score, those are its last."""
        schedule, record = self.schedule, self._record
        self._resume()
        while record["epoch"] < min(schedule.epochs, record["best_epoch"] + schedule.patience):
            started = time.monotonic()
            torch.manual_seed(schedule.seed * 1000 + record["epoch"])
            random = np.random.default_rng([schedule.seed, record["epoch"]])
            mean_loss = np.mean([*self._steps(batches(random), loss)] or [0])
            self.network.eval()
            with torch.no_grad():
                score = measure()
            record["epoch"] += 1
            if score is None or record["best_score"] is None or score >= record["best_score"]:
                best = weights_of(self.network)
                record |= {"best_epoch": record["epoch"], "best_score": score, "best": best}
            elif record["best_score"] == 0:  # it has yet to get going
                record["best_epoch"] = record["epoch"]
            self._save()
            judged = "" if score is None else f", development {name} {score:.4f}"
            if schedule.verbose:
                say(
                    f"Epoch {record['epoch']} of {schedule.epochs}: loss {mean_loss:.4f}{judged}, "
                    f"{time.monotonic() - started:.0f} s"
                )
        set_weights(self.network, record["best"])
        self.network.eval()
        return None if record["best_score"] is None else float(record["best_score"])

    def _steps(self, batches: Sequence[Item], loss: Callable[[Item], Tensor]) -> Iterator[float]:
        self.network.train()
        epoch, schedule = self.epoch, self.schedule
        for number, batch in enumerate(progress(batches, f"Epoch {epoch + 1}", len(batches))):
            left = 1 - (epoch + number / len(batches)) / schedule.epochs
            for group, rate in self._rates:
                group["lr"] = rate * (min(1, left / schedule.decay) if schedule.decay else 1)
            self.network.zero_grad()
            (value := loss(batch)).backward()
            if schedule.longest_gradient:
                every = self.network.parameters()
                dense = [p for p in every if p.grad is not None and not p.grad.is_sparse]
                nn.utils.clip_grad_norm_(dense, schedule.longest_gradient)
            for optimiser in self.optimisers:
                optimiser.step()
            yield value.item()

    def _save(self) -> None:
        if not (folder := self.schedule.folder):
            return
        state = {
            "fingerprint": self.schedule.fingerprint,
            "record": self._record,
            "memory": self.memory,
            "weights": weights_of(self.network),
            "optimisers": {
                f"{number} {parameter} {name}": tensor.cpu().numpy()
                for number, optimiser in enumerate(self.optimisers)
                for parameter, tensors in optimiser.state_dict()["state"].items()
                for name, tensor in tensors.items()
            },
        }
        save_state(state, folder / _CHECKPOINT)

    def _resume(self) -> None:
        state: State = {}
        with suppress(*DAMAGE):
            state = load_state(self.schedule.folder / _CHECKPOINT) if self.schedule.folder else {}
        if state.get("fingerprint") != self.schedule.fingerprint:
            return
        set_weights(self.network, state["weights"])
        saved: list[dict[int, Any]] = [{} for _ in self.optimisers]
        for key, array in state["optimisers"].items():
            number, parameter, name = key.split()
            saved[int(number)].setdefault(int(parameter), {})[name] = torch.tensor(array)
        for optimiser, tensors in zip(self.optimisers, saved, strict=True):
            optimiser.load_state_dict(optimiser.state_dict() | {"state": tensors})
        groups = (group for each in self.optimisers for group in each.param_groups)
        self._rates = [(group, rate) for group, (_, rate) in zip(groups, self._rates, strict=True)]
        self._record |= state["record"]
        self.memory |= state["memory"]
        say(f"Carrying on from the checkpoint of epoch {self._record['epoch']}.")
