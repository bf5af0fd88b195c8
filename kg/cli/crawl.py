"""`kg crawl`: save pages from Baidu Baike or a MediaWiki site."""

from pathlib import Path
from typing import Annotated

import typer

from kg.core.terminal import one_line
from kg.ingest.crawl.plan import CrawlPlan, read_starts

app = typer.Typer(
    help="Save encyclopedia pages into a folder that `kg ingest` reads.", no_args_is_help=True
)

Starts = Annotated[
    list[str] | None,
    typer.Argument(metavar="[TITLE_OR_URL]...", help="Pages to start from.", show_default=False),
]
Output = Annotated[
    Path, typer.Option("--output", "-o", help="Folder for the pages. A crawl in it is continued.")
]
Contact = Annotated[
    str,
    typer.Option(
        envvar="KG_CONTACT",
        help="Your email address or URL, sent in the User-Agent. Required.",
        show_default=False,
    ),
]
FromFile = Annotated[Path | None, typer.Option(help="A file with one title or URL a line.")]
Categories = Annotated[
    list[str] | None, typer.Option(help="Start from this category's members. May be repeated.")
]
MaxPages = Annotated[int, typer.Option(min=1, help="Stop when the folder holds this many pages.")]
Depth = Annotated[
    int, typer.Option(min=0, max=1000, help="Follow links this far from the start pages.")
]
Subcategories = Annotated[
    int, typer.Option(min=0, max=1000, help="Levels of subcategories to include.")
]
Delay = Annotated[float, typer.Option(min=0, max=3600, help="Least seconds between requests.")]
MaxResponse = Annotated[int, typer.Option(min=1, help="Largest response, once decompressed.")]


@app.command()
def baike(
    starts: Starts = None,
    *,
    output: Output,
    contact: Contact = "",
    from_file: FromFile = None,
    category: Categories = None,
    max_pages: MaxPages = 1000,
    depth: Depth = 0,
    subcategories: Subcategories = 0,
    delay: Delay = 3.0,
    max_response_mb: MaxResponse = 16,
    site: Annotated[str, typer.Option(help="The site's address.")] = "https://baike.baidu.com",
) -> None:
    """Save Baidu Baike entries as HTML, as far as its robots.txt allows."""
    plan = CrawlPlan(
        address=site,
        output=output,
        contact=contact,
        starts=_all_starts(starts, from_file),
        categories=category or [],
        max_pages=max_pages,
        depth=depth,
        subcategories=subcategories,
        delay=delay,
        max_response_mb=max_response_mb,
    )
    from kg.ingest.crawl.baike import BaikeSpider
    from kg.ingest.crawl.run import crawl

    typer.echo("\n".join(crawl(BaikeSpider, plan, _notify).lines()))


@app.command()
def mediawiki(
    starts: Starts = None,
    *,
    api: Annotated[str, typer.Option(help="The address of the wiki's api.php.")],
    output: Output,
    contact: Contact = "",
    from_file: FromFile = None,
    category: Categories = None,
    max_pages: MaxPages = 1000,
    depth: Depth = 0,
    subcategories: Subcategories = 0,
    delay: Delay = 1.0,
    max_response_mb: MaxResponse = 16,
) -> None:
    """Save articles of Wikipedia, Fandom or any other MediaWiki site as export XML."""
    plan = CrawlPlan(
        address=api,
        output=output,
        contact=contact,
        starts=_all_starts(starts, from_file),
        categories=category or [],
        max_pages=max_pages,
        depth=depth,
        subcategories=subcategories,
        delay=delay,
        max_response_mb=max_response_mb,
    )
    from kg.ingest.crawl.mediawiki import MediaWikiSpider
    from kg.ingest.crawl.run import crawl

    typer.echo("\n".join(crawl(MediaWikiSpider, plan, _notify).lines()))


def _all_starts(arguments: list[str] | None, file: Path | None) -> list[str]:
    return [*(arguments or []), *(read_starts(file) if file else [])]


def _notify(message: str) -> None:
    typer.echo(one_line(message), err=True)
