"""Whether the pieces of a value are the items of a list, by their shape and their attribute.

The pieces come without what stood in their brackets, and the attribute as a look-up key.
"""

import re
from itertools import pairwise

HAN = "\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003134f"

SENTENCE = re.compile(
    r"。|[a-z]{3}\. [A-Z]|\b(?:is|are|was|were|has|have|had|it|he|she|they|which|who|but)\b"
)
PROSE_ATTRIBUTE = re.compile(
    r"校训|院训|格言|名言|口号|宗旨|理念|简介|介绍|描述|释义|解释|定义|含义|出处|例句|地址|位置$(?<!场上位置)"
    r"|[校国队会]歌|开放时间|营业时间|门票|坐标|经纬"
    r"|\b(?:motto|slogan|description|summary|caption|address|quote|catchphrase|coordinates"
    r"|information)"
)
PLACE_OR_NAME_ATTRIBUTE = re.compile(
    r"(?:[文本书片原全]名|名称|地|地点)$|place|location|\b(?:born|died|residence|headquarters|venue"
    r"|city|town|origin|founded|buried|burial|name|title|studio|recorded)\b"
)
_KIND_ATTRIBUTE = re.compile(
    r"类型|类别|分类|职业|语言|风格|标签|题材|体裁|流派|身份|职称|等级|性质"
    r"|\b(?:genre|occupation|profession|language|tag)s?\b"
)
_LIST_ATTRIBUTE = re.compile(
    r"主演|演员|导演|编剧|制片|监制|出品|配音|声优|成员|作者|主持|嘉宾|人物|名人|校友|创始人|指挥官|领袖"
    r"|歌手|[作填]词|[作谱编]曲|制作人|公司|开发商|发行商|平台|国籍|国家$|发行地区|参战方|院校|院系|景点|方言|民族"
    r"|原料|食材|[主辅配调]料|科室|症状|并发症|乐器|火车站|机场|下辖|别[名称号]|[又俗简]称|又名|昵称|绰号"
    r"|\b(?:starring|cast|actors|(?:author|director|writer|producer|founder|member|instrument"
    r"|platform|product|service|field|interest|subject|ingredient|colou?r)s?|countries|country"
    r"|industry|nationality|children|(?:directed|written|produced) by)\b"
)
_NAMES_ATTRIBUTE = re.compile(r"名称?$|[人者师家]$|地[区点]$|宗教$")
_DEEDS_ATTRIBUTE = re.compile("成就|贡献|事迹|事件|原因")
# The name of a work may hold a comma, or any word: 你好，旧时光.
_WORKS_ATTRIBUTE = re.compile(r"作品|代表作|著作|歌曲$|专辑$|译名|曲目")

_HAS_HAN = re.compile(f"[{HAN}]")
_HAN_NAME = re.compile(f"[{HAN}·•]{{2,12}}")
_WORK = re.compile(r"《》(?:[(（][)）])?等?")
_WIDE_COMMA = re.compile("[，,]")
_CLAUSE = re.compile(
    "[是了的在于为与而但则也并被把将从以或及和]|具有|包括|主要|可能|用来|分布|[又亦也简俗]称|又名"
)
_LEADS_ON = re.compile("[或即又亦但并]|简称|也[称叫]|以及|其中|等.")
# 双龙、万诗等村委会: the noun after 等 belongs to every item.
_SHARED_NOUN = re.compile(f"..(?<![高中初平同一二三甲乙特])等(?!等|级|奖)[{HAN}\\d]")
_DATED = re.compile(r"\d{4}|第.{1,4}届")
_IS_CLAUSE = re.compile("(?:有|位于|分布[在于]|主要|包括)..")
_IS_SUM = re.compile("共计|合计|总计|总共")
_TURN = re.compile("(?:世纪|年代|年)[末底]$")  # 19世纪末、20世纪初 is one time
_LABELLED = re.compile(r"\D[:：]")
_FRAGMENT = re.compile(f"第?(?:[\\d.]+|[{HAN}])|周[一二三四五六日天末\\d]")
_CONTINUATION = re.compile(r"(?:the|a|an|and|or|of|in|on|at|to|by|for|with|from|as|then)\b")
_CONJUNCTION = re.compile(r"(?:^| )(?:&|and) ")
_UNIT = re.compile(r"(?:平方|立方)?(?:公里|千米|厘米|毫米|米)|小时|分钟|公顷|千克|公斤|毫升|摩尔|.")


def _width(item: str) -> int:
    """Roughly how much is said: a Chinese character counts as three letters."""
    return len(item) + 2 * len(_HAS_HAN.findall(item))


def _are_short(items: list[str], most: int = 75) -> bool:
    return all(_width(item) <= most for item in items)


def _takes_list(attribute: str) -> bool:
    return bool(_LIST_ATTRIBUTE.search(attribute) or _KIND_ATTRIBUTE.search(attribute))


def holds_names(attribute: str) -> bool:
    is_list = _LIST_ATTRIBUTE.search(attribute) or _WORKS_ATTRIBUTE.search(attribute)
    return bool(is_list or PLACE_OR_NAME_ATTRIBUTE.search(attribute))


def _first_governs(items: list[str], mark: re.Pattern[str]) -> bool:
    """Whether a year or a label on one item also holds for the next: 1989年最佳影片、最佳导演."""
    marked = [bool(mark.search(item)) for item in items]
    return any(has and not next_has for has, next_has in pairwise(marked))


