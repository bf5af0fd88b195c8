"""Vectors for tokens from a pretrained BERT. This needs the `bert` extra."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch

from kg.core import ids
from kg.core.errors import KgError
from kg.core.progress import counted
from kg.core.snapshot import Floats
from kg.extract.folders import KEPT_VECTORS
from kg.extract.layers import has_fast_bfloat16
from kg.extract.text import Unit
from kg.extract.training import length_batches

DEFAULT_ENCODERS = {
    Unit.CHARACTER: "google-bert/bert-base-chinese",
    Unit.WORD: "google-bert/bert-base-cased",
}
# The top layers are shaped to guess masked words, and serve other tasks no better.
_SHARE_OF_LAYERS = 2 / 3
_PIECES_A_BATCH = 1500
_PIECES_A_TOKEN = 4


def load_pretrained(name: str) -> tuple[Any, Any]:
    """The tokenizer and the network, from a folder or the Hugging Face hub."""
    try:
        import transformers
    except ImportError as error:
        raise KgError(
            "This model needs a pretrained encoder. Install it with `pip install 'kg[bert]'`."
        ) from error
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        tokenizer = transformers.AutoTokenizer.from_pretrained(name, trust_remote_code=False)
        network = transformers.AutoModel.from_pretrained(
            name, use_safetensors=True, trust_remote_code=False
        )
    except (OSError, ValueError) as error:
        raise KgError(
            f"Cannot load the encoder {name}. Give --encoder a folder or hub name with safetensors "
            f"weights. To fetch it beforehand, run `hf download {name}`."
        ) from error
    if not hasattr(getattr(network, "encoder", None), "layer"):
        raise KgError(f"{name} is not a BERT or RoBERTa encoder.")
    return tokenizer, network


class Encoder:
    def __init__(self, name: str) -> None:
        self.name = name
        self._tokenizer, network = load_pretrained(name)
        layers = network.encoder.layer
        network.encoder.layer = layers[: max(1, round(len(layers) * _SHARE_OF_LAYERS))]
        self._network = network.eval().to(torch.bfloat16 if has_fast_bfloat16() else torch.float32)
        self.width: int = network.config.hidden_size
        self._longest: int = min(network.config.max_position_embeddings - 2, 512)

    def __call__(
        self, sentences: Sequence[Sequence[str]], keep_in: Path | None = None
    ) -> list[Floats]:
        """For each sentence, its tokens' vectors. Those kept in a folder are mapped from there."""
        ends = np.cumsum([0, *map(len, sentences)])
        shape = (int(ends[-1]), self.width)
        if keep_in is None or not ends[-1]:
            table = self._fill(np.zeros(shape, np.float16), sentences, ends)
        else:
            path = keep_in / KEPT_VECTORS.format(ids.digest(self.name, sentences))
            if not path.is_file():
                partial = path.with_stem(f"{path.stem}-partial")
                self._fill(
                    np.lib.format.open_memmap(partial, "w+", np.float16, shape), sentences, ends
                )
                partial.replace(path)
            table = np.asarray(np.load(path, mmap_mode="r"))
        return np.split(table, ends[1:-1]) if sentences else []

    def _fill(self, table: Any, sentences: Sequence[Sequence[str]], ends: Any) -> Any:
        pieces = [self._pieces(tokens) for tokens in sentences]
        batches = length_batches([len(found) for found, _ in pieces], _PIECES_A_BATCH)
        for batch in counted(batches, len, "Encoding", len(sentences)):
            inputs = self._tokenizer.pad(
                {"input_ids": [pieces[i][0] for i in batch]}, return_tensors="pt"
            )
            with torch.no_grad():
                states = self._network(**inputs).last_hidden_state
            for row, number in zip(states.half().numpy(), batch, strict=True):
                table[ends[number] : ends[number + 1]] = row[pieces[number][1]]
        return table

    def _pieces(self, tokens: Sequence[str]) -> tuple[list[int], list[int]]:
        """The word pieces, and the first of each token."""
        most = min(_PIECES_A_TOKEN, max(1, (self._longest - 2) // max(len(tokens), 1)))
        pieces, firsts = [self._tokenizer.cls_token_id], []
        for token in tokens:
            firsts.append(len(pieces))
            pieces += _token_pieces(self._tokenizer, token)[:most]
        return [*pieces, self._tokenizer.sep_token_id], firsts


@cache
def _token_pieces(tokenizer: Any, token: str) -> list[int]:
    # A cased BERT takes a headline for abbreviations, and the Chinese one has no capitals.
    for spelling in (token.title() if token.isupper() and len(token) > 3 else token, token.lower()):
        found: list[int] = tokenizer.encode(spelling[:100], add_special_tokens=False)
        if found and tokenizer.unk_token_id not in found:
            return found
    return [tokenizer.unk_token_id]


load_encoder = cache(Encoder)
