import pytest

import kg as library


@pytest.fixture
def api(kg):
    """The Python API, on the same empty graph and home as the `kg` command line."""
    with library.open(kg.home, uri=kg.uri) as graph:
        yield graph
