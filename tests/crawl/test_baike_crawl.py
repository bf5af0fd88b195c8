"""What the Baike spider fetches and keeps."""

import gzip
import json
import os
import signal
import subprocess
import sys
from urllib.parse import quote

import psutil

from tests.crawl.baike_pages import anchors, category, entries, entry
from tests.crawl.local_site import PATIENCE_SECONDS, Answer, Stall, redirect


def test_a_new_interpreter_crawls_and_parse_reads_the_folder(baike, site):
    site.routes |= entries({"金庸": []})
    environment = os.environ | {"KG_CONTACT": "crawler@example.org", "no_proxy": "*"}

    def kg(*arguments):
        command = [sys.executable, "-m", "kg", *arguments]
        return subprocess.check_output(command, env=environment, timeout=PATIENCE_SECONDS)

    assert b"Pages saved: 1" in kg(*baike.command, "金庸")
    assert json.loads(kg("parse", baike.output))["infobox"] == {"中文名": ["金庸"]}


def test_titles_urls_and_a_file_give_raw_pages_that_ingest_reads(baike, site, tmp_path):
    site.routes |= entries({"天龙八部": ["金庸"], "AC/DC": [], "金庸": []})
    site.routes["/item/鲁迅/36231"] = entry("鲁迅")
    site.routes["/item/无此词条"] = redirect("/error.html?status=404")
    listed = tmp_path / "titles.txt"
    listed.write_bytes("AC/DC\r\n\r\n无此词条\r\n也没有\r\n".encode("gbk"))

    result = baike.run("天龙八部", f"{site.url}/item/鲁迅/36231?fr=x#2", "--from-file", str(listed))

    assert baike.titles() == ["AC/DC", "天龙八部", "鲁迅"]
    page = next(page for page in baike.pages() if page.title == "天龙八部")
    url = f"{site.url}/item/{quote('天龙八部')}"
    assert page.infobox == {"中文名": ["天龙八部"]}
    (file,) = baike.output.glob("天龙八部-*.html")
    mark = f"<!-- saved from url=({len(url):04d}){url} -->\n"
    assert file.read_text(encoding="utf-8") == mark + site.routes["/item/天龙八部"].body
    assert "Pages saved: 3 (3 with an infobox)" in result.stdout
    assert "Skipped, no such page: 2" in result.stdout
    assert "Warning" not in result.stderr
    assert all("(crawler@example.org)" in asked.headers["User-Agent"] for asked in site.log)


def test_limits_hold_and_raising_them_fetches_only_what_is_new(baike, site):
    site.routes |= entries({"A": ["B", "C"], "B": ["A", "D"], "C": [], "D": ["E"], "E": []})

    limited = baike.run("A", "--depth", "1", "--max-pages", "2")
    assert baike.titles() == ["A", "B"]
    assert "Raise --max-pages" in limited.stdout

    baike.run("A", "--depth", "2")
    assert baike.titles() == ["A", "B", "C", "D"]

    assert "Pages saved: 0" in baike.run("A", "--depth", "2").stdout
    fetched = [path for path in site.paths() if path != "/robots.txt"]
    assert fetched == ["/item/A", "/item/B", "/item/C", "/item/D"]


def test_an_entry_with_several_addresses_is_saved_once(baike, site):
    site.routes["/item/A"] = entry("A", ["/item/A/1?from=inlink", "别名"], canonical="/item/A/1")
    site.routes["/item/别名"] = redirect("/item/A/1?fromtitle=x")

    baike.run("A", "--depth", "1")

    assert baike.titles() == ["A"]
    assert site.paths() == ["/robots.txt", "/item/A", "/item/别名"]


def test_a_title_with_several_meanings_gives_all_of_them(baike, site):
    site.routes["/item/苹果"] = Answer(
        '<html><head><meta charset="UTF-8"><title>苹果_百度百科</title></head><body>'
        '<div class="lemmaWgt-subLemmaListTitle">这是一个多义词</div>'
        f"<ul><li>{anchors(['/item/苹果/1', '/item/苹果/2'])}</li></ul></body></html>"
    )
    site.routes["/item/苹果/1"] = entry("苹果（水果）")
    site.routes["/item/苹果/2"] = entry("苹果（电影）")

    baike.run("苹果")

    assert baike.titles() == ["苹果（水果）", "苹果（电影）"]


