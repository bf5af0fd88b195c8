"""Pretrained BERT encoders, frozen or for fine-tuning. This needs the `bert` extra."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from kg.core import ids
from kg.core.errors import KgError
from kg.core.progress import counted
from kg.core.snapshot import Floats, Ints
from kg.nn.devices import current_device
from kg.nn.layers import has_fast_bfloat16, in_half_precision, mask_of, padded
from kg.nn.training import length_batches

# A stored model fits only the weights that it was trained with.
_REVISIONS = {
    "google-bert/bert-base-chinese": "8f23c25b06e129b6c986331a13d8d025a92cf0ea",
    "google-bert/bert-base-cased": "cd5ef92a9fb2f889e972770a36d4ed042daf221e",
}
# The top layers are shaped to guess masked words, and serve other tasks no better.
_SHARE_OF_LAYERS = 2 / 3
_UPPER_LAYERS = 3
# In fine-tuning the lower layers stay as they are, which halves the work and loses little.
_SHARE_FROZEN = 0.5
_RATES = (8e-5, 1e-3)
_PIECES_A_BATCH = 1500
_PIECES_A_TOKEN = 4


@contextmanager
def _quietly(logging: Any) -> Iterator[None]:
    """Loading reports every weight of the unused head. The caller's settings are put back."""
    verbosity, bars = logging.get_verbosity(), logging.is_progress_bar_enabled()
    logging.set_verbosity_error()
    logging.disable_progress_bar()
    try:
        yield
    finally:
        logging.set_verbosity(verbosity)
        if bars:
            logging.enable_progress_bar()


def load_pretrained(name: str) -> tuple[Any, Any]:
    """The tokenizer and the network, from a folder or the Hugging Face hub."""
    try:
        import transformers
    except ImportError as error:
        raise KgError(
            "This model needs a pretrained encoder. Run `pip install transformers`."
        ) from error
    source: dict[str, Any] = {"revision": _REVISIONS.get(name, "main"), "trust_remote_code": False}
    try:
        with _quietly(transformers.logging):
            tokenizer = transformers.AutoTokenizer.from_pretrained(name, **source)
            network = transformers.AutoModel.from_pretrained(name, use_safetensors=True, **source)
    except (OSError, ValueError) as error:
        raise KgError(
            f"Cannot load the encoder {name}. Give --encoder a folder or hub name with safetensors "
            f"weights. To fetch it beforehand, run `hf download {name}`."
        ) from error
    if not hasattr(getattr(network, "encoder", None), "layer"):
        raise KgError(f"{name} is not a BERT or RoBERTa encoder.")
    # A checkpoint in half precision would otherwise stay so, and training's small steps be lost.
    return tokenizer, network.to(current_device(), torch.float32)


def freeze_lower_layers(network: Any) -> None:
    network.requires_grad_(False)
    layers = network.encoder.layer
    layers[int(len(layers) * _SHARE_FROZEN) :].requires_grad_(True)


def fine_tuning_optimisers(
    network: nn.Module, rates: tuple[float, float] = _RATES
) -> list[torch.optim.Optimizer]:
    """For a network whose pretrained part is its `encoder`. `rates` are for that and the rest."""
    learned = [(name, p) for name, p in network.named_parameters() if p.requires_grad]
    return [
        torch.optim.AdamW(
            [p for name, p in learned if name.startswith("encoder.") == pretrained],
            rate,
            fused=True,
        )
        for pretrained, rate in zip((True, False), rates, strict=True)
    ]


def last_states(network: Any, pieces: Sequence[Ints], training: bool = False) -> Tensor:
    """The top layer's state of each word piece, on the CPU."""
    mask = mask_of(torch.tensor(list(map(len, pieces))))
    # On a CPU, the encoder's own dropout would take a third of the time.
    network.eval()
    with in_half_precision(training):
        output = network(padded(pieces).to(network.device), mask.to(network.device))
    return torch.as_tensor(output.last_hidden_state.float().cpu())


class Pieces(NamedTuple):
    numbers: Ints
    firsts: Ints  # where each token's pieces start


