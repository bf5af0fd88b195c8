from kg.ogm import Attribute, Entity, Type, Value, local_repository


def test_py2neo_objects_follow_the_graphs_edges(kg, server):
    novels = [{"title": t, "types": ["武侠小说"], "infobox": {"作者": ["金庸"]}} for t in "甲乙丙"]
    kg.ingest([*novels, {"title": "金庸"}, {"title": "丁", "types": ["小说"]}])
    repository = local_repository(server.folder.parent)

    entity = repository.match(Entity).where(name="甲").first()

    (value,), (type_,) = entity.values, entity.types
    nodes = (value, *value.attribute, *value.refers_to, *type_.supertypes)
    assert [(type(node), node.name) for node in nodes] == [
        (Value, "金庸"), (Attribute, "作者"), (Entity, "金庸"), (Type, "小说")
    ]  # fmt: skip
    assert sorted(member.title for member in repository.get(Type, type_.kg_id).members) == sorted(
        "甲乙丙"
    )
    assert entity.types.get(type_, "source") == "given"
