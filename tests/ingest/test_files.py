"""Folders, archives and compression, and the limits on what they may hold."""

import bz2
import gzip
import io
import lzma
import tarfile
import zipfile

import pytest

from kg.core.errors import KgError
from kg.ingest import limits
from kg.ingest.sources import read_source
from tests.ingest.reading import json_lines, read, rejects, skips, titles

LINES = json_lines({"title": "三体"}, {"title": "Dune"}).encode()


def zipped(members):
    with zipfile.ZipFile(content := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return content.getvalue()


def tarred(members):
    with tarfile.open(fileobj=(content := io.BytesIO()), mode="w:xz") as archive:
        for name, data in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return content.getvalue()


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress])
def test_compression_is_told_from_content(compress):
    assert titles(read("download", compress(LINES))) == ["三体", "Dune"]


MIXED = {
    "a.jsonl.gz": gzip.compress(LINES),
    "b.csv": b"x,y\n1,2\n",
    "c.png": b"\x89PNG\r\n",
    "d.wiki": b"",
    "e.csv": b"title\nEmma\n",
    "._e.csv": b"\0\5\26\7",
}


def check_mixed(outcomes):
    assert titles(outcomes) == ["三体", "Dune", "Emma"]
    assert [place for place, _ in rejects(outcomes)] == ["b.csv:1"]
    assert skips(outcomes) == ["file in no recognised format", "empty file"]


@pytest.mark.parametrize("pack", [zipped, tarred])
def test_an_archive_of_good_bad_and_foreign_files(pack):
    check_mixed(read("archive", pack(MIXED)))


def test_a_folder_of_good_bad_and_foreign_files(tmp_path):
    for name, content in MIXED.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "loop").symlink_to(tmp_path)
    check_mixed(list(read_source(tmp_path)))


def test_a_cut_off_download_keeps_its_start_and_says_so():
    content = gzip.compress(json_lines(*({"title": f"P{n}"} for n in range(30_000))).encode())
    outcomes = read("pages.jsonl.gz", content[: len(content) * 3 // 4])
    found = titles(outcomes)
    assert len(found) > 10_000
    assert found == [f"P{n}" for n in range(len(found))]
    assert "cut short" in rejects(outcomes)[-1][1]


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("notes.txt", b"Just some words.", "no format that kg recognises.*--format"),
        ("old.xls", b"\xd0\xcf\x11\xe0\xa1", "save it as plain .xlsx"),
        ("a.zip", b"PK\3\4broken", "damaged"),
    ],
)
def test_a_named_file_that_cannot_be_read_is_an_error(name, content, message):
    with pytest.raises(KgError, match=message):
        read(name, content)


def test_a_missing_file_and_an_unknown_format_are_errors(tmp_path):
    with pytest.raises(KgError, match="check the path"):
        list(read_source(tmp_path / "missing"))
    with pytest.raises(KgError, match="no format 'pdf'"):
        read_source(tmp_path, format="pdf")


def test_a_gzip_bomb_is_left_long_before_its_end():
    # Gzip members may be joined, which makes 16 GiB without packing as much.
    bomb = gzip.compress(LINES) + gzip.compress(b"a" * 16 * limits.MIB) * 1024
    outcomes = read("pages.jsonl.gz", bomb)
    assert titles(outcomes) == ["三体", "Dune"]
    assert "unpacks to over 200 times" in rejects(outcomes)[-1][1]


def test_a_zip_bomb_is_refused_before_it_is_unpacked():
    bomb = zipped({"a.jsonl": LINES + b"\n" * limits.EXPANSION_FLOOR_BYTES})
    with pytest.raises(KgError, match="unpacks to over 200 times"):
        read("pages.zip", bomb)


def test_layers_are_limited():
    content = LINES
    for _ in range(limits.MAX_LAYERS):
        content = gzip.compress(content)
    assert titles(read("pages", content)) == ["三体", "Dune"]
    with pytest.raises(KgError, match="layers deep"):
        read("pages", gzip.compress(content))


@pytest.mark.parametrize("name", ["page.html", "page.wiki"])
def test_an_oversized_page_is_refused(name):
    with pytest.raises(KgError, match="is over 16 MiB"):
        read(name, b"a" * (limits.MAX_PAGE_BYTES + 1))


def test_an_oversized_page_in_a_dump_costs_only_itself():
    page = "<page><title>{}</title><revision><text>{}</text></revision></page>"
    body = page.format("A", "a" * (limits.MAX_PAGE_BYTES + 1)) + page.format("B", "Text.")
    outcomes = read("dump.xml", f"<mediawiki>{body}</mediawiki>")
    assert titles(outcomes) == ["B"]
    assert "over 16 MiB" in rejects(outcomes)[0][1]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (json_lines({"title": "X", "abstract": "a" * limits.MAX_PAGE_BYTES}), "over 16 MiB"),
        (json_lines({"title": "长" * 1001}), "over 1,000 characters"),
        (json_lines({"title": "X", "infobox": {"n": [*range(20_001)]}}), "20,000 values"),
        ('{"title": ' + "[" * 200_000 + "\n", "too deeply"),
    ],
    ids=["size", "name", "values", "nesting"],
)
def test_a_record_over_a_limit_costs_only_itself(line, cause):
    outcomes = read("pages.jsonl", LINES + line.encode() + LINES)
    assert titles(outcomes) == ["三体", "Dune"] * 2
    ((place, reason),) = rejects(outcomes)
    assert place == "pages.jsonl:3"
    assert cause in reason


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.wiki", "{{a|" * 50_000 + "}}" * 50_000, "over 40 templates"),
        ("a.wiki", "[[" * 50_000, "over 40 templates"),
        ("a.wiki", "{{Infobox x|a=" + "b " * limits.MAX_PARSED_CHARS + "}}", "200,000 characters"),
        ("a.html", "<div>" * 50_000, "over 256 deep"),
    ],
    ids=["templates", "links", "infobox", "elements"],
)
def test_markup_over_a_limit_is_rejected(name, content, cause):
    assert cause in rejects(read(name, content))[0][1]


def test_thousands_of_unclosed_external_links_are_text():
    (page,) = read("a.wiki", "[http://a " * 10_000)
    assert page.abstract == ("[http://a " * 10_000).strip()
