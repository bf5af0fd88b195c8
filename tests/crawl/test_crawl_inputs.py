"""Options, addresses and headers, without a network."""

import subprocess
import sys
from datetime import UTC, datetime, timedelta
from email.utils import format_datetime
from pathlib import Path

import pytest

from kg.core.errors import KgError
from kg.ingest.crawl.mediawiki_replies import Reply
from kg.ingest.crawl.pacing import retry_after_seconds
from kg.ingest.crawl.plan import CrawlPlan, read_starts
from kg.ingest.crawl.site import Site


def plan(**changes):
    usual = {
        "address": "https://wiki.example.org/w/api.php",
        "output": Path("pages"),
        "contact": "crawler@example.org",
        "starts": ["A"],
        "categories": [],
        "max_pages": 1,
        "depth": 0,
        "subcategories": 0,
        "delay": 1.0,
        "max_response_mb": 1,
    }
    return CrawlPlan(**usual | changes)


@pytest.mark.parametrize("contact", ["a.b+c@example.org", "https://example.org/wiki/User:Crawler"])
def test_the_contact_is_in_the_user_agent(contact):
    assert plan(contact=contact).user_agent.startswith("kg-crawler")
    assert f" ({contact}) " in plan(contact=contact).user_agent


@pytest.mark.parametrize(
    "contact",
    [
        "",
        "me",
        "a@example.org\n",
        "a@example.org\r\nCookie: x=1",
        "https://example.org/\r\nX:1",
        "a@example.org) Mozilla/5.0 (",
        "名@example.org",
    ],
)
def test_a_missing_or_unsafe_contact_is_refused(contact):
    with pytest.raises(KgError, match="KG_CONTACT"):
        plan(contact=contact)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"starts": []}, "Nothing to start from"),
        ({"starts": [" "]}, "is empty"),
        ({"starts": ["A\x00B"]}, "control character"),
        ({"categories": ["\udcd0\udca1"]}, "not text"),
        ({"starts": ["https://other.example.org/wiki/A"]}, "stays on one site"),
        ({"categories": ["https://wiki.example.org:8443/wiki/A"]}, "stays on one site"),
        ({"address": "wiki.example.org"}, "not a web address"),
        ({"delay": float("nan")}, "--delay"),
    ],
)
def test_an_impossible_plan_is_explained(changes, message):
    with pytest.raises(KgError, match=message):
        plan(**changes)


@pytest.mark.parametrize(
    ("url", "is_held"),
    [
        ("https://WIKI.example.org:443/a", True),
        ("http://wiki.example.org/a", True),
        ("https://wiki.example.org:8443/a", False),
        ("http://wiki.example.org:443/a", False),
        ("https://sub.wiki.example.org/a", False),
        ("https://wiki.example.org@other.example.org/a", False),
        ("https://other.example.org\\@wiki.example.org/a", False),
        ("ftp://wiki.example.org/a", False),
        ("https://wiki.example.org:port/a", False),
        ("https://[/a", False),
    ],
)
def test_a_site_is_one_host_and_port(url, is_held):
    assert Site.of("https://wiki.example.org/w/api.php").holds(url) is is_held


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
def test_a_list_of_starts_is_read_as_notepad_saves_it(tmp_path, encoding):
    (tmp_path / "list").write_bytes("天龙八部 \r\n\r\n#MeToo".encode(encoding))
    assert read_starts(tmp_path / "list") == ["天龙八部", "#MeToo"]


def test_a_missing_list_of_starts_is_explained(tmp_path):
    with pytest.raises(KgError, match="Check --from-file"):
        read_starts(tmp_path / "list")


@pytest.mark.parametrize(
    ("header", "seconds"),
    [
        (" 120 ", 120),
        ("Sun, 06 Nov 1994 08:50:00 GMT", 60),
        ("Sunday, 06-Nov-94 08:50:00 GMT", 60),
        ("Sun Nov  6 08:50:00 1994", 60),
        ("Sun, 06 Nov 1994 08:00:00 GMT", 0),
        ("9" * 400, 365 * 24 * 3600),
        *((junk, None) for junk in ["", "soon", "-5", "nan", "²"]),
    ],
)
def test_retry_after(header, seconds):
    assert retry_after_seconds(header, "Sun, 06 Nov 1994 08:49:00 GMT") == seconds


def test_a_retry_after_date_falls_back_on_the_local_clock():
    in_an_hour = format_datetime(datetime.now(UTC) + timedelta(hours=1), usegmt=True)
    assert 3000 < retry_after_seconds(in_an_hour) <= 3600


def test_a_revision_without_slots_holds_its_own_text():
    page = {"title": "A", "revisions": [{"content": "text"}]}
    reply = Reply.model_validate({"query": {"pages": [page]}})
    assert reply.query.pages[0].revisions[0].main.content == "text"


def test_the_command_module_imports_nothing_heavy():
    listing = [sys.executable, "-c", "import sys, kg.cli.crawl; print(*sys.modules)"]
    modules = subprocess.check_output(listing, cwd=Path(__file__).parents[2], text=True).split()
    assert "kg.cli.crawl" in modules
    assert not {"scrapy", "twisted", "scipy", "numpy", "lxml", "torch"} & set(modules)
