"""The frontier and the output folder, without a network."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from kg.core.errors import KgError
from kg.ingest.crawl.folder import PageFile, file_name, open_folder
from kg.ingest.crawl.frontier import Finding, Frontier, Kind, Link, State, Task

A, B, C = (Task(Kind.ENTRY, key) for key in "ABC")
FILE = PageFile("A.html", b"page")


class KilledError(Exception):
    pass


def die(*arguments):
    raise KilledError


def saved(task, *targets):
    return [Finding(task, State.SAVED, [Link(target, 1) for target in targets])]


def waiting(frontier, depth=1):
    return frontier.next_tasks(depth=depth, subcategories=0, count=10)


def test_a_shorter_way_to_a_saved_page_brings_its_links_within_reach(tmp_path):
    with open_folder(tmp_path, "site") as folder:
        frontier = folder.frontier
        frontier.add_starts([A])
        frontier.record([*saved(A, B), *saved(B, A, C)], "file")
        assert waiting(frontier) == []
        frontier.add_starts([B])
        assert waiting(frontier) == [C]


def test_a_failed_page_waits_for_the_next_run_and_then_goes_last(tmp_path):
    with open_folder(tmp_path, "site") as folder:
        folder.frontier.add_starts([A, B])
        folder.keep([Finding(A, State.FAILED)], None)
        assert waiting(folder.frontier) == [B]
    with open_folder(tmp_path, "site") as folder:
        assert waiting(folder.frontier) == [B]
        folder.keep([Finding(B, State.SKIPPED)], None)
        assert waiting(folder.frontier) == [A]


@pytest.mark.parametrize(
    ("fatal_step", "is_kept"), [((Frontier, "record"), False), ((Path, "replace"), True)]
)
def test_a_kill_while_saving_leaves_the_page_kept_or_queued(tmp_path, fatal_step, is_kept):
    with open_folder(tmp_path, "site") as folder, pytest.MonkeyPatch.context() as patch:
        folder.frontier.add_starts([A])
        patch.setattr(*fatal_step, die)
        with pytest.raises(KilledError):
            folder.keep(saved(A, B), FILE)
    with open_folder(tmp_path, "site") as folder:
        assert waiting(folder.frontier) == ([B] if is_kept else [A])
    assert list(tmp_path.rglob("*.html")) == ([tmp_path / FILE.name] if is_kept else [])


def test_a_deleted_file_is_fetched_again(tmp_path):
    with open_folder(tmp_path, "site") as folder:
        folder.frontier.add_starts([A])
        folder.keep(saved(A), FILE)
    (tmp_path / FILE.name).unlink()
    with open_folder(tmp_path, "site") as folder:
        assert waiting(folder.frontier) == [A]


def test_a_folder_belongs_to_the_first_site_that_it_has_pages_of(tmp_path):
    with open_folder(tmp_path, "mistyped") as folder:
        folder.frontier.add_starts([B])
    with open_folder(tmp_path, "site") as folder:
        assert waiting(folder.frontier) == []
        folder.keep(saved(A), FILE)
    with pytest.raises(KgError, match="holds a crawl of site"), open_folder(tmp_path, "another"):
        pass


def test_two_crawls_cannot_share_a_folder(tmp_path):
    with (
        open_folder(tmp_path, "site"),
        pytest.raises(KgError, match="Another crawl"),
        open_folder(tmp_path, "site"),
    ):
        pass


@pytest.mark.parametrize(
    ("file", "message"), [("out", "Cannot write"), ("out/.crawl/frontier.sqlite", "damaged")]
)
def test_an_unusable_folder_is_explained(tmp_path, file, message):
    (tmp_path / file).parent.mkdir(parents=True, exist_ok=True)
    (tmp_path / file).write_text("something else" * 100)
    with pytest.raises(KgError, match=message), open_folder(tmp_path / "out", "site"):
        pass


@given(st.text() | st.sampled_from(["../../x", ".hidden", "CON.txt", "a\\b:c", "长" * 4000]))
def test_file_names_are_short_visible_and_inside_the_folder(title):
    name = file_name(title, identity="one", suffix=".html")
    assert len(name.encode()) < 200
    assert name.isprintable()
    assert not set(name.removesuffix(".html")) & set('./\\<>:"|?* ')
    assert name != file_name(title, identity="another", suffix=".html")
