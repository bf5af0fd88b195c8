"""Which names are one type, and which of the user's types are types of the taxonomy."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from kg.derive.seeds import Claims
from kg.ingest.labels.names import category_of, type_key
from kg.ingest.labels.ontology import Ontology
from kg.ingest.labels.taxonomy import Category, shared_ancestor, taxonomy
from kg.ingest.labels.text import has_han

# A type hangs under what this share of its members say that they are.
_OF_MEMBERS = 0.75
# This share of them may be misread.
_STRAYS = 0.2


@dataclass(frozen=True)
class Naming:
    """Types go by their keys. The user's own keep theirs, so that no two of them become one."""

    ontology: Ontology
    uses_taxonomy: bool = True
    own: Mapping[str, str] = field(default_factory=dict)  # a spelling's key -> its type's
    holders: Mapping[Category, str] = field(default_factory=dict)  # the user's type for each
    # Where the user's other types belong: under their synonym, or what their members say.
    homes: Mapping[str, Category] = field(default_factory=dict)

    @classmethod
    def of(cls, pages: Mapping[Claims, int], ontology: Ontology, uses_taxonomy: bool) -> "Naming":
        names, sizes = ontology.names(), Counter[str]()
        stated: dict[str, Counter[Category]] = defaultdict(Counter)
        for claims, count in pages.items():
            said = [taxonomy().find(name) for name, origin in claims.seeds if origin == "stated"]
            for name in (name for name, origin in claims.seeds if origin == "given"):
                key = ontology.key(name)
                names[key] = (
                    min(names.get(key, name), name) if key in sizes else names.get(key, name)
                )
                sizes[key] += count
                stated[key].update(dict.fromkeys(filter(None, said), count))
        own = {key: key for key in names}
        holders: dict[Category, str] = {}
        homes: dict[str, Category] = {}
        languages: set[tuple[Category, bool]] = set()
        for key in sorted(names, key=lambda key: (-sizes[key], key)) if uses_taxonomy else ():
            spellings = [names[key], *ontology.synonyms.get(names[key], ())]
            category = next(filter(None, map(category_of, spellings)), None)
            if category is None or not _fits(category, stated[key], sizes[key]):
                if home := shared_ancestor(stated[key].items(), _OF_MEMBERS):
                    homes[key] = home
            elif (category, has_han(key)) in languages:
                homes[key] = category  # a user who gives both 大学 and 高校 may mean them apart
            else:
                languages.add((category, has_han(key)))
                own[key] = holders.setdefault(category, key)
        return cls(ontology, uses_taxonomy, own, holders, homes)

    def key(self, name: str) -> str:
        key = self.ontology.key(name)
        if key in self.own:
            return self.own[key]
        category = category_of(name) if self.uses_taxonomy else None
        return self.key_of(category) if category else key

    def key_of(self, category: Category) -> str:
        key = type_key(category.key)
        # The user's 战争, on films, is not the taxonomy's.
        held = self.holders.get(category) or self._synonyms.get(category)
        return held or (f"taxonomy:{key}" if key in self.own else key)

    @cached_property
    def _synonyms(self) -> dict[Category, str]:
        """The types of the taxonomy that the user's ontology folds into one of theirs."""
        others = (other for names in self.ontology.synonyms.values() for other in names)
        return {found: self.key(other) for other in others if (found := category_of(other))}

    def category(self, name: str) -> Category | None:
        """The type of the taxonomy that the graph's type of this name is."""
        key = self.key(name)
        if key in self.own:
            return next((held for held, holder in self.holders.items() if holder == key), None)
        return category_of(name) if self.uses_taxonomy else None


def _fits(category: Category, stated: Counter[Category], members: int) -> bool:
    """Whether the members, as far as they say what they are, can be of this type."""
    against = sum(count for said, count in stated.items() if not category.goes_with(said))
    return against <= max(stated.total() / 2, _STRAYS * members)
