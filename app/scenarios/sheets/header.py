"""Which row is the header, and what each of its columns holds."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import NamedTuple

from app.kernel.inputs import Fault
from app.kernel.text import Text, _
from app.scenarios.sheets.grid import Cell, Grid, cell_fault, letter, row_fault
from app.scenarios.sheets.spelling import fold, tidy
from app.scenarios.sheets.words import ASIDES, Vocabulary

_TITLE_ROWS = 50
_LANGUAGES = Vocabulary("languages")
_MEASURES = (fold(word) for each in ("seconds", "cells", "points", "inches") for word in ASIDES.spellings(each))
_MEASURE = re.compile(f" ({'|'.join(_MEASURES)})$")
_BRACKETED = re.compile(r"(.+?) ?\((.+)\)")


class Column(NamedTuple):
    field: str
    part: str = ""
    """A name's language, a speed's map, or the number in "Unit 2"."""


@dataclass(frozen=True)
class Layout:
    """The columns that one kind of sheet may have."""

    title: Mapping[str, str]
    headings: Vocabulary
    required: tuple[str, ...]
    parts: Mapping[str, Callable[[str], str | None]] = field(default_factory=dict)
    """For a field with several columns: what the rest of a heading means, if anything."""

    def column(self, heading: str) -> Column | None:
        folded = fold(re.sub("(?<=[a-z])(?=[A-Z])", " ", heading))
        for spelling in (fold(heading), folded, _MEASURE.sub("", folded)):
            if field := self.headings.meanings.get(spelling):
                return Column(field)
        for start, rest in _halves(heading):
            field = self.headings.meaning(start)
            if field and field in self.parts and (part := self.parts[field](rest)):
                return Column(field, part)
        return None

    def heading(self, column: Column, language: str) -> str:
        words = self.headings.word(column.field, language)
        return f"{words} ({column.part})" if column.part else words


def language(words: str) -> str | None:
    return _LANGUAGES.meaning(words) or (words if re.fullmatch(r"[a-z]{2}(-\w+)?", words) else None)


def _halves(heading: str) -> Iterator[tuple[str, str]]:
    if bracketed := _BRACKETED.fullmatch(heading):
        yield bracketed[1], bracketed[2]
    words = re.findall(r"[^\W\d_]+|\d+", heading)
    if 1 < len(words) < 6:
        yield from ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in range(1, len(words)))
        yield " ".join(words[1:]), words[0]


class Header:
    def __init__(self, layout: Layout, grid: Grid, index: int) -> None:
        self.layout, self.grid, self.number = layout, grid, index + 1
        self.headings = [tidy(cell.text) for cell in (grid.rows[index] if grid.rows else ())]
        self.found = {at: column for at, text in enumerate(self.headings) if text and (column := layout.column(text))}
        self.columns = {column: at for at, column in reversed(self.found.items())}
        self.fields = {column.field for column in self.columns}
        self.missing = [field for field in layout.required if field not in self.fields]

    @classmethod
    def of(cls, layout: Layout, grid: Grid) -> "Header":
        """The first of the rows that name the most columns."""
        candidates = (cls(layout, grid, index) for index in range(min(len(grid.rows), _TITLE_ROWS) or 1))
        return max(candidates, key=lambda header: len(header.fields))

    def unknown(self) -> dict[int, str]:
        return {at: text for at, text in enumerate(self.headings) if text and at not in self.found}

    def repeats_in(self, cells: Sequence[Cell]) -> bool:
        return [tidy(cell.text) for cell in cells] == self.headings

    def faults(self) -> Iterator[Fault]:
        names = self.layout.headings
        for at, column in self.found.items():
            if (first := self.columns[column]) != at:
                yield self.fault(at, _("means the same as column {other}: remove or rename one", other=letter(first)))
        absent = {spelling: field for spelling, field in names.meanings.items() if field not in self.fields}
        for at, heading in self.unknown().items():
            bare = fold(re.split(r"[(\[,]", heading)[0])
            for near in get_close_matches(bare, absent, n=1, cutoff=0.82):
                what = _("if this is “{heading}”, call it so; if not, rename it", heading=names.name(absent[near]))
                yield self.fault(at, what)
        for at, cell in enumerate(self.grid.rows[self.number - 1]):
            if cell.trouble and not cell.text:
                yield self.fault(at, cell.trouble)
        for missing in self.missing:
            yield row_fault(self.number, _("the column “{heading}” is missing", heading=names.name(missing)))

    def fault(self, at: int, what: Text, row: int | None = None) -> Fault:
        return cell_fault(row or self.number, at, self.headings[at] if at < len(self.headings) else "", what)
