"""What `kg explain` prints."""

from dataclasses import asdict, astuple

from kg.core.output import Format, print_json, print_report, print_rows
from kg.core.terminal import one_line
from kg.pipelines.typing.explain import Explanation
from kg.pipelines.typing.reasons import TypeReason


def print_reasons(entity: str, reasons: list[TypeReason], format: Format) -> None:
    rows = [list(astuple(reason)) for reason in reasons]
    if format is Format.TABLE:
        rows = [[*row[:2], "yes" if row[2] else "no", *row[3:]] for row in rows]
        if not any(reason.written for reason in reasons):
            hint = "" if reasons else " Nothing on its page suggests one."
            print(one_line(f"{entity} has no type.{hint}"))
    if rows or format is not Format.TABLE:
        print_rows(["type", "confidence", "written", "why", "words"], rows, format)


def print_explanation(found: Explanation, format: Format) -> None:
    if format is Format.JSON:
        print_json(asdict(found))
        return
    if format is Format.TSV:
        print_report({"evidence": found.evidence}, format)
        return
    print(
        one_line(
            f"{found.entity} IS_A {found.type}: confidence {found.confidence:.3f} ({found.run})"
        )
    )
    if found.known:
        print(f"The graph already has the answer ({found.known}); this is the model's own view.")
    if found.words:
        print(one_line(f"The page says: {found.words}"))
    print("\nA weight is how far the log-odds fall without that piece of the page.")
    print_report({"evidence": found.evidence}, format)
    if found.paths:
        print("\nPaths:", *(f"  {one_line(path)}" for path in found.paths), sep="\n")
    print(f"\nTo draw them in Browser:\n{found.query}")
