"""The graph's nodes as py2neo objects. This needs the `py2neo` extra."""

from pathlib import Path

from py2neo import Graph
from py2neo.ogm import Model, Property, RelatedFrom, RelatedTo, Repository

from kg.workspace.home import DEFAULT_HOME, Home
from kg.workspace.server.local import USER, LocalServer


class _Node(Model):  # type: ignore[misc]
    __primarykey__ = "kg_id"

    kg_id = Property()
    name = Property()


class Entity(_Node):
    title = Property()
    abstract = Property()
    url = Property()
    tags = Property()
    source = Property()

    values = RelatedTo("Value", "HAS_VALUE")
    types = RelatedTo("Type", "IS_A")
    related = RelatedTo("Entity", "RELATED")


class Value(_Node):
    attribute_name = Property("attribute")

    attribute = RelatedTo("Attribute", "OF_ATTRIBUTE")
    refers_to = RelatedTo("Entity", "REFERS_TO")
    entities = RelatedFrom("Entity", "HAS_VALUE")


class Attribute(_Node):
    describes = RelatedTo("Type", "DESCRIBES")
    values = RelatedFrom("Value", "OF_ATTRIBUTE")


class Type(_Node):
    spellings = Property()

    members = RelatedFrom("Entity", "IS_A")
    supertypes = RelatedTo("Type", "SUBTYPE_OF")
    subtypes = RelatedFrom("Type", "SUBTYPE_OF")
    attributes = RelatedFrom("Attribute", "DESCRIBES")


def local_repository(home: Path | str = DEFAULT_HOME) -> Repository:
    """The graph of a home's own server, which is started if need be."""
    server = LocalServer(Home(Path(home)))
    running, _ = server.start()
    return Repository.wrap(Graph(running.uri, auth=(USER, server.password())))
