"""What people call the hexes of a map, chosen to match its paper original. A hex's id never changes with it."""

import re
from dataclasses import dataclass
from string import ascii_uppercase
from typing import Annotated, Literal

from pydantic import Field

from app.kernel.hexes import Hex
from app.kernel.inputs import Input

Style = Literal["column-row", "row-column", "column-letter", "row-letter", "four-digits"]
First = Annotated[int, Field(strict=True, ge=0, le=500)]

_PATTERNS: dict[Style, str] = {
    "column-row": "{column}-{row}",
    "row-column": "{row}-{column}",
    "column-letter": "{column}{row}",
    "row-letter": "{row}{column}",
    "four-digits": "{column}{row}",
}
_PAIR = r"(?<![0-9])([0-9]{1,4})\s*[-–—]\s*([0-9]{1,4})"
_LETTER_AND_NUMBER = r"(?<!\w)([A-Za-z]{1,2})\s*[-–—]?\s*([0-9]{1,4})"


class Labels(Input):
    style: Style = "column-row"
    first_column: First = 1
    first_row: First = 1
    """The figures that counting starts from. Letters always start from A."""
    rows_from: Literal["top", "bottom"] = "top"


@dataclass(frozen=True, slots=True)
class Axes:
    """The names of one map's columns, from the left, and of its rows, from the top."""

    style: Style
    pattern: str
    columns: tuple[str, ...]
    rows: tuple[str, ...]

    @classmethod
    def of(cls, labels: Labels, columns: int, rows: int) -> "Axes":
        style = labels.style
        across = _names(columns, labels.first_column, style, lettered=style == "column-letter")
        down = _names(rows, labels.first_row, style, lettered=style == "row-letter")
        return cls(style, _PATTERNS[style], across, down if labels.rows_from == "top" else down[::-1])

    def label(self, hex: Hex) -> str:
        return self.pattern.format(column=self.columns[hex.column], row=self.rows[hex.row])

    def read(self, text: str) -> tuple[str, int, int] | None:
        """The words before the label that ends this text, and that label's column and row."""
        if not (match := re.fullmatch(rf"(.*?)[\s,]*{self._written()}", text)):
            return None
        words, first, second = match.groups()
        column, row = (first, second) if self.pattern.startswith("{column}") else (second, first)
        try:
            return words, _place(column, self.columns), _place(row, self.rows)
        except ValueError:
            return None

    def _written(self) -> str:
        if self.style == "four-digits":
            return rf"(?<![0-9])([0-9]{{{len(self.columns[0])}}})[\s.–—-]?([0-9]{{{len(self.rows[0])}}})"
        return _LETTER_AND_NUMBER if self.style.endswith("letter") else _PAIR


def _names(count: int, first: int, style: Style, *, lettered: bool) -> tuple[str, ...]:
    if lettered:
        return tuple(("", *ascii_uppercase)[place // 26] + ascii_uppercase[place % 26] for place in range(count))
    digits = max(2, len(str(first + count - 1))) if style == "four-digits" else 1
    return tuple(str(number).zfill(digits) for number in range(first, first + count))


def _place(name: str, names: tuple[str, ...]) -> int:
    return [each.lstrip("0") for each in names].index(name.upper().lstrip("0"))
