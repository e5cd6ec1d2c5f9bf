"""A sheet's cells, whatever file they came from, and where a fault is."""

from dataclasses import dataclass, field
from string import ascii_uppercase

from app.kernel import limits
from app.kernel.inputs import Fault, Faulty
from app.kernel.text import Text, _

MOST_ROWS, MOST_COLUMNS = limits.SHEET_ROWS, limits.SHEET_COLUMNS
_DASHES = {"", "-", "--", "---", "‐", "‑", "–", "—", "−"}


@dataclass(frozen=True, slots=True)
class Cell:
    text: str = ""
    trouble: Text | None = None
    """Why the text is not what was typed. It is a fault only if the cell is read."""

    @property
    def is_blank(self) -> bool:
        return self.text in _DASHES and not self.trouble


@dataclass(frozen=True, slots=True)
class Grid:
    rows: list[list[Cell]]
    title: str | None = None
    """A workbook's sheet has one, and its rows cannot be ragged."""
    hidden: bool = False
    broken: Fault | None = None
    """Why the rows stop short."""
    notes: list[Text] = field(default_factory=list)


def letter(column: int) -> str:
    before, last = divmod(column, len(ascii_uppercase))
    return (letter(before - 1) if before else "") + ascii_uppercase[last]


def row_fault(row: int, what: Text) -> Fault:
    return Fault("", _("Row {row}: {what}", row=row, what=what))


def cell_fault(row: int, column: int, heading: str, what: Text) -> Fault:
    """The place is in the words, not in `where`, so that it is translated too."""
    where = f"{letter(column)} ({heading})" if heading else letter(column)
    return Fault("", _("Row {row}, column {column}: {what}", row=row, column=where, what=what))


def unreadable(why: Text) -> Faulty:
    return Faulty([Fault("", why)])


def too_large() -> Faulty:
    return unreadable(
        _(
            "The file is too large: the limits are 5 MB, {rows} rows and {columns} columns.",
            rows=MOST_ROWS,
            columns=MOST_COLUMNS,
        )
    )