def test_a_category_is_paged_through_to_the_given_level(baike, site):
    def novels(asked):
        index = int(asked.query.get("index", 1))
        members = ["A"] if index == 1 else ["/view/7.htm"]
        return category(members, next_page=f"小说?index={index + 1}", below=["武侠"])

    site.routes |= entries({"A": [], "C": [], "D": [], "热门": []})
    site.routes["/view/7.htm"] = entry("B")
    site.routes["/fenlei/小说"] = novels
    site.routes["/fenlei/武侠"] = category(["C"], below=["新派"])
    site.routes["/fenlei/新派"] = category(["D"])

    baike.run("--category", "小说", "--subcategories", "1")

    assert baike.titles() == ["A", "B", "C"]


def test_a_killed_crawl_keeps_its_frontier_and_never_listened_on_a_port(baike, site):
    site.routes |= entries({"A": ["B", "C", "D"], "B": ["E"], "C": [], "D": [], "E": []})
    site.first["/item/C"] = [stall := Stall()]

    process = baike.start("A", "--depth", "2")
    assert stall.reached.wait(PATIENCE_SECONDS)
    sockets = {connection.status for connection in psutil.Process(process.pid).net_connections()}
    assert psutil.CONN_ESTABLISHED in sockets
    assert psutil.CONN_LISTEN not in sockets
    process.kill()
    baike.wait(process, status=-signal.SIGKILL)
    stall.released.set()
    assert baike.titles() == ["A", "B"]
    site.log.clear()

    baike.run("A", "--depth", "2")

    assert baike.titles() == ["A", "B", "C", "D", "E"]
    assert site.paths() == ["/robots.txt", "/item/C", "/item/D", "/item/E"]


def test_ctrl_c_says_how_to_continue(baike, site):
    site.routes |= entries({"A": []})
    site.routes["/item/B"] = Answer(status=429, headers={"Retry-After": "600"})

    process = baike.start("A", "B")
    baike.wait_for_message("Waiting")
    os.kill(process.pid, signal.SIGINT)

    assert "same command to continue" in baike.wait(process, status=1).stderr
    assert baike.titles() == ["A"]


def test_bad_pages_are_reported_and_tried_again_by_the_next_run(baike, site):
    huge = entry("大").body + " " * 2**20
    site.routes |= entries({"A": [], "B": [], "坏": []})
    site.first["/item/坏"] = [Answer(status=500)] * 4
    site.first["/item/B"] = [Answer("<html>cut", headers={"Content-Length": "999"})]
    site.routes["/item/大"] = Answer(huge)
    site.routes["/item/压缩"] = Answer(
        gzip.compress(huge.encode()), headers={"Content-Encoding": "gzip"}
    )
    site.routes["/item/循环"] = redirect(quote("/item/循环"))
    arguments = ["坏", "大", "A", "压缩", "循环", "B", "--max-response-mb", "1"]

    result = baike.run(*arguments)

    assert baike.titles() == ["A", "B"]
    assert "Failed, HTTP 500: 1" in result.stdout
    assert "Failed, larger than 1 MB (--max-response-mb): 2" in result.stdout
    assert "Failed, more than 5 redirects: 1" in result.stdout
    ours = ("[", "Attempt ", "Failed ")
    assert [line for line in result.stderr.splitlines() if not line.startswith(ours)] == []
    baike.run(*arguments)
    assert baike.titles() == ["A", "B", "坏"]


def test_old_failures_that_fail_again_do_not_spoil_a_finished_crawl(baike, site):
    for number in range(6):
        site.routes[f"/item/good{number}"] = entry(f"good{number}")
        site.routes[f"/item/bad{number}"] = Answer(status=400)
    titles = [path.removeprefix("/item/") for path in site.routes]
    baike.run(*titles)
    site.log.clear()

    result = baike.run(*titles)

    assert site.paths()[1:] == [f"/item/bad{number}" for number in range(5)]
    assert "Failed, HTTP 400: 6" in result.stdout
    assert "--max-pages" not in result.stdout


def test_it_warns_when_infoboxes_stop_being_found(baike, site):
    bare = [f"P{number}" for number in range(20)]
    site.routes["/item/A"] = entry("A", bare)
    site.routes |= {f"/item/{title}": entry(title, infobox=False) for title in bare}

    result = baike.run("A", "--depth", "1")

    assert "no infobox was found in the last 20 pages" in result.stderr
    assert "Pages saved: 21 (1 with an infobox)" in result.stdout


def test_saving_nothing_is_an_error(baike, site):
    result = baike.run(f"{site.url}/item/没有%1B[2J", status=1)

    assert r"Skipped 没有\x1b[2J: no such page" in result.stderr
    assert "Nothing was saved (no such page: 1)" in result.stderr
    assert result.stdout == ""