def word_pieces(tokenizer: Any, network: Any, tokens: Sequence[str]) -> Pieces:
    room = min(network.config.max_position_embeddings - 2, 512) - 2
    if len(tokens) > room:
        raise KgError(f"The encoder reads {room} tokens at most, and a sentence has {len(tokens)}.")
    most = min(_PIECES_A_TOKEN, room // max(len(tokens), 1))
    numbers, firsts = [tokenizer.cls_token_id], []
    for token in tokens:
        firsts.append(len(numbers))
        numbers += _token_pieces(tokenizer, token)[:most]
    return Pieces(np.array([*numbers, tokenizer.sep_token_id]), np.array(firsts, dtype=np.int64))


@lru_cache(maxsize=200_000)
def _token_pieces(tokenizer: Any, token: str) -> list[int]:
    # A cased BERT takes a headline for abbreviations, and the Chinese one has no capitals.
    for spelling in (token.title() if token.isupper() and len(token) > 3 else token, token.lower()):
        found: list[int] = tokenizer.encode(spelling[:100], add_special_tokens=False)
        if found and tokenizer.unk_token_id not in found:
            return found
    return [tokenizer.unk_token_id]


def _frozen_layers(layers: Sequence[Any]) -> int:
    return max(1, round(len(layers) * _SHARE_OF_LAYERS))


class UpperLayers(nn.Module):
    """The pretrained layers that follow an `Encoder`'s. Fine-tuning these on its vectors spares
    running the lower ones in every epoch."""

    def __init__(self, name: str) -> None:
        super().__init__()
        _, network = load_pretrained(name)
        self.layers = network.encoder.layer[_frozen_layers(network.encoder.layer) :][:_UPPER_LAYERS]
        self.width: int = network.config.hidden_size
        self._device = network.device

    def forward(self, vectors: Tensor, lengths: Tensor) -> Tensor:
        states = vectors.to(self._device)
        padding = torch.where(mask_of(lengths), 0.0, -1e4)[:, None, None].to(self._device)
        self.layers.eval()  # as in `last_states`
        with in_half_precision(True):  # as the lower layers run
            for layer in self.layers:
                output = layer(states, padding)
                states = output[0] if isinstance(output, tuple) else output
        return states.float().cpu()


class Encoder:
    """A frozen encoder, which gives each token a vector."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._tokenizer, network = load_pretrained(name)
        layers = network.encoder.layer
        network.encoder.layer = layers[: _frozen_layers(layers)]
        halved = has_fast_bfloat16() and network.device.type == "cpu"
        self._network = network.to(torch.bfloat16) if halved else network
        self.width: int = network.config.hidden_size

    def __call__(
        self, sentences: Sequence[Sequence[str]], keep_in: Path | None = None
    ) -> list[Floats]:
        """For each sentence, its tokens' vectors. Those kept in a folder are mapped from there."""
        ends = np.cumsum([0, *map(len, sentences)])
        shape = (int(ends[-1]), self.width)
        if keep_in is None or not ends[-1]:
            table = self._fill(np.zeros(shape, np.float16), sentences, ends)
        else:
            path = keep_in / f"encoded-{ids.digest(self.name, sentences)}.npy"
            if not path.is_file():
                partial = path.with_stem(f"{path.stem}-partial")
                self._fill(
                    np.lib.format.open_memmap(partial, "w+", np.float16, shape), sentences, ends
                )
                partial.replace(path)
            table = np.asarray(np.load(path, mmap_mode="r"))
        return np.split(table, ends[1:-1]) if sentences else []

    @torch.no_grad()
    def _fill(self, table: Any, sentences: Sequence[Sequence[str]], ends: Any) -> Any:
        pieces = [word_pieces(self._tokenizer, self._network, tokens) for tokens in sentences]
        batches = length_batches([len(found.numbers) for found in pieces], _PIECES_A_BATCH)
        for batch in counted(batches, len, "Encoding", len(sentences)):
            states = last_states(self._network, [pieces[number].numbers for number in batch])
            for row, number in zip(states.numpy(), batch, strict=True):
                table[ends[number] : ends[number + 1]] = row[pieces[number].firsts]
        return table


def load_encoder(name: str) -> Encoder:
    return _loaded(name, current_device())


@cache
def _loaded(name: str, device: str) -> Encoder:
    return Encoder(name)
