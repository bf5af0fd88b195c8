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
    r"|[合总總][计計]|notes?|(?:data )?sources?|total)\s?[:：]"
    r"|[*※]\s?\S.{7}|共\s?\d+\s?[条行项本个人家部名]$",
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
        numbers: dict[int, float] = {}
        texts: dict[str, None] = {}  # a merged label counts once
        for column, cell in enumerate(map(str.strip, cells)):
            if number := _NUMBER.fullmatch(cell):
                numbers[column] = float(number[1].replace(",", ""))
            elif cell.strip("-—/"):
                texts[cell] = None
        label, is_alone = next(iter(texts), ""), len(texts) == 1 and len(cells) > 1
        if is_alone and not numbers and _FOOTNOTE.match(label):
            return "footnote"
        # No company is called 合计, though a dictionary may have an entry on it.
        if (_LABEL.fullmatch(label) or _CHINESE_LABEL.fullmatch(label)) and (
            (is_alone and not label.isascii()) or any(self._sums_up(*n) for n in numbers.items())
        ):
            self._subtotals.clear()
            return "row of totals"
        for column, amount in numbers.items():
            self._sums[column] += amount
            self._subtotals[column] += amount
            self._counts[column] += 1
        return ""

    def _sums_up(self, column: int, number: float) -> bool:
        total, count = self._sums[column], self._counts[column]
        is_mean = count > 1 and isclose(number, total / count, rel_tol=0.005)
        return bool(number) and (
            isclose(number, total) or isclose(number, self._subtotals[column]) or is_mean
        )
