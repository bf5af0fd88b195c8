"""The parts of the MediaWiki Action API's replies (format version 2) that the spider uses."""

from pydantic import BaseModel, Field


class Slot(BaseModel):
    content: str | None = None
    contentmodel: str = "wikitext"


class Revision(Slot):
    """Before MediaWiki 1.32 a revision has no slots and holds its content itself."""

    revid: int = 0
    timestamp: str = ""
    slots: dict[str, Slot] = {}

    @property
    def main(self) -> Slot:
        return self.slots.get("main", self)


class PageName(BaseModel):
    title: str
    ns: int = 0
    pageid: int = 0
    fragment: str = ""


class WikiPage(PageName):
    missing: bool = False
    invalid: bool = False
    revisions: list[Revision] = []
    redirects: list[PageName] = []  # the pages that redirect to this one


class Renaming(BaseModel):
    source: str = Field(alias="from")
    to: str
    tointerwiki: str = ""
    # The title that was asked for is percent-encoded, as it is not in Unicode's normal form.
    fromencoded: bool = False


class General(BaseModel):
    sitename: str
    base: str
    articlepath: str
    generator: str = ""
    case: str = "first-letter"
    lang: str = "en"
    wikiid: str = ""


class Namespace(BaseModel):
    id: int
    name: str
    canonical: str = ""


class NamespaceAlias(BaseModel):
    id: int
    alias: str


class Interwiki(BaseModel):
    prefix: str


class Query(BaseModel):
    general: General | None = None
    namespaces: dict[str, Namespace] = {}
    namespacealiases: list[NamespaceAlias] = []
    interwikimap: list[Interwiki] = []
    normalized: list[Renaming] = []
    converted: list[Renaming] = []
    redirects: list[Renaming] = []
    pages: list[WikiPage] = []
    categorymembers: list[PageName] = []


class ApiError(BaseModel):
    code: str
    info: str = ""


class Reply(BaseModel):
    query: Query | None = None
    error: ApiError | None = None
    continuation: dict[str, str | int] = Field(default={}, alias="continue")
