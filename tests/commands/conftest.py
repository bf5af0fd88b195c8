import pytest

from tests.encyclopedia import encyclopedia


@pytest.fixture
def hidden(kg):
    """Builds a graph, and gives the true types of its untyped pages."""
    pages, truth = encyclopedia()
    kg("build", kg.write(pages))
    return truth
