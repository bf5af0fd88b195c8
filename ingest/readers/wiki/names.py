"""MediaWiki's rules for page names."""

import re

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


def template_name(call: str) -> str:
    """A template's name as its own page spells it, without the namespace."""
    name = " ".join(call.replace("_", " ").split())
    name = re.sub(r"^(?:\./)?(?:template|模板) ?: ?", "", name, flags=re.IGNORECASE)
    return name[:1].upper() + name[1:]


def article_title(link: str) -> str:
    """The title of the article that a link names; "" for a file, another wiki and the like."""
    title = " ".join(link.partition("#")[0].replace("_", " ").split()).lstrip(":")
    if _OTHER_NAMESPACE.match(title):
        return ""
    return title[:1].upper() + title[1:]
