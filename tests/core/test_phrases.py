from hypothesis import given
from hypothesis import strategies as st

from kg.core.phrases import PhraseMatcher


@given(st.sets(st.text("ab", min_size=1, max_size=4)), st.text("abc", max_size=12))
def test_every_match_is_found_once_and_the_longest_first(phrases, text):
    found = PhraseMatcher(map(tuple, phrases)).everywhere(text)

    assert [(start, "".join(phrase)) for start, phrase in found] == [
        (start, text[start:end])
        for start in range(len(text))
        for end in range(len(text), start, -1)
        if text[start:end] in phrases
    ]
