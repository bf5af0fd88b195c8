"""The `kg` command. Commands import their work when they run, so `--help` stays quick."""

import argparse
import io
import logging
import os
import re
import sys
from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from kg.cli import (
    crawl,
    db,
    edit,
    explore,
    export,
    extract,
    judge,
    learn,
    link,
    load,
    lookup,
    ner,
    paths,
    relations,
    review,
    show,
)
from kg.core.errors import KgError
from kg.core.workers import collect_garbage_seldom
from kg.workspace.home import DEFAULT_HOME

_FAILED_WRITE = re.compile(
    "No space left on device|Disk quota exceeded|File too large|Read-only file system"
    "|Permission denied|database or disk is full|disk I/O error"
)

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode="markdown")
app.add_typer(learn.app)
app.add_typer(show.app)
app.add_typer(lookup.app)
app.add_typer(explore.app)
app.add_typer(paths.app)
app.add_typer(export.app, name="export", rich_help_panel="Explore")
app.add_typer(judge.app)
app.add_typer(review.app, name="review", rich_help_panel="Judge")
app.add_typer(edit.app, name="edit", rich_help_panel="Judge")
app.add_typer(extract.app)
app.add_typer(ner.app, name="ner", rich_help_panel=extract.PANEL)
app.add_typer(link.app, name="link", rich_help_panel=extract.PANEL)
app.add_typer(relations.app, name="relations", rich_help_panel=extract.PANEL)
app.add_typer(load.app)
app.add_typer(crawl.app, name="crawl", rich_help_panel="Sources")
app.add_typer(db.app, name="db", rich_help_panel="Server")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"kg {version('kg')}")
        raise typer.Exit


@app.callback()
def options(
    context: typer.Context,
    home: Annotated[
        Path, typer.Option(envvar="KG_HOME", help="The folder for the local server and the models.")
    ] = DEFAULT_HOME,
    uri: Annotated[
        str | None,
        typer.Option(
            envvar="KG_NEO4J_URI",
            help="Use this Neo4j, with KG_NEO4J_USER, KG_NEO4J_PASSWORD and KG_NEO4J_DATABASE.",
        ),
    ] = None,
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Turn encyclopedia pages into a Neo4j knowledge graph with fine-grained types."""
    context.obj = home.expanduser(), uri or None


def _shared_options_first(arguments: list[str]) -> list[str]:
    """Let --home and --uri stand after the command too, where people tend to type them."""
    parser = argparse.ArgumentParser("kg", add_help=False, allow_abbrev=False)
    parser.add_argument("--home")
    parser.add_argument("--uri")
    found, rest = parser.parse_known_args(arguments)
    return [f"--{name}={value}" for name, value in vars(found).items() if value] + rest


def main(arguments: list[str] | None = None) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper) and not sys.stdout.isatty():
        sys.stdout.reconfigure(encoding="utf-8")
    collect_garbage_seldom()
    # The driver logs each retry, and kg reports the failure itself.
    logging.getLogger("neo4j").setLevel(logging.CRITICAL)
    try:
        try:
            words = sys.argv[1:] if arguments is None else arguments
            app(_shared_options_first(words), prog_name="kg")
        finally:
            _flush_output()
    except KgError as error:
        _fail(str(error))
    except OSError as error:
        _fail(
            f"{os.fsdecode(error.filename)}: {error.strerror}"
            if error.filename
            else error.strerror or str(error)
        )
    except UnicodeEncodeError:
        _fail("An argument is not valid text, or the terminal cannot show it. Use a UTF-8 locale.")
    except Exception as error:
        # Libraries in Rust and C++ report a failed write with exception classes of their own.
        if not (cause := _FAILED_WRITE.search(str(error))):
            raise
        _fail(
            f"A file could not be written: {cause[0]}. Check the disk, and run the command again."
        )


def _flush_output() -> None:
    """Now, while a failure can still be reported in the usual way."""
    try:
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):
            raise


def _fail(message: str) -> None:
    print(f"Error: {message}", file=sys.stderr)
    sys.exit(1)
