"""Generated sentences whose entities and relations are known."""

import json
import random

SURNAMES, GIVEN = "赵钱孙李周吴郑王", "明华强丽军芳伟敏杰娟"
PLACES = ["北京", "上海", "广州", "杭州", "南京", "成都"]
PHRASES = {
    "父母": ["{t}是{h}的父亲。", "{h}的母亲{t}很慈祥。", "{t}的儿子{h}长大了。"],
    "夫妻": ["{h}和{t}结婚了。", "{t}与{h}是夫妻。"],
    "NA": ["{h}和{t}都来开会了。", "{t}今天见到了{h}。"],
}


def person(chance):
    return chance.choice(SURNAMES) + "".join(chance.choices(GIVEN, k=2))


def tagged_sentences(count, seed=0):
    """Each is a list of (text, type or None)."""
    chance = random.Random(seed)
    for _ in range(count):
        who, where = (person(chance), "人物"), (chance.choice(PLACES), "PLACE-NAME")
        yield chance.choice(
            [
                [who, ("昨天去了", None), where, ("。", None)],
                [("在", None), where, ("，记者采访了", None), who, ("。", None)],
                [("今天天气很好。", None)],
            ]
        )


def write_bio(path, sentences):
    def lines(parts):
        for text, type_ in parts:
            for n, character in enumerate(text):
                yield f"{character}\t{'BI'[n > 0] + '-' + type_ if type_ else 'O'}\n"

    path.write_text("\n".join("".join(lines(parts)) for parts in sentences), "utf-8")
    return path


def relation_record(phrase, head, tail, relation=None):
    text = phrase.format(h=head, t=tail)
    ends = {
        role: {"name": n, "pos": [text.index(n), text.index(n) + len(n)]}
        for role, n in zip("ht", (head, tail), strict=True)
    }
    return {"text": text, **ends} | ({"relation": relation} if relation else {})


def relation_records(count, seed=0):
    chance = random.Random(seed)
    for _ in range(count):
        relation, head, tail = chance.choice(list(PHRASES)), person(chance), person(chance)
        if head != tail:
            yield relation_record(chance.choice(PHRASES[relation]), head, tail, relation)


def write_lines(path, records):
    path.write_text("".join(json.dumps(r, ensure_ascii=False) + "\n" for r in records), "utf-8")
    return path


def printed(result):
    return [json.loads(line) for line in result.out.split("\n")[:-1]]


def title(chance):
    return "".join(chance.sample("山河风云星月春秋江湖", 3)) + "记"


def stated_facts(count, seed=0):
    """DuIE's records."""
    chance = random.Random(seed)
    for _ in range(count):
        who, other, work, place = (
            person(chance),
            person(chance),
            title(chance),
            chance.choice(PLACES),
        )
        date = f"{chance.randint(1940, 1999)}年{chance.randint(1, 12)}月"
        text, facts = chance.choice(
            [
                (f"《{work}》是{who}创作的小说。", [(work, "作者", who)]),
                (
                    f"《{work}》由{who}执导，{other}主演。",
                    [(work, "导演", who), (work, "主演", other)],
                ),
                (f"{who}，{date}生于{place}。", [(who, "出生日期", date), (who, "出生地", place)]),
                (f"{who}{date}生于{place}。", [(who, "出生日期", date), (who, "出生地", place)]),
                (f"昨天{who}和{other}在{place}开会。", []),
            ]
        )
        keys = ("subject", "predicate", "object")
        yield {"text": text, "spo_list": [dict(zip(keys, fact, strict=True)) for fact in facts]}
