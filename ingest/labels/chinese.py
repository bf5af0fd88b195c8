"""Types in a Chinese phrase: the head is at the end, with its genres just before it."""

import re
from collections.abc import Container, Iterator
from functools import lru_cache
from itertools import accumulate

import rjieba

from kg.ingest.labels.lexicon import CHINESE, Kind, Phrase
from kg.ingest.labels.taxonomy import Category, taxonomy
from kg.ingest.labels.text import fold, without_asides, without_quoted

_LONGEST_TERM = 12
_SEPARATOR = re.compile(
    r"[、，,;；/／]|兼任?|以?及(?!其)|(?<=[家员員手师師人长長授者演])[和与與]|(?<=[^\x00-\x7f]) +"
)
# Words after the head that add nothing: 漫画作品, 小吃之一, 小行星名.
_TRAILER = re.compile(
    r"(?:之一|的?一[种个类]|的?(?:名称|总称|统称)|名|系列|作品|等职?|(?<=车)车型|(?<=[词成]语)(?:解释|释义|解析)"
    r"|(?<=..)类|[\s。.!：:])$"
)
# Words between a genre and its head: 体育类游戏, 摇滚女歌手.
_FILLER = re.compile(r"(?:题材|风格|类型|类|型|男子|女子|男性|女性|男|女)$")
# What makes 村 or 大学 a common noun and not the end of a name.
_DESCRIBES = re.compile(r"(?:[辖属型性立办]|境内|著名|知名|(?:的|一[所家座个条]).{0,4})$")
# Endings that make new heads, for dictionary nouns that the taxonomy lacks: 陶艺家, 感冒药.
_NEW_HEADS = [
    (re.compile(pattern), name)
    for pattern, name in [("..+学家", "学者"), ("..+[家师]", "人物"), ("..+[器机仪]", "设备")]
]
_STATUTE = re.compile(r".+国.+(?<![方办语算书])法")
_CHARACTER = re.compile("[》里]|中的?(?:登场|主要)?人物|小说|漫画|动画|动漫|游戏|剧|传说|神话")
# A character's kind is the medium that it comes from: 小说《某某》中的人物.
_ROLES = ("人物", "角色", "登场人物", "登场角色", "虚拟人物", "虚构人物", "虚拟角色", "虚构角色")
_MEDIA = [
    *[
        ("漫画|动画|动漫", "动漫角色"),
        ("游戏|网游|手游", "游戏角色"),
        ("小说|名著|所著", "小说角色"),
    ],
    *[("特摄", "特摄角色"), ("电视剧|电影|美剧", "影视角色"), ("神话", "神话人物")],
]
# After these genres 片 is no film (电视片), and 剧 is a stage play or already a head (电视剧).
_NO_FILM = ("生活", "运动", "数字", "网络", "电视", "日常", "黑色")
_NO_SERIES = ("音乐", "歌舞", "历史", "儿童", "木偶", "实验", "戏曲", "动画", "电视", "网络")
# A 副总统 is no 总统.
NEGATING = ("副", "非", "伪", "准", "反", "假")


def short_form(folded: str) -> str:
    """The head that a final 片 or 剧 stands for after a genre (科幻片, 古装剧), or ""."""
    stem = folded[:-1]
    if folded.endswith("片") and not stem.endswith(_NO_FILM):
        noun = "电影"
    elif folded.endswith("剧") and not stem.endswith(_NO_SERIES):
        noun = "电视剧"
    else:
        return ""
    return noun if any(_suffixes(stem, CHINESE.kinds[taxonomy()[noun]].genres)) else ""


def read_label(label: str, name: str = "") -> list[Phrase]:
    """The types that `label` gives to the entity called `name`."""
    label = without_asides(label)
    if name:  # an apposition: 牛仔（电影《牛仔》）
        label = label.removesuffix(f"《{name}》")
    parts = [part for part in _SEPARATOR.split(without_quoted(label)) if part]
    found: list[Phrase] = []
    for part in reversed(parts):
        phrase = read_phrase(part, name)
        is_calling = phrase is not None and phrase.category.root == "person"
        # In 漫画、动画中的角色 the earlier parts belong to a modifier. Only callings come in lists.
        if phrase and (part is parts[-1] or is_calling):
            found.append(phrase)
        if not is_calling and (phrase or "的" in part):
            break
    return found[::-1]


@lru_cache(maxsize=100_000)
def read_phrase(text: str, name: str = "") -> Phrase | None:
    """The type that one noun phrase ends in."""
    text = text.strip()
    folded = fold(text)
    if text == name and _STATUTE.fullmatch(folded):
        return Phrase(type="法律", head="法律", senses=(taxonomy()["法律"],), kind=Kind())
    head, rest = _head(folded), folded
    # 漫画作品 says more than 作品 does.
    while (trailer := _TRAILER.search(rest)) and not _is_whole(head, trailer[0]):
        rest = rest[: trailer.start()]
        if (found := _head(rest)) and (
            not head or found[1][0].is_under(head[1][0]) or head[0] == 1
        ):
            head, folded = found, rest
    if not head:
        return None
    length, senses = head
    start, kind = len(folded) - length, CHINESE.kind_of(senses[0])
    loose = folded[start:] in taxonomy().senses and folded[start:] not in taxonomy().names
    if senses[0].root == "person":
        # A label that repeats a title says nothing of a person.
        if text == name or fold(text[len(folded) :]).startswith(("作品", "系列")):
            return None
        if folded[:start].endswith("副"):
            start, senses = start - 1, (senses[0].parent or senses[0],)
    noun = text[start : len(folded)]
    genres, before = _genres_before(text[:start], kind)
    in_name = senses[0].root in ("place", "organization") and not _is_common_noun(
        fold(before), fold(genres)
    )
    if in_name:
        genres = ""  # they are part of the name, as in 北京理工大学
    short = short_form(folded)
    return Phrase(
        type=genres + noun,
        head=short if len(noun) == 1 and short else noun,
        senses=senses,
        kind=kind,
        before=text[:start],
        loose=loose and not short,
        in_name=in_name and not _is_own_name(folded, folded[start:], fold(name)),
    )


