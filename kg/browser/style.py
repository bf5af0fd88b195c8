"""Browser's colour, size and caption for each label."""

import json

_DARK, _LIGHT = "#2A2C34", "#FFFFFF"
# The fill, the border, the text's colour and the diameter.
_NODES = {
    "node": ("#A5ABB6", "#9AA1AC", _DARK, 40),
    "node.Entity": ("#4C8EDA", "#2870C2", _LIGHT, 65),
    "node.Type": ("#F79767", "#F36924", _DARK, 80),
    "node.Value": ("#8DCC93", "#5DB665", _DARK, 50),
    "node.Attribute": ("#D9C8AE", "#C0A378", _DARK, 50),
    "node.Alias": ("#57C7E3", "#23B3D7", _DARK, 40),
    "node.Document": ("#C990C0", "#B261A5", _DARK, 65),
    "node.Literal": ("#8DCC93", "#5DB665", _DARK, 50),
    "node.Verdict": ("#ECB5C9", "#DA7298", _DARK, 40),
    "node.Edit": ("#ECB5C9", "#DA7298", _DARK, 40),
    "node.Record": ("#A5ABB6", "#9AA1AC", _DARK, 40),
    "node.KgGraph": ("#A5ABB6", "#9AA1AC", _DARK, 40),
}
# The colour, the width and the caption.
_EDGES = {
    "relationship": ("#A5ABB6", 1, "<type>"),
    "relationship.HAS_VALUE": ("#A5ABB6", 1, "{attribute}"),
    "relationship.IS_A": ("#F36924", 3, "<type>"),
    "relationship.SUBTYPE_OF": ("#F79767", 3, "<type>"),
    "relationship.RELATED": ("#B261A5", 3, "{relation}"),
}


def grass() -> str:
    """In its JSON form, as Browser stores it."""
    nodes = {
        selector: {
            "color": fill,
            "border-color": border,
            "border-width": "2px",
            "text-color-internal": text,
            "diameter": f"{diameter}px",
            "font-size": "10px",
            "caption": "{name}",
        }
        for selector, (fill, border, text, diameter) in _NODES.items()
    }
    edges = {
        selector: {
            "color": colour,
            "shaft-width": f"{width}px",
            "text-color-external": _DARK,
            "font-size": "8px",
            "padding": "3px",
            "caption": caption,
        }
        for selector, (colour, width, caption) in _EDGES.items()
    }
    return json.dumps(nodes | edges)


def style_script() -> str:
    """Stores the style where Browser keeps it, at the first visit and after `:style reset`.

    A `:style` command at each login would replace the user's own changes.
    """
    return f"""<script>
if (!localStorage["kg.styled"] || !JSON.parse(localStorage["neo4j.grass"] || "null")) {{
  localStorage["neo4j.grass"] = {json.dumps(grass())};
  localStorage["kg.styled"] = "true";
}}
</script>"""
