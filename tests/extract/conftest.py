import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizerFast

from tests.extract.corpora import GIVEN, PHRASES, PLACES, SURNAMES


@pytest.fixture(scope="session")
def tiny_bert(tmp_path_factory):
    """A BERT with random weights, for tests of the plumbing around one."""
    folder = tmp_path_factory.mktemp("bert")
    text = "".join([SURNAMES, GIVEN, *PLACES, *(p for ps in PHRASES.values() for p in ps), "@#"])
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *sorted(set(text))]
    (folder / "vocab.txt").write_text("\n".join(pieces), "utf-8")
    torch.manual_seed(0)
    sizes = {
        "hidden_size": 192,  # a narrower one learns too slowly at a rate meant for fine-tuning
        "num_hidden_layers": 2,
        "num_attention_heads": 2,
        "intermediate_size": 64,
    }
    BertModel(BertConfig(vocab_size=len(pieces), initializer_range=0.1, **sizes)).save_pretrained(
        folder
    )
    BertTokenizerFast.from_pretrained(folder).save_pretrained(folder)
    return folder
