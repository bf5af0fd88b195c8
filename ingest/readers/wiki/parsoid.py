"""What Parsoid's HTML, as the REST API and Enterprise dumps give it, keeps in attributes."""

import json
import re
from typing import Any
from urllib.parse import unquote

from lxml import etree

from kg.ingest.readers.markup import Element, resolve
from kg.ingest.readers.wiki.names import is_maintenance, template_name
from kg.ingest.readers.wiki.variants import preferred

_TEMPLATE_CALL = re.compile(r'"href": ?"\./[^:"]*:([^"]+)"')


def address(root: Element) -> str:
    return resolve(
        "https:", root.xpath("string(//link[@rel='dc:isVersionOf']/@href)")
    ).removesuffix("https:")


def title(root: Element) -> str:
    """From the address, since <title> holds the displayed title with its markup."""
    return unquote(address(root).partition("/wiki/")[2]).replace("_", " ")


def categories(root: Element) -> list[str]:
    links = root.xpath("//link[@rel='mw:PageProp/Category']/@href")
    names = (unquote(link.partition("#")[0]).partition(":")[2].replace("_", " ") for link in links)
    return [name for name in names if not is_maintenance(name)]


def template(box: Element) -> str:
    """The template that made `box`. It is named on the first of the elements that it made."""
    made = "ancestor-or-self::*[@about][1]"
    about = box.xpath(f"string({made}/@about)")
    call = box.xpath(f"string({made}/../*[@about=$about]/@data-mw)", about=about)
    name = _TEMPLATE_CALL.search(call)
    return template_name(unquote(name[1])) if name else ""


def fill_variants(root: Element) -> None:
    """A word that is spelled by region is an empty span, with its spellings as JSON."""
    for span in root.xpath("//*[@data-mw-variant][not(node())]"):
        try:
            markup = _spelling(json.loads(span.get("data-mw-variant")))
            inner = etree.HTML(f"<p>{markup}</p>")
            span.text = "".join(inner.itertext())
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            continue  # not as Parsoid writes it, so no browser shows it either


def _spelling(variant: dict[str, Any]) -> str:
    if variant.get("add") or variant.get("remove") or variant.get("title"):  # rules for the page
        return ""
    if rules := variant.get("twoway") or variant.get("oneway"):
        return preferred({rule["l"]: rule["t"] for rule in rules})
    return str((variant.get("disabled") or variant.get("filter") or {}).get("t", ""))
