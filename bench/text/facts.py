"""What `kg extract` finds in DuIE's test sentences, with no labels and with DuIE's own."""

import gzip
import json
import time
from pathlib import Path

from bench.homes import new_home, run_kg
from bench.text import OUTPUT, show
from kg.extract.ner.scores import shares
from kg.ingest.normalise.text import split_title

_PAGES = ("open/baike", "open/kdconv", "typing/films-zh")
_TRAINING = {"labels": [], "bert": ["--model", "bert"]}
_IN_DUIE = {"演唱者": "歌手", "所处时代": "朝代", "首播时间": "上映时间"}


def duie(data: Path, only: list[str] | None) -> None:
    folder = data / "text" / "duie"
    with gzip.open(folder / "test.jsonl.gz") as lines:
        records = list(map(json.loads, lines))
    OUTPUT.mkdir(parents=True, exist_ok=True)
    prose, record_at = "", []
    for number, record in enumerate(records):
        paragraph = " ".join(record["text"].split()) + "\n\n"
        prose += paragraph
        record_at += [number] * len(paragraph)
    (OUTPUT / "duie.txt").write_text(prose, encoding="utf-8")
    with new_home() as workspace:
        run_kg(workspace, "ingest", *(data / name / "pages.jsonl.gz" for name in _PAGES))
        for name in only or ("graph", *_TRAINING):
            options = ["extract", OUTPUT / "duie.txt", "--dry-run", "--format", "json"]
            if name in _TRAINING:
                started, model = time.monotonic(), OUTPUT / f"duie-{name}"
                train = folder / "train.jsonl.gz"
                run_kg(workspace, "relations", "train", train, *_TRAINING[name], "-o", model)
                show(f"duie {name} training", {"seconds": time.monotonic() - started})
                options += ["--relations", model]
            for precision in (0.9, 0.7, 0.35):
                printed = run_kg(workspace, *options, "--precision", precision)
                (OUTPUT / f"duie-{name}-{precision}.json").write_text(printed, encoding="utf-8")
                scores = _scores(json.loads(printed), records, record_at)
                show(f"duie {name} --precision {precision}", scores)


def _scores(rows: list[dict], records: list[dict], record_at: list[int]) -> dict[str, float]:
    """Only DuIE's relations count."""
    gold = [
        {(f["subject"], f["predicate"], f["object"]) for f in record["spo_list"]}
        for record in records
    ]
    relations = {relation for facts in gold for _, relation, _ in facts}
    verdicts, missed = [], [set(facts) for facts in gold]
    for row in rows:
        if (relation := _IN_DUIE.get(row["relation"], row["relation"])) in relations:
            number = record_at[row["start"]]
            met = {
                (s, r, v)
                for s, r, v in gold[number]
                if r == relation and _matches(s, row["entity"]) and _matches(v, row["value"])
            }
            verdicts.append(bool(met))
            missed[number] -= met
    precision = shares(sum(verdicts), len(verdicts), 1)["precision"]
    recall = 1 - sum(map(len, missed)) / sum(map(len, gold))
    f1 = 2 * precision * recall / (precision + recall) if recall else 0
    return {"facts": len(verdicts), "precision": precision, "recall": recall, "f1": f1}


def _matches(*names: str) -> bool:
    """One holds the other, and is at most twice as long."""
    letters = ("".join(filter(str.isalnum, split_title(name)[0])).casefold() for name in names)
    part, whole = sorted(letters, key=len)
    return bool(part) and part in whole and len(whole) <= 2 * len(part)
