"""Work out everything that depends on more than one page.

All of it is a function of the stored pages, verdicts and ontology. That is why the order of
loading does not matter, and why running it again finishes a load that was killed.
"""

from pathlib import Path

from kg.core.batching import batches
from kg.core.progress import counted
from kg.cypher.graph import Graph
from kg.cypher.schema import require_state
from kg.derive.edges import sync_edges
from kg.derive.ledger.book import Ledger, ledger_revision, open_ledger
from kg.derive.referents import choose_referents
from kg.derive.seeds import Verdict
from kg.derive.types import derive_types
from kg.ingest.labels.ontology import Ontology
from kg.ingest.load.additions import ATTRIBUTE_KEYS, VALUE_KEYS
from kg.ingest.load.loader import Changes
from kg.ingest.load.stored import all_stored_pages, stored_pages
from kg.ingest.normalise.attributes import CanonicalAttributes


def derive(graph: Graph, ledger_file: Path, changes: Changes | None = None) -> None:
    """Bring types, hierarchy and references up to date, unless they already are.

    With `changes`, which must be all that happened since their revision, only what they touch is
    read and written.
    """
    state = require_state(graph)
    if state.revision is not None:
        return
    if not changes or changes.revision != ledger_revision(ledger_file):
        changes = None
        ledger_file.unlink(missing_ok=True)
    ontology = Ontology.from_json(state.ontology)
    verdicts = [Verdict(**row) for row in graph.read("review/verdicts")]
    with open_ledger(ledger_file, ontology, verdicts) as ledger:
        values = None
        if changes:
            values = _enter_changes(graph, ledger, changes)
        else:
            _enter_everything(graph, ledger)
        _name_attributes(graph, ontology, whole=not changes)
        referents = (
            edge
            for some in batches(ledger.mentions.candidates(values))
            for edge in choose_referents(graph, some, verdicts).items()
        )
        sync_edges(graph, "refers_to", referents, within=values)
        derive_types(graph, ledger, ontology, verdicts, whole=not changes)
        graph.write("schema/settle", revision=ledger.seal())


def _name_attributes(graph: Graph, ontology: Ontology, *, whole: bool) -> None:
    canonical = CanonicalAttributes(ontology.attributes)
    found = graph.read("derive/attributes", all=whole)
    changed = ([id, new] for id, name, old in found if (new := canonical(name)) != old)
    graph.write_rows("derive/set_canonical", changed)


def _enter_everything(graph: Graph, ledger: Ledger) -> None:
    for values in counted(graph.read_batches("derive/values"), len, "Linking values", None):
        ledger.mentions.add_values((value, text) for value, text, used in values if used)
        _remove_unused(graph, ledger, [value for value, _, used in values if not used])
    graph.write("derive/remove_unused_attributes", own=ATTRIBUTE_KEYS)
    for pages in counted(all_stored_pages(graph), len, "Seeding types", None):
        ledger.enter_pages(pages)
    ledger.mentions.index()
    redirects = ledger.enter_redirects(graph.stream("derive/redirects"))
    targets, _ = ledger.directory.follow_redirects(redirects, set())
    sync_edges(graph, "redirects_to", _redirect_edges(targets))


def _enter_changes(graph: Graph, ledger: Ledger, changes: Changes) -> set[str]:
    """Returns the values whose references may have changed."""
    pages = stored_pages(graph, list(changes.pages))
    before = [page for page in changes.pages.values() if page]
    keys = ledger.strike_out_pages(before, [Verdict(**row) for row in changes.verdicts])
    keys |= ledger.enter_pages(pages)
    ledger.note_arrivals(page.id for page in pages if changes.pages[page.id] is None)
    values = {value for page in pages for value in page.values}
    ledger.mentions.add_values(graph.read("derive/values_of", ids=list(values)))
    if dropped := {value for page in before for value in page.values} - values:
        _remove_unused(graph, ledger, list(dropped))
        graph.write("derive/remove_unused_attributes", own=ATTRIBUTE_KEYS)
    keys |= ledger.strike_out_redirects(changes.redirects)
    redirects = ledger.enter_redirects(
        graph.read("derive/redirects_of", ids=list(changes.redirects))
    )
    targets, redirect_keys = ledger.directory.follow_redirects(redirects, keys)
    sync_edges(graph, "redirects_to", _redirect_edges(targets), within=list(targets))
    return values | dropped | ledger.mentions.wanting(keys | redirect_keys)


def _remove_unused(graph: Graph, ledger: Ledger, values: list[str]) -> None:
    for batch in batches(values):
        removed = graph.write("derive/remove_unused_values", rows=batch, own=VALUE_KEYS)
        ledger.mentions.remove_values(row["id"] for row in removed)


def _redirect_edges(targets: dict[str, str | None]) -> list[tuple[tuple[str, str], str]]:
    return [((redirect, entity), "redirect") for redirect, entity in targets.items() if entity]
