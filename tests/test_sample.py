"""The bundled sample keeps the properties that make the demo worth running."""

from collections import Counter, defaultdict
from pathlib import Path

import pytest

import kg
from kg.ingest import labels
from kg.ingest.normalise.text import split_title
from kg.ingest.page import Page
from kg.ingest.sources import read_source

SAMPLE = Path(kg.__file__).parent / "sample" / "pages.jsonl"


def seed_types(page):
    return [seed for seed in labels.seed_types(page) if seed.source != "stated"]


@pytest.fixture(scope="module")
def pages():
    return list(read_source(SAMPLE))


def test_every_line_is_a_page_of_its_own(pages):
    assert all(isinstance(page, Page) for page in pages)
    assert len({page.title for page in pages}) == len(SAMPLE.read_bytes().splitlines()) > 300
    assert all(page.abstract and len(page.infobox) <= 6 and not page.url for page in pages)


def test_about_a_quarter_is_left_for_a_model(pages):
    assert 0.2 < sum(not seed_types(page) for page in pages) / len(pages) < 0.3


def test_seeds_come_by_every_route(pages):
    sources = Counter(seed.source for page in pages for seed in seed_types(page))
    assert min(sources[source] for source in ("given", "title", "infobox")) >= 50


def test_the_published_filters_keep_the_types(pages):
    counts = Counter(seed.type for page in pages for seed in seed_types(page))
    tags = {tag for page in pages for tag in page.tags}
    assert set(counts) <= tags
    assert sum(count >= 12 for count in counts.values()) >= 20
    assert "音乐" in tags - set(counts)


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("武侠小说", "推理小说"),
        ("科幻电影", "喜剧电影"),
        ("演员", "歌手"),
        ("horror film", "western film"),
    ],
)
def test_siblings_share_their_attributes(pages, one, other):
    attributes = defaultdict(set)
    for page in pages:
        for seed in seed_types(page):
            attributes[seed.type] |= set(page.infobox)
    assert attributes[one] == attributes[other] != set()


def test_it_has_namesakes_and_values_that_name_entries(pages):
    names = Counter(split_title(page.title)[0] for page in pages)
    assert names["李白"] == names["天龙八部"] == 2
    values = [value for page in pages for values in page.infobox.values() for value in values]
    assert "金庸" in values
    assert names["金庸"] == 1
