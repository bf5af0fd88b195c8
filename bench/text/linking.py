"""Linkers on AIDA."""

from pathlib import Path

from bench.text import show
from kg.extract.link.catalogue import Catalogue
from kg.extract.link.linker import Choice, link_scores, new_linker
from kg.extract.link.mentions import NO_MATCH, read_documents
from kg.extract.link.settings import LinkModel, LinkSettings

_PUBLISHED = {
    "id3": "precision 0.74, recall 0.78, F1 0.76, on linkable mentions, with other candidates and "
    "Wikipedia's text; here the titles that an entity links to stand in for its description",
    "coherence": "accuracy 0.917 with these candidates, on all splits (Pershina et al. 2015)",
}


def aida(data: Path, only: list[str] | None) -> None:
    folder = data / "text" / "aida"
    catalogue = Catalogue.read(folder / "entities.jsonl.gz")
    train, development, test = (
        read_documents(folder / f"{part}.jsonl.gz", catalogue) for part in ("train", "dev", "test")
    )
    popular = (
        [
            max(q.candidates, key=catalogue.in_links.__getitem__, default=NO_MATCH)
            for q in document.mentions
        ]
        for document in test
    )
    choices = [[Choice(entity, 1, entity) for entity in found] for found in popular]
    show("aida most in-links", link_scores(test, choices))
    for model in only or _PUBLISHED:
        linker = new_linker(LinkSettings(model=LinkModel(model)), catalogue)
        linker.fit(train, development, None)
        depth = {"depth": linker.figures["depth"]} if "depth" in linker.figures else {}
        show(
            f"aida {model}",
            link_scores(test, list(map(linker.link, test))) | depth,
            _PUBLISHED[model],
        )
