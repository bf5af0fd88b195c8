"""MediaWiki's rules for page names."""

import re
from dataclasses import dataclass

CATEGORY = (
    "category|分类|分類|categoria|categoría|catégorie|kategorie|kategori|categorie"
    "|カテゴリ|категория"
)
MEDIA = (
    "file|image|media|文件|檔案|档案|图像|圖像|immagine|datei|bild|fichier|archivo|ファイル|файл"
)
_OTHER_NAMESPACE = re.compile(
    rf"(?:{CATEGORY}|{MEDIA}|help|special|template|wikipedia|wp|portal|user|talk|wikt|wiktionary"
    r"|commons|模板|帮助|(?-i:[a-z]{1,3}(?:-[a-z]+)*)) ?:",
    re.IGNORECASE,
)
_UNSHOWN = re.compile(rf"(?:{CATEGORY}|{MEDIA}|(?-i:[a-z]{{2,3}}(?:-[a-z]+)*)) ?:", re.IGNORECASE)
_MAINTENANCE = re.compile(
    r"^(?:All |Wikipedia |Use \w+ (?:dates|English)|CS1|Webarchive |Short description|Pages? "
    r"|Commons |Coordinates (?:on|not)|Engvar|(?:Good|Featured) articles|Articles )"
    r"|\b(?:Wikidata|stubs|[Aa]rticles (?:with|needing|lacking|containing)|template errors)\b"
    r"|的(?:[条條]目|[页頁]面)$|小作品$|[维維]基(?:数据|數據|共享|百科)|^(?:典[范範]|[优優]良)[条條]目"
    r"|^引文格式1"
)


def is_maintenance(category: str) -> bool:
    """Whether a category is about the state of the article rather than about its subject."""
    return bool(_MAINTENANCE.search(category))


def template_name(call: str) -> str:
    """A template's name as its own page spells it, without the namespace."""
    name = " ".join(call.replace("_", " ").split())
    name = re.sub(r"^(?:\./)?(?:template|模板) ?: ?", "", name, flags=re.IGNORECASE)
    return name[:1].upper() + name[1:]


@dataclass(frozen=True)
class Site:
    """What a dump says of its wiki. The default knows the commonest names of namespaces."""

    category: str = "category"
    media: str = "file"
    namespaces: frozenset[str] = frozenset()  # all of them, in lower case
    capitalises: bool = True

    def article_title(self, link: str) -> str:
        """The title of the article that a link names; "" for a file, another wiki and the like."""
        title = " ".join(link.partition("#")[0].replace("_", " ").split()).lstrip(":")
        prefix, colon, _ = title.partition(":")
        if colon and (_OTHER_NAMESPACE.match(title) or prefix.strip().lower() in self.namespaces):
            return ""
        return title[:1].upper() + title[1:] if self.capitalises else title

    def categories(self, text: str) -> list[str]:
        link = rf"\[\[ ?(?:{CATEGORY}|{re.escape(self.category)}) ?:([^\[\]|{{}}]++)[|\]]"
        return re.findall(link, text, re.IGNORECASE)

    def is_unshown(self, link: str) -> bool:
        """Whether a link places a picture or a category, or names the page in another language."""
        prefix, colon, _ = link.partition(":")
        is_own = prefix.strip().lower() in (self.category.lower(), self.media.lower())
        return bool(colon) and (is_own or bool(_UNSHOWN.match(link)))


ANY_SITE = Site()
article_title = ANY_SITE.article_title
