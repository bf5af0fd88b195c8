"""Hashed tokens, phrases and vocabularies agree with the same done on plain strings."""

import re
from collections import Counter
from itertools import pairwise

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from kg.model.data.hashing import hashed, hashed_tokens
from kg.model.data.phrase_index import PhraseIndex
from kg.model.data.vocabulary import Vocabulary, presence

TEXTS = st.lists(st.text("ab1 ,甲乙", max_size=8), min_size=1, max_size=8)


def words(text):
    return re.findall("[甲乙]|[ab1]+", text)


def lists(bags):
    return [own.tolist() for own in np.split(bags.hashes, bags.offsets[1:-1])]


@given(TEXTS)
def test_equal_words_and_pairs_get_equal_hashes_and_no_others_do(texts):
    tokens = hashed_tokens(texts)
    pairs = [list(pairwise(own)) for own in map(words, texts)]

    for bags, expected in ((tokens, list(map(words, texts))), (tokens.pairs(), pairs)):
        assert bags.sizes.tolist() == list(map(len, expected))
        both = set(zip(bags.hashes.tolist(), (x for own in expected for x in own), strict=True))
        assert len(both) == len(dict(both)) == len({item for _, item in both})


def test_case_width_and_script_make_no_difference():
    first, second = lists(hashed_tokens(["ＡＢ 電影", "ab，电影"]))

    assert first == second != []
    assert hashed(["C++"]) == hashed(["ｃ++"]) != hashed(["C#"])


@given(TEXTS, TEXTS)
def test_every_place_of_every_phrase_is_found(phrases, texts):
    tokens = hashed_tokens(texts)

    found, starts, owners = PhraseIndex(hashed_tokens(phrases))(tokens)

    assert sorted(zip(found, owners, starts - tokens.offsets[owners], strict=True)) == [
        (number, owner, start)
        for number, phrase in enumerate(map(words, phrases))
        for owner, text in enumerate(map(words, texts))
        for start in range(len(text))
        if phrase and text[start : start + len(phrase)] == phrase
    ]


@given(TEXTS, TEXTS)
def test_a_vocabulary_keeps_what_two_pages_have_and_encodes_as_it_learned(first, second):
    blocks = [presence([hashed_tokens(texts)]) for texts in (first, second)]

    vocabulary, rows = Vocabulary.learn(blocks, most=1000)

    pages = Counter(word for text in first + second for word in set(words(text)))
    shared = [sum(pages[word] > 1 for word in set(words(text))) for text in first + second]
    assert np.diff(rows.indptr).tolist() == shared
    assert np.allclose(vocabulary.encode([hashed_tokens(first + second)]).toarray(), rows.toarray())