def _share_words(items: list[str]) -> bool:
    """Whether some item means nothing without words of another: 第1、2、3届 or 大、中、小型."""
    if any(map(_SHARED_NOUN.search, items)) or any(map(_LEADS_ON.match, items[1:])):
        return True
    fragments = [bool(_FRAGMENT.fullmatch(item.removesuffix("等"))) for item in items]
    is_measure = all(item.isdecimal() and len(item) < 4 for item in items)  # 三围: 94、60、91
    return is_measure or (any(fragments[:-1]) and (not fragments[-1] or items[0][:1] == "第"))


def _are_parallel(first: str, second: str) -> bool:
    if not (_HAS_HAN.search(first) and _HAS_HAN.search(second)) or "·" in first + second:
        return True
    second = second.removesuffix("等")
    return len(first) == len(second) or max(len(first), len(second)) < 4 or first[-1] == second[-1:]


def _names_an_award(items: list[str]) -> bool:
    """Whether the later items are parts of the first one's award: 金球奖音乐/喜剧类最佳影片."""
    return "奖" in items[0][:-1]


def are_phrases(items: list[str], attribute: str) -> bool:
    """Pieces between semicolons."""
    is_continued = any(map(_LEADS_ON.match, items[1:])) or _first_governs(items, _LABELLED)
    return _are_short(items, 120) and not is_continued


def are_works(items: list[str], attribute: str) -> bool:
    return all(map(_WORK.fullmatch, items))


def are_listed(items: list[str], attribute: str) -> bool:
    """Pieces between Chinese commas, which join the clauses of a sentence as often as a list."""
    if are_works(items, attribute):
        return True
    if _WORKS_ATTRIBUTE.search(attribute):
        is_list = len(items) > 2 and not any(_FRAGMENT.fullmatch(item) for item in items)
        return is_list and "译名" not in attribute and _are_short(items) and not _share_words(items)
    if any(len(i) > 4 and "·" not in i and _CLAUSE.search(i.replace("和", "")) for i in items):
        return False
    are_words = len(items) > 3 and all(_HAN_NAME.fullmatch(i) and len(i) < 4 for i in items)
    is_list = _takes_list(attribute) or (
        are_words and not PLACE_OR_NAME_ATTRIBUTE.search(attribute)
    )
    return is_list and are_enumerated(items, attribute)


def are_enumerated(items: list[str], attribute: str) -> bool:
    """Pieces between 、, which may also join two words inside one phrase."""
    if len(items) == 1:
        return True  # a stray mark at the end
    if not _are_short(items) or any(map(_SHARED_NOUN.search, items)):
        return False
    if _WORKS_ATTRIBUTE.search(attribute):
        return not _share_words(items) or not items[0][-1:].isdigit()
    if _share_words(items) or _first_governs(items, _LABELLED):
        return False
    if any(_WIDE_COMMA.search(item) and _HAS_HAN.search(item) for item in items):
        return False
    if _DEEDS_ATTRIBUTE.search(attribute):  # these share their words more often than not
        return False
    if _IS_CLAUSE.match(items[0]) or any(map(_IS_SUM.search, items)):
        return False
    if _takes_list(attribute):
        return True
    # Two phrases often share a word that only one of them has: 微软总裁、首席执行官.
    if len(items) == 2 and not _are_parallel(*items) and not _NAMES_ATTRIBUTE.search(attribute):
        return False
    if _first_governs(items, _DATED) or _names_an_award(items) or _TURN.search(items[0]):
        return False
    if "《" in items[-1][1:] and "《" not in items[0]:  # two verbs with one object
        return False
    # The words that all items share stand before the first or after the last.
    for end, others in (items[0], items[1:]), (items[-1].removesuffix("等"), items[:-1]):
        is_longer = len(end) > 2 * min(map(len, others)) and len(end) > max(map(len, others)) + 1
        if (
            _HAS_HAN.search(end)
            and "·" not in end
            and (is_longer or (len(end) > 3 and _CLAUSE.search(end.replace("共和", ""))))
        ):
            return False
    return True


def are_comma_items(items: list[str], attribute: str) -> bool:
    if PLACE_OR_NAME_ATTRIBUTE.search(attribute) or not _are_short(items):
        return False
    if any(map(_HAS_HAN.search, items)) and not _takes_list(attribute):
        return False
    if any(_CONTINUATION.match(item) or item[:1].isdigit() for item in items[1:]):
        return False
    if _KIND_ATTRIBUTE.search(attribute):
        return True
    if _CONJUNCTION.search(items[-1]):  # Earth, Wind & Fire
        return False
    if _LIST_ATTRIBUTE.search(attribute):
        return True
    common_nouns = all(item[:1].islower() and item.count(" ") < 3 for item in items[1:])
    full_names = len(items) > 2 and all(item.istitle() and " " in item for item in items)
    return full_names or (common_nouns and items[0][:1].isalpha())


def are_alternatives(items: list[str], attribute: str) -> bool:
    is_ratio = any(item[-1:].isdigit() for item in items[:-1]) and items[-1][:1].isdigit()
    is_rate = bool(_UNIT.fullmatch(items[-1].rstrip("()（） "))) and not _KIND_ATTRIBUTE.search(
        attribute
    )
    is_title = attribute in ("中文名", "中文名称", "作品名称")
    is_one = is_ratio or is_rate or is_title or _names_an_award(items)
    return not is_one and _are_short(items)


def are_kinds(items: list[str], attribute: str) -> bool:
    return bool(_KIND_ATTRIBUTE.search(attribute)) and all(
        len(item) > 2 and item[0].isalpha() and not item.isupper() for item in items
    )


def are_spaced_names(items: list[str], attribute: str) -> bool:
    return _takes_list(attribute) and all(_HAN_NAME.fullmatch(item) for item in items)
