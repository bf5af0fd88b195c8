"""The MediaWiki spider against a model of the API."""

import signal
import time

import pytest

from kg.ingest.page import Redirect
from tests.crawl.fake_wiki import api_error, article
from tests.crawl.local_site import PATIENCE_SECONDS, Answer, Stall

API = "/w/api.php"


def test_pages_and_redirects_arrive_whole_across_continuations(mediawiki, wiki, site):
    links = ["b#Plot|the second", "Alias_2", "Image:X.png", "分类:Novels", "fr:A", "Red link"]
    wiki.pages = {"A": article(*links), "B": article("Far"), "天龙八部": article(), "Far": "x"}
    wiki.pages |= {"AC/DC & co": article() + "\x0b", "Talk:A": "Chat"}
    wiki.redirects = {f"Alias {number}": "天龙八部" for number in (1, 2, 3)}
    wiki.texts_per_reply = 2
    site.routes["/robots.txt"] = Answer("User-agent: *\nDisallow: /w/\n")

    url = f"{site.url}/wiki/AC/DC_%26_co"
    result = mediawiki.run("a", "Alias 1", url, "Talk:A", "--depth", "1")

    assert mediawiki.titles() == ["A", "AC/DC & co", "B", "天龙八部"]
    page = next(page for page in mediawiki.pages() if page.title == "A")
    assert (page.url, page.infobox) == (f"{site.url}/wiki/A", {"author": ["Jin Yong"]})
    redirects = [outcome for outcome in mediawiki.outcomes() if isinstance(outcome, Redirect)]
    assert {redirect.title: redirect.target for redirect in redirects} == wiki.redirects
    assert sorted(wiki.texts_served) == ["A", "AC/DC & co", "B", "Talk:A", "天龙八部"]
    assert "Skipped, no such page: 1" in result.stdout
    assert "Skipped, not an article: 1" in result.stdout
    assert set(site.paths()) == {API}
    assert all(asked.query["maxlag"] == "5" for asked in site.log)
    assert all("crawler@example.org" in asked.headers["User-Agent"] for asked in site.log)


def test_a_category_is_listed_no_further_than_the_page_limit_needs(mediawiki, wiki, site):
    wiki.pages = {title: article() for title in "ABCDEFG"}
    wiki.categories = {
        "Novels": ["A", "B", "C", "D", "E", "Category:Wuxia"],
        "Wuxia": ["F", "Category:Novels", "Category:Deeper"],
        "Deeper": ["G"],
    }

    mediawiki.run("--category", "Novels", "--max-pages", "3")
    assert mediawiki.titles() == list("ABC")
    assert sum("cmtitle" in asked.query for asked in site.log) == 2

    mediawiki.run(f"{site.url}/w/index.php?title=分类:novels", "--subcategories", "1")
    assert mediawiki.titles() == wiki.texts_served == list("ABCDEF")


def test_titles_and_categories_are_found_as_the_wiki_spells_them(mediawiki, wiki):
    wiki.pages = {"天龍八部": article(), "Café": article()}
    wiki.categories = {"武俠小說": ["天龍八部"]}
    wiki.scripts = {"Category:武侠小说": "Category:武俠小說"}

    result = mediawiki.run("Cafe\u0301", "--category", "武侠小说", "--category", "None")

    assert mediawiki.titles() == ["Café", "天龍八部"]
    assert "Skipped, empty or unknown category: 1" in result.stdout


def test_a_slow_reply_is_followed_by_a_rest(mediawiki, wiki, site):
    def slowly(asked):
        time.sleep(1.2)
        return wiki(asked)

    wiki.pages = {"A": article()}
    site.first[API] = [slowly]

    mediawiki.run("A")

    slow, following = site.log
    assert following.time - slow.time >= 1.2 + 5


def test_a_crawl_killed_within_a_category_resumes_there(mediawiki, wiki, site):
    wiki.pages = {title: article() for title in "ABCDE"}
    wiki.categories = {"Novels": list("ABCDE")}
    site.first[API] = [wiki, wiki, wiki, stall := Stall()]

    process = mediawiki.start("--category", "Novels")
    assert stall.reached.wait(PATIENCE_SECONDS)
    process.kill()
    mediawiki.wait(process, status=-signal.SIGKILL)
    stall.released.set()
    site.log.clear()
    mediawiki.run("--category", "Novels")

    assert mediawiki.titles() == wiki.texts_served == list("ABCDE")
    assert [asked.query["cmcontinue"] for asked in site.log if "list" in asked.query] == ["2", "4"]


def test_batches_fit_the_title_url_and_response_limits(mediawiki, wiki, site):
    wiki.pages = {f"P{number}": article() for number in range(55)}
    wiki.pages |= {f"{'长' * 80}{number}": article() for number in range(12)}
    wiki.pages["Huge"] = "x" * 2**20

    result = mediawiki.run(*wiki.pages, "--max-response-mb", "1")

    assert mediawiki.titles() == sorted(wiki.pages.keys() - {"Huge"})
    assert "Failed, larger than 1 MB (--max-response-mb): 1" in result.stdout
    assert max(3 * len(asked.query.get("titles", "").encode()) for asked in site.log) < 8000


def test_dead_links_are_batched_when_the_page_limit_is_near(mediawiki, wiki, site):
    wiki.pages = {"A": article(*(f"Red {number}" for number in range(100)), "B", "C", "D")}
    wiki.pages |= {title: article() for title in "BCD"}

    mediawiki.run("A", "--depth", "1", "--max-pages", "2")
    assert mediawiki.titles() == ["A", "B"]
    assert len(site.log) < 15

    mediawiki.run("A", "--depth", "1")
    assert mediawiki.titles() == list("ABCD")


def test_an_address_that_is_no_api_is_explained(mediawiki, site):
    site.routes[API] = Answer("<title>Main Page</title>")

    assert "Check --api" in mediawiki.run("A", status=1).stderr
    assert mediawiki.files() == []


def test_maxlag_is_waited_out(mediawiki, wiki, site):
    wiki.pages = {"A": "No box here."}
    site.first[API] = [wiki, api_error("maxlag", {"Retry-After": "1"})]

    result = mediawiki.run("A")

    _, refused, repeated = site.log
    assert repeated.query == refused.query
    assert repeated.time - refused.time >= 0.99
    assert mediawiki.titles() == ["A"]
    assert "no infobox was found in any page" in result.stderr


@pytest.mark.parametrize(
    ("answer", "message", "requests"),
    [
        (api_error("ratelimited", {"Retry-After": "0"}), "to be left alone (ratelimited", 4),
        (api_error("readapidenied"), "refused the request (readapidenied", 1),
        (Answer("<title>Just a moment...</title>"), "verification page. The crawl stopped", 1),
    ],
    ids=["rate limit", "private wiki", "verification page"],
)
def test_a_refusal_stops_the_crawl(mediawiki, wiki, site, answer, message, requests):
    site.first[API] = [wiki]
    site.routes[API] = answer

    assert message in mediawiki.run("A", "--category", "Novels", status=1).stderr
    assert len(site.log) == 1 + requests
    assert mediawiki.files() == []
