import pytest

from kg.core.errors import KgError
from kg.extract.ner.dictionary import read_terms

TERMS = {"玉米象": ["害虫"], "谷蠹": ["害虫"], "麦蛾": ["害虫"]}


def saved(tmp_path, top, row):
    path = tmp_path / "terms.csv"
    path.write_text("\n".join([*top, *map(row.format, TERMS)]), encoding="utf-8")
    return path


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ([], "{}\t害虫"),
        ([], ",{},害虫"),
        (["储粮词表,", "标签,词语"], "害虫,{}"),
        (["Entity;Label;Type"], "{};x;害虫"),
    ],
)
def test_a_dictionary_reads_alike_however_it_is_laid_out(tmp_path, top, row):
    assert read_terms(saved(tmp_path, top, row)) == TERMS


@pytest.mark.parametrize(
    ("top", "row", "message"),
    [([], "害虫\t{}", "types seem to come first"), (["储粮词表"], "{}\t害虫", ":1: .* a header")],
)
def test_with_no_header_an_unclear_layout_is_refused(tmp_path, top, row, message):
    with pytest.raises(KgError, match=message):
        read_terms(saved(tmp_path, top, row))
