"""Show a template by the rules in templates.toml, or as well as can be if it has none."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial
from importlib.resources import files

from kg.ingest.normalise.text import lookup_key
from kg.ingest.readers.wiki import template_functions
from kg.ingest.readers.wiki.template_functions import Call, flag

_DATA = tomllib.loads(files(__package__).joinpath("templates.toml").read_text("utf-8"))
_RULES = [(re.compile("|".join(rule["names"])), rule) for rule in _DATA["rules"]]
_DISAMBIGUATION, _BOX, _NOT_A_BOX = (
    re.compile("|".join(_DATA[key])) for key in ("disambiguation", "boxes", "not_boxes")
)
_LONGEST_NAME = 100
_COUNTRY = re.compile(r"([A-Z]{2,5}(?:-[A-Z]{2,3})?|[\u4e00-\u9fff]{2,8})(?:[ -]\d{4}(?:-\d{4})?)?")
_FIELD = re.compile(r"\{([^{}]+)\}")
# Arguments that say how a text looks, or which language it is in.
_STYLE = re.compile(
    r"#[0-9a-fA-F]{3,8}|[\d.]+(?:px|em|pt)|[a-z]{2}(?:-[A-Za-z]{2,4})?|yes|left|right|center|bold"
    r"|red|green|blue|black|white|gr[ae]y|yellow|orange|purple|pink"
)
_TEXT_ARGUMENTS = ("text", "name", "title", "link", "cn", "zh", "内容", "文字", "名称")

# Stands for a template whose text cannot be told.
GAP = "\ufffc"


@lru_cache(maxsize=16384)
def _key(name: str) -> str:
    return lookup_key(name[:_LONGEST_NAME])


def is_disambiguation(name: str) -> bool:
    return bool(_DISAMBIGUATION.fullmatch(_key(name)))


def is_named_box(name: str) -> bool:
    return bool(_BOX.search(_key(name)))


def may_be_box(name: str) -> bool:
    return not (_NOT_A_BOX.search(_key(name)) or _rule(name))


@lru_cache(maxsize=16384)
def _rule(name: str) -> Callable[[Call], str] | None:
    if (character := _DATA["characters"].get(name.lower())) is not None:
        return lambda call: str(character)
    for names, rule in _RULES:
        if names.fullmatch(_key(name)):
            if "show" in rule:
                return partial(_formatted, rule["show"], rule.get("link", ""))
            function: Callable[[Call], str] = getattr(template_functions, rule["function"])
            return function
    return None


def _formatted(show: str, link: str, call: Call) -> str:
    def argument(field: re.Match[str]) -> str:
        keys = field[1].split("|")
        texts = (call.arg(int(k) - 1) if k.isdecimal() else call.named.get(k) for k in keys)
        return next(filter(None, texts), "")

    text = _FIELD.sub(argument, show)
    if link and text:
        call.links[text] = _FIELD.sub(argument, link)
    return text


def show_known(call: Call, *, in_chinese: bool) -> str | None:
    """The text of a call, or None if its template has no rule."""
    code = _COUNTRY.fullmatch(call.name)  # an argument only chooses which flag
    if code and (names := _DATA["countries"].get(code[1])):
        return flag(replace(call, args=[names[0 if in_chinese else 1]]))
    show = _rule(call.name)
    return show(call) if show else None


def show_unknown(call: Call) -> str:
    """The one text that an unknown template was given. Several are never joined into one."""
    texts = list(dict.fromkeys(filter(None, call.args)))
    texts = [text for text in texts if not _STYLE.fullmatch(text)] or texts
    texts = texts or [call.named[key] for key in _TEXT_ARGUMENTS if call.named.get(key)][:1]
    if len(texts) > 1:
        # In a sentence, such a template is mostly a link with a label or a note.
        return texts[0] if call.in_prose and not texts[0][0].isdigit() else GAP
    if texts:
        return texts[0]
    if any(call.named.values()):
        return "" if "date" in call.named or "time" in call.named else GAP  # a maintenance tag
    # With no arguments it is named for what it shows, as {{中国}} and {{Iron Sword}} are.
    if call.in_prose:
        return call.name
    country = _COUNTRY.fullmatch(call.name)
    return flag(replace(call, args=[country[1]])) if country else ""
