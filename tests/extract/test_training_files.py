import pytest

from kg.core.errors import KgError
from kg.extract.facts.records import pair_instances, read_examples
from kg.extract.ner.corpus import read_bio
from kg.extract.relations.instances import read_labelled
from kg.extract.word_vectors import read_vectors
from tests.extract.corpora import write_lines

TAGGED = list(zip("赵华去上海", ["B-PER", "I-PER", "O", "B-LOC", "I-LOC"], strict=True))


def saved(tmp_path, text):
    (tmp_path / "a").write_text(text, "utf-8")
    return tmp_path / "a"


@pytest.mark.parametrize("line", ["{n}\t{token}\t{tag}", "7 {token} x {tag}", "{token}{n} {tag}"])
@pytest.mark.parametrize("ignore_tags", [False, True])
def test_row_numbers_and_positions_are_no_part_of_a_token(tmp_path, line, ignore_tags):
    lines = [line.format(n=n, token=token, tag=tag) for n, (token, tag) in enumerate(TAGGED)]

    (sentence,) = read_bio(saved(tmp_path, "\n".join(lines)), ignore_tags=ignore_tags)

    assert (sentence.text, len(sentence.spans)) == ("赵华去上海", 0 if ignore_tags else 2)


def test_numbers_that_are_tokens_stay(tmp_path):
    (sentence,) = read_bio(saved(tmp_path, "1 CD O\n2 CD O\nLeeds NNP B-ORG\n3 CD O\n"))

    assert sentence.words == ["1", "2", "Leeds", "3"]


@pytest.mark.parametrize(
    ("text", "message"),
    [("1\tB-PER\n2\tO\n", "row numbers"), ("赵华去了上海，很高兴。 B-PER\n", "whole clause")],
)
def test_a_file_with_no_tokens_is_refused(tmp_path, text, message):
    with pytest.raises(KgError, match=f"a:1: .*{message}"):
        read_bio(saved(tmp_path, text))


@pytest.mark.parametrize(
    ("pos", "message"),
    [
        ([0, 1], "'赵', but the name is '赵华'. The end is excluded"),
        ([1, 3], "'华爱', but the name is '赵华'"),
        ([1, 1], "empty span. The end is excluded"),
    ],
)
def test_a_span_is_checked_against_its_name(tmp_path, pos, message):
    ends = {"h": {"name": "赵华", "pos": pos}, "t": {"name": "李 芳", "pos": [3, 5]}}

    with pytest.raises(KgError, match=f"a:1: h.pos .*{message}"):
        read_labelled(write_lines(tmp_path / "a", [{"text": "赵华爱李芳", "relation": "r"} | ends]))


def test_deepkes_table_is_read_and_checked(tmp_path):
    header = "\ufeffsentence,relation,head,head_offset,tail,tail_offset\r\n"
    row = '"赵华,\n爱李芳",夫妻,赵华,0,李芳,{}\r\n'

    (instance,) = read_labelled(saved(tmp_path, header + row.format(5)))

    assert (instance.names, instance.relation) == (("赵华", "李芳"), "夫妻")
    with pytest.raises(KgError, match=r"a:2: .*'爱李', but the name is '李芳'"):
        read_labelled(saved(tmp_path, header + row.format(4)))


@pytest.mark.parametrize(
    "fact",
    [
        {"subject": "abc记", "predicate": "作者", "object": "赵华"},
        {"subject": "ABC记", "predicate": "作者", "object": {"@value": "赵华", "inWork": "x"}},
        ["ABC记", "作者", "赵华"],
    ],
)
def test_duies_records_are_read_and_a_fact_outside_its_text_is_reported(tmp_path, fact):
    record = {"text": "《ABC记》是赵华写的", "spo_list": [fact, ["ABC记", "作者", "李芳"]]}

    (example,), strays = read_examples(write_lines(tmp_path / "a", [record]))

    assert example.triples == (("ABC记", "作者", "赵华"),)
    assert strays == [f"{tmp_path / 'a'}:1: '李芳'"]
    assert [instance.relation for instance in pair_instances(example)] == ["作者", "NA"]


def test_only_an_ascii_space_ends_a_word_of_a_vector_file(tmp_path):
    words, vectors = read_vectors(saved(tmp_path, "3 2\n上\u3000海 1 2 \n\u3000 3 4\n好\t5\t6\n"))

    assert (words, vectors.shape) == (["上\u3000海", "\u3000", "好"], (3, 2))
