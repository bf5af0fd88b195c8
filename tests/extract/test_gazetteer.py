"""The gazetteer enters names only as texts need them, which must change no match."""

from unittest.mock import patch

from hypothesis import given, settings
from hypothesis import strategies as st

from kg.extract.distant import name_index
from kg.extract.distant.gazetteer import Gazetteer
from kg.extract.distant.knowledge import Knowledge
from kg.extract.ner.corpus import Sentence
from kg.extract.ner.dictionary import Dictionary
from kg.extract.text import Unit, tokens_of
from tests.encyclopedia import snapshot_of

WORDS = st.sampled_from(["Bush", "bush", "New", "York", "北", "京", "東", "东"])
NAMES = st.lists(WORDS, min_size=1, max_size=3).map(" ".join)


@settings(max_examples=60, derandomize=True, deadline=None)
@given(
    titles=st.lists(NAMES, min_size=1, max_size=6, unique=True),
    alias=NAMES,
    texts=st.lists(st.lists(NAMES, min_size=1, max_size=4).map(" ".join), min_size=1, max_size=3),
    unit=st.sampled_from(Unit),
)
def test_names_match_as_in_a_dictionary_of_them_all(titles, alias, texts, unit):
    snapshot = snapshot_of([{"title": title} for title in titles])
    knowledge = Knowledge(snapshot, {0: [alias]}, snapshot.labels)
    names = [(name, page) for page in range(len(titles)) for name in knowledge.names(page)]
    whole = Dictionary({name: () for name, _ in names}, unit)
    # With two buckets, nearly every key shares one.
    with patch.object(name_index, "_bucket_of", lambda key: len(key) % 2):
        gazetteer = Gazetteer(knowledge, unit)
        for text in texts:
            gazetteer(sentence := Sentence(text, tokens_of(text, unit)))
            assert list(gazetteer.dictionary.matches(sentence)) == list(whole.matches(sentence))
        for name, _ in names:
            pages = [page for other, page in names if whole.key(other) == whole.key(name)]
            assert gazetteer.pages_named(name, as_title=True) == pages
