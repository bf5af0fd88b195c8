from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import pytest

from tests.crawl.crawls import Crawls
from tests.crawl.fake_wiki import FakeWiki
from tests.crawl.local_site import LocalSite


@pytest.fixture
def site() -> Iterator[LocalSite]:
    with closing(LocalSite()) as site:
        yield site


@pytest.fixture
def other_site() -> Iterator[LocalSite]:
    """The same host on another port."""
    with closing(LocalSite()) as site:
        yield site


@pytest.fixture
def wiki(site: LocalSite) -> FakeWiki:
    site.routes["/w/api.php"] = wiki = FakeWiki(site.url)
    return wiki


@pytest.fixture
def baike(site: LocalSite, tmp_path: Path) -> Iterator[Crawls]:
    with closing(Crawls(["baike", "--site", site.url], tmp_path)) as crawls:
        yield crawls


@pytest.fixture
def mediawiki(site: LocalSite, tmp_path: Path) -> Iterator[Crawls]:
    command = ["mediawiki", "--api", f"{site.url}/w/api.php"]
    with closing(Crawls(command, tmp_path)) as crawls:
        yield crawls
