"""Score the text models, and print each figure beside the published one.

    python -m bench.text DATA [PART[:ONLY,...]...]

DATA has the folders open/, text/ and typing/.
ONLY names some of a part's models or sets, as in msra:crf.
"""

import argparse
from functools import partial
from pathlib import Path

from bench.text import dictionary, facts, graph, linking, relations, supervised
from kg.core.workers import collect_garbage_seldom

PARTS = {
    "msra": partial(supervised.taggers, "msra"),
    "crop-pests": partial(supervised.taggers, "crop-pests"),
    "dictionary": dictionary.own_dictionaries,
    "known-terms": dictionary.known_terms,
    "aida": linking.aida,
    "people": relations.people,
    "five-classes": relations.five_classes,
    "distant": relations.distant,
    "flipped": relations.flipped,
    "duie": facts.duie,
    "graph": graph.held_out_facts,
}


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("parts", nargs="*", default=list(PARTS), help=", ".join(PARTS))
    arguments = parser.parse_args()
    collect_garbage_seldom()
    for part in arguments.parts:
        name, _, only = part.partition(":")
        PARTS[name](arguments.data, only.split(",") if only else None)


if __name__ == "__main__":
    main()
