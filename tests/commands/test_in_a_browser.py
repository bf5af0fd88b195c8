"""The report and Neo4j Browser, in headless Chromium."""

import shutil
from importlib.resources import files

import pytest
from playwright.sync_api import expect, sync_playwright

from kg.browser.guide import SLIDES
from kg.cli.main import main
from kg.cypher.library import query_text
from tests.encyclopedia import encyclopedia

SAMPLE = files("kg") / "sample"


@pytest.fixture
def page():
    """A tab that can reach only this machine. `outside` lists what it tried to reach elsewhere."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        tab = browser.new_page(viewport={"width": 1300, "height": 900})
        tab.outside = []

        def route(call):
            if call.request.url.startswith(("http://127.0.0.1:", "file:")):
                call.continue_()
            else:
                tab.outside.append(call.request.url)
                call.abort()

        tab.context.route("**/*", route)
        tab.set_default_timeout(120_000)
        expect.set_options(timeout=120_000)
        yield tab
        browser.close()


def test_the_report_has_every_part_and_shows_titles_as_text(kg, page):
    pages, _ = encyclopedia()
    hostile = "<script>document.title='run'</script>&中文"
    kg(
        "build",
        kg.write(
            p | {"title": hostile + p["title"], "types": [f"<b>{t}" for t in p.get("types", [])]}
            for p in pages
        ),
    )
    kg("report", "--output", kg.folder / "report.html")

    page.goto((kg.folder / "report.html").as_uri())

    assert page.locator("h2").count() == 7
    assert page.locator("script, b").count() == 0
    assert page.locator("figcaption", has_text=hostile).count() == 4
    assert page.locator("circle title", has_text=hostile).count() == len(pages)
    assert page.locator("rect.piece").count() >= 4
    assert len(page.locator("polyline").get_attribute("points").split()) > 10
    assert page.outside == []


def test_browser_opens_on_the_guide_and_draws_its_query_in_kgs_style(kg, server, page):
    kg("build", SAMPLE / "pages.jsonl", SAMPLE / "athletes.csv")
    kg("extract", SAMPLE / "news.txt")
    for name in SLIDES:
        assert 0 < len(kg.cypher(query_text(f"guide/{name}"))) <= 200, name
    with pytest.raises(SystemExit, match=r"^0$"):
        main(["--home", str(server.folder.parent), "browse", "--no-open"])

    page.goto(kg.output().out.strip())
    page.get_by_test_id("password").fill(kg.password)
    page.get_by_test_id("connect").click()
    expect(page.get_by_text(SLIDES["evidence"])).to_be_in_viewport()
    expect(page.get_by_test_id("frameCommand").first).to_contain_text(":play")
    page.locator("pre.runnable").first.click()
    page.get_by_test_id("editor-Run").click()

    expect(page.locator("g.node circle.b-outline[fill='#F79767']").first).to_be_visible()
    expect(page.locator("g.node circle.b-outline[fill='#4C8EDA']").first).to_be_visible()
    captions = page.locator("g.relationship text").all_text_contents()
    assert "IS_A" in captions
    assert "HAS_VALUE" not in captions

    page.locator("[data-testid=property-details-overview-node-label-Entity]").first.click()
    page.get_by_test_id("select-color-1").click()
    entities = page.locator("g.node circle.b-outline[fill='#C990C0']")
    expect(entities.first).to_be_visible()
    page.wait_for_function("""JSON.parse(localStorage['neo4j.grass'])['node.Entity'].color
        == '#C990C0'""")
    page.reload()
    page.locator("pre.runnable").first.click()
    page.get_by_test_id("editor-Run").click()
    expect(entities.first).to_be_visible()
    assert page.outside == []
