from itertools import pairwise, product

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st

from kg.core.errors import KgError
from kg.extract.ner.corpus import LONGEST_SENTENCE, Sentence, read_bio, split_text
from kg.extract.ner.dictionary import Dictionary
from kg.extract.ner.pu_risk import estimate_prior, pu_risk
from kg.extract.ner.tags import Tags
from kg.extract.precision import TrackRecord
from kg.extract.text import Unit, sentences_of, tokens_of
from kg.nn.layers import BiLstm

texts = st.text("a B.1。，中😀Ａ\n\r\u3000'-") | st.text()


@given(texts, st.integers(1, 60), st.sampled_from(Unit))
def test_tokens_cover_every_visible_character_once_and_in_order(text, times, unit):
    text *= times
    sentences = list(split_text(text, unit))
    tokens = [token for sentence in sentences for token in sentence.tokens]

    assert "".join(text[start:end] for start, end in tokens) == "".join(text.split())
    assert all(first[1] <= second[0] for first, second in pairwise(tokens))
    assert all(0 < len(sentence.tokens) <= LONGEST_SENTENCE for sentence in sentences)


def test_initials_and_titles_do_not_end_a_sentence():
    text = "Dr. J. R. Smith came. He left!  好。”走"

    assert [text[a:b] for a, b in sentences_of(text)] == [
        "Dr. J. R. Smith came.",
        "He left!  好。”",
        "走",
    ]


@settings(max_examples=25)
@given(st.integers(0, 10_000), st.integers(1, 3))
def test_the_crf_agrees_with_listing_every_valid_sequence(seed, length):
    torch.manual_seed(seed)
    tags = Tags(["a", "b"])
    scores, steps = (torch.randn(*shape, requires_grad=True) for shape in ((1, length, 9), (9, 9)))
    valid = [
        p
        for p in product(range(9), repeat=length)
        if all(tags.allowed[s] for s in pairwise((0, *p, 0)))
    ]
    totals = torch.stack(
        [
            scores[0, range(length), path].sum() + sum(steps[s] for s in pairwise((0, *path, 0)))
            for path in valid
        ]
    )
    gold = seed % len(valid)

    loss = tags.crf_loss(scores, steps, torch.tensor([valid[gold]]), torch.tensor([length]))

    expected = totals.logsumexp(0) - totals[gold]
    assert loss.item() == pytest.approx(expected.item(), abs=1e-4)
    for found, wanted in zip(
        *(torch.autograd.grad(x, (scores, steps)) for x in (loss, expected)), strict=True
    ):
        assert torch.allclose(found, wanted, atol=1e-4)
    best, _ = tags.best(scores[0].detach().numpy(), steps.detach().numpy())
    assert tuple(best) == valid[totals.argmax()]


def test_padding_does_not_reach_a_state():
    lstm, inputs = BiLstm(3, 4).eval(), torch.randn(2, 5, 3)

    together = lstm(inputs, torch.tensor([5, 2]))

    assert torch.allclose(together[1:, :2], lstm(inputs[1:, :2], torch.tensor([2])), atol=1e-6)


@pytest.mark.parametrize(
    ("content", "encoding"),
    [
        ("北\tB-LOC\n京\tI-LOC\n好\tO\n沪\tB-LOC\n", "utf-8"),
        ("\n\n北 B-LOC\r\n京 E-LOC\r\n好 O\r\n沪 S-LOC\r\n\r\n", "utf-8-sig"),
        ("-DOCSTART- O\n\n北 n I-LOC\n京 n I-LOC\n好 a o\n沪 n u_LOC", "utf-16"),
        ("北京\tB-LOC\n好\tO\n沪\tB-LOC\n", "utf-8"),
    ],
)
def test_the_usual_ways_of_writing_tags_read_alike(tmp_path, content, encoding):
    (tmp_path / "a").write_bytes(content.encode(encoding))

    (sentence,) = read_bio(tmp_path / "a")

    assert (sentence.words, [span[:3] for span in sentence.spans]) == (
        list("北京好沪"),
        [(0, 2, "LOC"), (3, 4, "LOC")],
    )


@pytest.mark.parametrize(
    ("line", "message"), [("京", "a token, a tab and a tag"), ("京\tX-LOC", "is no tag")]
)
def test_a_bad_line_is_named(tmp_path, line, message):
    (tmp_path / "a.bio").write_text(f"北\tB-LOC\n{line}\n", "utf-8")

    with pytest.raises(KgError, match=f"a.bio:2: .*{message}"):
        read_bio(tmp_path / "a.bio")


def matched(terms, text, unit):
    spans = (
        Dictionary(dict.fromkeys(terms, "t"), unit)
        .label(Sentence(text, tokens_of(text, unit)))
        .spans
    )
    return [text[span.start : span.end] for span in spans]


def test_the_longest_term_matches_in_any_width_and_script_but_not_within_a_word():
    assert matched(
        ["玉米", "玉米象", "CT", "象"], "玉米象吃玉米，ＣＴ与ACTH，大象", Unit.CHARACTER
    ) == ["玉米象", "玉米", "ＣＴ", "象"]
    assert matched(["Bush", "new york"], "BUSH, a bush and Bushes in New York", Unit.WORD) == [
        "BUSH",
        "New York",
    ]


def test_the_risk_is_the_supervised_one_if_the_labelled_are_a_fair_sample():
    logits, truth = torch.tensor([2.0, 2.0, -1.0, 0.5]), torch.tensor([1.0, 1, 0, 0])
    labelled = torch.tensor([True, False, False, False])

    risk = pu_risk(logits, labelled, 0.5, torch.ones(4))

    assert risk == pytest.approx(
        torch.nn.functional.binary_cross_entropy_with_logits(logits, truth).item()
    )


@pytest.mark.parametrize("prior", [0.1, 0.3])
def test_the_prior_is_estimated(prior):
    random = np.random.default_rng(0)
    everything = random.normal(size=(4000, 8)) + 3 * (random.random((4000, 1)) < prior)

    assert estimate_prior(
        random.normal(size=(300, 8)) + 3, np.arange(300), everything
    ) == pytest.approx(prior, abs=0.04)


def test_a_bar_keeps_the_precision_and_a_short_record_promises_nothing():
    random = np.random.default_rng(0)
    confidences = random.random(5000)
    right = random.random(5000) < confidences**2

    bar = TrackRecord.of(confidences, right).threshold(0.9)

    assert 0.9 <= right[confidences >= bar].mean() < 0.93
    assert TrackRecord.of(np.full(3, 0.99), np.ones(3, bool)).threshold(0.9) > 1
