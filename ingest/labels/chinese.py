"""Types in a Chinese phrase: the head is at the end, with its genres just before it."""

import re

import rjieba

from kg.ingest.labels.lexicon import CHINESE, Kind, Phrase
from kg.ingest.labels.text import fold, without_asides, without_quoted

_LONGEST_TERM = max(map(len, [*CHINESE.heads, *CHINESE.genres]))
_SEPARATOR = re.compile(r"[、，,;；/／]|兼任?|以?及(?!其)|(?<=[家员員手师師人长長授])[和与與]")
# Words after the head that add nothing: 漫画作品, 小吃之一, 小行星名.
_TRAILER = re.compile(
    r"(?:之一|的?一种|的?名称|名|系列|作品|等|(?<=[词成]语)(?:解释|释义|解析)|[\s。.!])$"
)
# Words between a genre and its head: 体育类游戏, 摇滚女歌手.
_FILLER = re.compile(r"(?:题材|风格|类型|类|型|男子|女子|男|女)$")
# What makes 村 or 大学 a common noun and not the end of a name.
_DESCRIBES = re.compile(r"(?:[辖属]|境内|著名|知名|(?:的|一[所家座个条]).{0,4})$")
# Endings that make new heads, for dictionary nouns that the lexicon lacks: 陶艺家, 感冒药.
_PROFESSION = re.compile(r"..+[家员师]")
_PRODUCT = re.compile(r"..+[药病症器机车舰艇剧仪剂]")
_STATUTE = re.compile(r".+国.+(?<![方办语算书])法")
# After these genres 片 is no film (电视片), and 剧 is a stage play or already a head (电视剧).
_NO_FILM = ("生活", "运动", "数字", "网络", "电视", "日常", "黑色")
_NO_SERIES = ("音乐", "歌舞", "历史", "儿童", "木偶", "实验", "戏曲", "动画", "电视", "网络")


def short_form(folded: str) -> str:
    """The head that a final 片 or 剧 stands for after a genre (科幻片, 古装剧), or ""."""
    stem = folded[:-1]
    if folded.endswith("片") and not stem.endswith(_NO_FILM):
        kind = CHINESE.kinds["film"]
    elif folded.endswith("剧") and not stem.endswith(_NO_SERIES):
        kind = CHINESE.kinds["series"]
    else:
        return ""
    return kind.noun if _longest_suffix(stem, kind.genres) else ""


def read_label(label: str, name: str = "") -> list[Phrase]:
    """The types that `label` gives to the entity called `name`."""
    label = without_asides(label)
    if name:  # an apposition: 牛仔（电影《牛仔》）
        label = label.removesuffix(f"《{name}》")
    parts = [part for part in _SEPARATOR.split(without_quoted(label)) if part]
    found: list[Phrase] = []
    for part in reversed(parts):
        phrase = read_phrase(part, name)
        # In 漫画、动画中的角色 the earlier parts belong to a modifier. Only callings come in lists.
        if phrase and (part is parts[-1] or phrase.kind.group == "person"):
            found.append(phrase)
        if (phrase and phrase.kind.group != "person") or (not phrase and "的" in part):
            break
    return found[::-1]


def read_phrase(text: str, name: str = "") -> Phrase | None:
    """The type that one noun phrase ends in."""
    text = text.strip()
    folded = fold(text)
    if text == name and _STATUTE.fullmatch(folded):
        return Phrase("法律", "法律", CHINESE.heads["法律"])
    while not (head := _head(folded)):
        trailer = _TRAILER.search(folded)
        if not trailer:
            return None
        folded = folded[: trailer.start()]
    length, kind = head
    start = len(folded) - length
    if kind.group == "person":
        # 孙瑜导演作品 is a work, and a label that repeats a title says nothing of a person.
        if fold(text[len(folded) :]).startswith(("作品", "系列")) or text == name:
            return None
        if folded[:start].endswith("副"):
            start -= 1
    noun = text[start : len(folded)]
    genres, rest = _genres_before(text[:start], kind)
    if kind.in_names and not _is_common_noun(fold(rest), fold(genres)):
        if not _is_own_name(folded, folded[start:], fold(name)):
            return None
        genres = ""  # they are part of the name, as in 北京理工大学
    if len(noun) == 1 and short_form(folded):
        return Phrase(genres + noun, short_form(folded), kind)
    return Phrase(genres + noun, noun, kind)


def bare_genre(value: str, kind: Kind) -> str:
    """`value` if it is nothing but genres of `kind`, less a filler such as 类; else ""."""
    genres, rest = _genres_before(value, kind)
    return "" if rest else genres


def _longest_suffix(folded: str, terms: frozenset[str] | dict[str, Kind]) -> str:
    for start in range(max(0, len(folded) - _LONGEST_TERM), len(folded)):
        inside_latin_word = start > 0 and re.fullmatch("[a-z]{2}", folded[start - 1 : start + 1])
        if folded[start:] in terms and not inside_latin_word:
            return folded[start:]
    return ""


def _head(folded: str) -> tuple[int, Kind] | None:
    """The length and kind of the head noun that ends `folded`."""
    known = _longest_suffix(folded, CHINESE.heads)
    if known == "人物" and re.search("[》里]|中的?人物|小说|漫画|动画|游戏|剧", folded):
        return len(known), CHINESE.kinds["character"]
    if len(known) < 2 and (full := short_form(folded)):
        return 1, CHINESE.heads[full]
    if known and (len(known) > 1 or CHINESE.heads[known].in_names or _stands_alone(folded)):
        return len(known), CHINESE.heads[known]
    for ending, kind in ((_PROFESSION, "person"), (_PRODUCT, "thing")):
        if ending.fullmatch(folded[-3:]):
            word, tag = rjieba.tag(folded)[-1]
            if tag == "n" and ending.fullmatch(word):
                return len(word), CHINESE.kinds[kind]
    return None


def _stands_alone(folded: str) -> bool:
    """Whether the last character is a word: 诗 in 李白的诗, but not 书 in 通知书."""
    return folded[-2:-1] in ("", "的", "之") or len(rjieba.cut(folded)[-1]) == 1


def _genres_before(text: str, kind: Kind) -> tuple[str, str]:
    """The genres of `kind` that end `text`, and what stands before them."""
    genres = ""
    while True:
        folded = fold(text)
        genre = _longest_suffix(folded, kind.genres)
        if not genre:
            folded = _FILLER.sub("", folded)
            genre = _longest_suffix(folded, kind.genres)
        if not genre:
            return genres, text
        start = len(folded) - len(genre)
        genres, text = text[start : len(folded)] + genres, text[:start]


def _is_common_noun(before: str, genres: str) -> bool:
    return not before or bool(_DESCRIBES.search(before)) or genres.endswith(tuple("型性立办"))


def _is_own_name(label: str, noun: str, name: str) -> bool:
    """Whether the label names the entity itself, and so its kind: 东营村（胶州市营海镇东营村）."""
    if len(name) < 2 or (len(name) == 2 and name[-1] in "州江"):  # 温州 and 九江 are cities
        return False
    if name.endswith(noun) and (len(noun) > 1 or noun in "村镇寺站"):
        return True
    # 千岛湖（千岛湖镇） is a lake in a town, whereas 武汉（湖北省武汉市） is the city itself.
    return label.endswith(name) or (label.endswith(name + noun) and not _head(name))
