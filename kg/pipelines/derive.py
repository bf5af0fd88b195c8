"""Work out everything that depends on more than one page.

All of it is a function of the stored pages, verdicts and ontology. That is why the order of
loading does not matter, and why running it again finishes a load that was killed.
"""

from collections import defaultdict

from cypher import ids
from cypher.batching import batches
from cypher.edges import sync_edges
from cypher.graph import Graph
from cypher.progress import counted
from cypher.schema import require_state
from ingest.ledger.book import Ledger, ledger_revision, open_ledger
from ingest.ledger.stored import all_stored_pages, stored_pages
from ingest.load import Changes
from ingest.ontology import Ontology
from ingest.seeding import Claims, Verdict, choose_seeds
from kg.home import Home
from model.taxonomy import induce_taxonomy


def derive(graph: Graph, home: Home, changes: Changes | None = None) -> None:
    """Bring types, hierarchy and references up to date, unless they already are.

    With `changes`, which must be all that happened since their revision, only what they touch is
    read and written.
    """
    state = require_state(graph)
    if state.revision is not None:
        return
    if not changes or changes.revision != ledger_revision(home.ledger):
        changes = None
        home.ledger.unlink(missing_ok=True)
    ontology = Ontology.from_json(state.ontology)
    verdicts = [Verdict(**row) for row in graph.read("review/verdicts")]
    with open_ledger(home.ledger, ontology, verdicts) as ledger:
        if changes:
            _enter_changes(graph, ledger, changes)
        else:
            _enter_everything(graph, ledger)
        _derive_types(graph, ledger, ontology, verdicts, whole=not changes)
        graph.write("schema/settle", revision=ledger.seal())


def _enter_everything(graph: Graph, ledger: Ledger) -> None:
    for values in counted(graph.read_batches("derive/values"), len, "Linking values", None):
        ledger.mentions.add_values((value, text) for value, text, used in values if used)
        _remove_unused(graph, ledger, [value for value, _, used in values if not used])
    graph.write("derive/remove_unused_attributes")
    for pages in counted(all_stored_pages(graph), len, "Seeding types", None):
        ledger.count_pages(pages, +1)
    ledger.mentions.index()
    redirects = ledger.set_redirects(graph.read("derive/redirects"))
    targets, _ = ledger.directory.follow_redirects(redirects, set())
    sync_edges(graph, "redirects_to", _redirect_edges(targets))
    sync_edges(graph, "refers_to", ledger.mentions.referents(None))


def _enter_changes(graph: Graph, ledger: Ledger, changes: Changes) -> None:
    pages = stored_pages(graph, list(changes.pages))
    keys = ledger.count_pages([page for page in changes.pages.values() if page], -1)
    keys |= ledger.count_pages(pages, +1)
    values = {value for page in pages for value in page.values}
    ledger.mentions.add_values(graph.read("derive/values_of", ids=list(values)))
    if changes.dropped_values:
        _remove_unused(graph, ledger, list(changes.dropped_values))
        graph.write("derive/remove_unused_attributes")
    redirects = ledger.set_redirects(graph.read("derive/redirects_of", ids=list(changes.redirects)))
    targets, redirect_keys = ledger.directory.follow_redirects(redirects, keys)
    sync_edges(graph, "redirects_to", _redirect_edges(targets), within=list(targets))
    values |= changes.dropped_values | ledger.mentions.wanting(keys | redirect_keys)
    sync_edges(graph, "refers_to", ledger.mentions.referents(values), within=values)


def _remove_unused(graph: Graph, ledger: Ledger, values: list[str]) -> None:
    for batch in batches(values):
        removed = graph.write("derive/remove_unused_values", rows=batch)
        ledger.mentions.remove_values(row["id"] for row in removed)


def _redirect_edges(targets: dict[str, str | None]) -> dict[tuple[str, str], str]:
    return {(redirect, entity): "redirect" for redirect, entity in targets.items() if entity}


def _derive_types(
    graph: Graph, ledger: Ledger, ontology: Ontology, verdicts: list[Verdict], *, whole: bool
) -> None:
    profiles = ledger.profiles
    sizes = profiles.sizes()
    seeding = choose_seeds(sizes, profiles.is_tag, ontology)
    members: dict[str, set[Claims]] = defaultdict(set)
    for claims, key in seeding.edges:
        members[key].add(claims)
    names = {key: spellings[0] for key, spellings in seeding.spellings.items()}
    taxonomy = induce_taxonomy(names, members, ontology, sizes.__getitem__)
    spellings = seeding.spellings | {key: [name] for key, name in taxonomy.new_types.items()}
    type_ids = {key: ids.type_id(key) for key in spellings}

    graph.write("derive/remove_other_types", ids=list(type_ids.values()))
    graph.write_rows(
        "derive/set_types",
        (
            {"id": type_ids[key], "spellings": found, "too_fine": key in taxonomy.too_fine}
            for key, found in spellings.items()
        ),
    )
    judged = {verdict.type: ids.type_id(ontology.key(verdict.type)) for verdict in verdicts}
    graph.write("review/point_at_types", types=judged)
    graph.write_rows("edges/is_a_remove", map(list, list(graph.read("review/rejected"))))
    types_of: dict[Claims, dict[str, str]] = defaultdict(dict)
    for (claims, key), source in seeding.edges.items():
        types_of[claims][type_ids[key]] = source
    entities, is_a = profiles.assign(types_of)
    sync_edges(graph, "is_a", is_a, within=None if whole else entities)
    subtypes = {(type_ids[c], type_ids[p]): why for (c, p), why in taxonomy.edges.items()}
    sync_edges(graph, "subtype_of", subtypes)
    pairs, support = profiles.support()
    sync_edges(graph, "describes", support, within=None if whole else pairs)
