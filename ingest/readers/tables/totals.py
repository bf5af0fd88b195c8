"""Tell a spreadsheet's totals, averages and footnotes from an entity that is called Total."""

import re
from collections import Counter, defaultdict
from math import isclose

_LABEL = re.compile(r"(?:(?:grand |sub-?)?totals?|sum|average|mean|avg)[:：]?", re.IGNORECASE)
_CHINESE_LABEL = re.compile(
    r"(?:[合总總小共累]\s*[计計]|[总總]和|[汇匯][总總]|平\s*均[值数數]?|均值)[:：]?"
)
_FOOTNOTE = re.compile(
    r"[*※(（]?\s*(?:[备備附]?[注註]\s?\d?|[说說]明|(?:数据|资料|數據|資料)?[来來]源|制表人?|填表人"
    r"|[合总總][计計]|notes?|(?:data )?sources?|total)\s?[:：]|[*※]\s?\S.{7}|共\s?\d+\s?[条行项]",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"[¥￥$€£]?(-?[0-9][0-9,]{0,20}(?:\.[0-9]+)?)%?")


class Totals:
    """Is given a table's rows in order."""

    def __init__(self) -> None:
        self._sums: defaultdict[int, float] = defaultdict(float)
        self._subtotals: defaultdict[int, float] = defaultdict(float)
        self._counts: Counter[int] = Counter()

    def reason_to_skip(self, cells: list[str]) -> str:
        """What the row is, if it is about the table and not one of its entities."""
        filled = {column: text for column, cell in enumerate(cells) if (text := cell.strip())}
        numbers = {
            column: float(number[1].replace(",", ""))
            for column, text in filled.items()
            if (number := _NUMBER.fullmatch(text))
        }
        texts = list(
            dict.fromkeys(t for c, t in filled.items() if c not in numbers and t.strip("-—/"))
        )
        if len(texts) == 1 and not numbers and len(cells) > 1 and _FOOTNOTE.match(texts[0]):
            return "footnote"
        if texts and (_LABEL.fullmatch(texts[0]) or _CHINESE_LABEL.fullmatch(texts[0])):
            # No company is called 合计, though a dictionary may have an entry on it.
            is_plain = len(texts) == 1 and len(cells) > 1 and not texts[0].isascii()
            if is_plain or any(self._sums_up(column, n) for column, n in numbers.items()):
                self._subtotals.clear()
                return "row of totals"
        for column, number in numbers.items():
            self._sums[column] += number
            self._subtotals[column] += number
            self._counts[column] += 1
        return ""

    def _sums_up(self, column: int, number: float) -> bool:
        total, count = self._sums[column], self._counts[column]
        is_mean = count > 1 and isclose(number, total / count, rel_tol=0.005)
        return bool(number) and (
            isclose(number, total) or isclose(number, self._subtotals[column]) or is_mean
        )