def _is_whole(head: tuple[int, tuple[Category, ...]] | None, trailer: str) -> bool:
    """Whether what looks like a trailer is part of the head: 鱼类, but not 小说作品."""
    return head is not None and head[0] > len(trailer) and trailer != "作品"


def name_ending(name: str) -> str:
    """The longest word of the taxonomy that ends a proper name: 镇 in 石桥镇."""
    folded = fold(name)
    words = _suffixes(folded[1:], taxonomy().senses)
    # Names are cut badly, so only a known word that runs into it counts: 辛集市 is no 集市.
    return next((word for word in words if not _is_run_into(folded, word)), "")


def _is_run_into(folded: str, word: str) -> bool:
    *_, before, last = ["", *rjieba.cut(folded[-_LONGEST_TERM:], False)]
    return len(word) in (2, 3) and len(last) < len(word) < len(last) + len(before)


def bare_genre(value: str, kind: Kind) -> str:
    """`value` if it is nothing but genres of `kind`, less a filler such as 类; else ""."""
    genres, rest = _genres_before(value, kind)
    return "" if rest else genres


def genres_of(text: str, kind: Kind) -> Iterator[str]:
    """Each of the genres that end `text`, which may be a list: 剧情、历史战争."""
    folded = fold(text)
    while genre := next(
        _suffixes(folded := _FILLER.sub("", folded.rstrip("、，,/ 和")), kind.genres), ""
    ):
        folded = folded[: -len(genre)]
        if folded[-1:].isdigit():  # 1990年代 is a date
            return
        yield genre


def _suffixes(folded: str, terms: Container[str]) -> Iterator[str]:
    """The longest first."""
    for start in range(max(0, len(folded) - _LONGEST_TERM), len(folded)):
        if folded[start:] in terms and not (
            start and re.fullmatch("[a-z]{2}", folded[start - 1 : start + 1])
        ):
            yield folded[start:]


def _head(folded: str) -> tuple[int, tuple[Category, ...]] | None:
    """The length and senses of the head noun that ends `folded`."""
    known, tail = taxonomy(), folded[-_LONGEST_TERM - 4 :]
    for word in _suffixes(folded, known.senses):
        if word in _ROLES and (word != "人物" or _CHARACTER.search(folded)):
            kinds = (name for words, name in _MEDIA if re.search(words, folded))
            return len(word), (known[next(kinds, "虚构角色")],)
        if len(word) > 3 or _is_word(tail, word):
            # 男演员 is listed, but is no name to show for 演员.
            if word[0] in "男女" and known.senses.get(word[1:]) == known.senses[word]:
                continue
            return len(word), known.senses[word]
    if full := short_form(folded):
        return 1, (known[full],)
    for ending, name in _NEW_HEADS:
        if ending.fullmatch(folded[-4:]):
            word, tag = rjieba.tag(tail)[-1]
            if tag == "n" and ending.fullmatch(word):
                return len(word), (known[name],)
    return None


def _is_word(folded: str, word: str) -> bool:
    """Whether the short `word` that ends `folded` is a noun of its own: 诗 in 李白的诗, but not 书
    in 通知书, nor 生物 in 发生物."""
    if len(word) == 1 and short_form(folded):
        return False
    if folded[: -len(word)][-1:] in ("", "的", "之", "辖", "个"):
        return True
    lengths = [len(token) for token in rjieba.cut(folded)][::-1]
    if len(word) in accumulate(lengths):
        return True
    return lengths[0] > len(word) and (len(word) > 1 or word in "村镇乡县寺")


def _genres_before(text: str, kind: Kind) -> tuple[str, str]:
    """The genres of `kind` that end `text`, and what stands before them."""
    genres = ""
    while kind.genres:
        folded = fold(text)
        genre = next(_suffixes(folded, kind.genres), "")
        if not genre:
            folded = _FILLER.sub("", folded)
            genre = next(_suffixes(folded, kind.genres), "")
        if not genre:
            break
        start = len(folded) - len(genre)
        genres, text = text[start : len(folded)] + genres, text[:start]
    return genres, text


def _is_common_noun(before: str, genres: str) -> bool:
    return not before or bool(_DESCRIBES.search(before)) or genres.endswith(tuple("型性立办"))


def _is_own_name(label: str, noun: str, name: str) -> bool:
    """Whether the label names the entity itself, and so its kind: 东营村（胶州市营海镇东营村）."""
    if len(name) < 2 or (len(name) == 2 and name[-1] in "州江"):  # 温州 and 九江 are cities
        return False
    if name.endswith(noun) and (len(noun) > 1 or noun in "村镇寺站"):
        return True
    # 千岛湖（千岛湖镇） is a lake in a town, whereas 武汉（湖北省武汉市） is the city itself.
    return label.endswith(name) or (label.endswith(name + noun) and not name_ending(name))
