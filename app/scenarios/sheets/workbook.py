"""XLSX, in and out."""

import re
import warnings
from collections.abc import Mapping, Sequence
from datetime import date, time, timedelta
from io import BytesIO
from typing import Any
from zipfile import ZipFile

from openpyxl import Workbook, load_workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font, PatternFill
from openpyxl.utils import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet.datavalidation import DataValidation

from app.kernel import limits
from app.kernel.inputs import Faulty
from app.kernel.text import _
from app.scenarios.sheets.grid import MOST_COLUMNS, MOST_ROWS, Cell, Grid, letter, too_large, unreadable
from app.scenarios.sheets.spelling import tidy_lines
from app.store.zips import unpacks_within

_RANGE = re.compile(rb"""<(?:\w{1,20}:)?(?:mergeCell|hyperlink)\s[^<>]*?ref=["']([$A-Z0-9:]+)""")
_WIDEST = 60


def grids(content: bytes) -> list[Grid]:
    try:
        _check_size(content)
        with warnings.catch_warnings(action="ignore"):
            values, formulas = (load_workbook(BytesIO(content), data_only=stored) for stored in (True, False))
    except Faulty:
        raise
    except Exception:  # openpyxl has no error of its own for a damaged file.
        raise unreadable(_("This is not an XLSX workbook, or it is damaged. Save it again as XLSX or CSV.")) from None
    found: list[Grid] = []
    room = 2 * MOST_ROWS * MOST_COLUMNS  # One cell in a far corner makes a whole grid, and there may be many sheets.
    for sheet in values.worksheets:
        found.append(_grid(sheet, formulas[sheet.title]))
        if (room := room - sum(map(len, found[-1].rows))) < 0:
            raise too_large()
    return found


def write(title: str, rows: Sequence[Sequence[object]], choices: Mapping[int, Sequence[str]]) -> bytes:
    """`choices` gives columns their drop-down lists."""
    book = Workbook()
    sheet = book.active
    sheet.title, sheet.freeze_panes = title, "A2"
    for number, row in enumerate(rows, 1):
        for column, value in enumerate(row, 1):
            _put(sheet.cell(number, column), value)
    for column, values in enumerate(zip(*rows, strict=True)):
        dimension = sheet.column_dimensions[letter(column)]
        dimension.width = min(_WIDEST, max(len(str(value or "")) for value in values) + 3)
        if any(isinstance(value, str) for value in values[1:]):
            dimension.number_format = "@"  # So that a hex typed as 7-2 does not become a date.
    for heading in sheet[1]:
        heading.font, heading.fill = Font(bold=True), PatternFill("solid", fgColor="EFE6D0")
    for column, words in choices.items():
        cells = f"{letter(column)}2:{letter(column)}{MOST_ROWS}"
        sheet.add_data_validation(DataValidation("list", formula1=f'"{",".join(words)}"', sqref=cells))
    file = BytesIO()
    book.save(file)
    return file.getvalue()


def _put(cell: Any, value: object) -> None:
    if isinstance(value, str):
        cell.value = ILLEGAL_CHARACTERS_RE.sub("", value)
        cell.data_type, cell.number_format = "s", "@"  # Text, even if it begins with "=".
    else:
        cell.value = value


def _check_size(content: bytes) -> None:
    """openpyxl unpacks everything, and makes an object for every cell of a merged range."""
    with ZipFile(BytesIO(content)) as archive:
        if not unpacks_within(archive, limits.SHEET_UNPACKED_BYTES):
            raise unreadable(
                _("The workbook is too large once unpacked. Copy the table into a new workbook, or save it as CSV.")
            )
        ranges = [found for part in archive.namelist() for found in _RANGE.findall(archive.read(part))]
    bounds = (range_boundaries(each.decode()) for each in ranges)
    if sum((right - left + 1) * (bottom - top + 1) for left, top, right, bottom in bounds) > limits.SHEET_MERGED_CELLS:
        raise too_large()


def _grid(sheet: Any, formulas: Any) -> Grid:
    # `iter_rows` would make every cell up to the last that has a style, which may be the millionth.
    cells = {at: _cell(sheet.cell(*at)) for at, cell in formulas._cells.items() if cell.value is not None}
    for merged in sheet.merged_cells.ranges:
        if first := cells.get((merged.min_row, merged.min_col)):
            cells |= {(row, merged.min_col): first for row in range(merged.min_row, merged.max_row + 1)}
    height, width = (max((at[axis] for at in cells), default=0) for axis in (0, 1))
    if height > MOST_ROWS or width > MOST_COLUMNS:
        raise too_large()
    blank = Cell()
    rows = [[cells.get((row, column), blank) for column in range(1, width + 1)] for row in range(1, height + 1)]
    hidden = tuple(row for row, dimension in sheet.row_dimensions.items() if dimension.hidden and row <= height)
    notes = [_("Hidden rows were read too: {rows}.", rows=hidden)] if hidden else []
    return Grid(rows, sheet.title, hidden=sheet.sheet_state != "visible", notes=notes)


def _cell(cell: Any) -> Cell:
    value = cell.value
    if value is None:
        if cell.data_type == "str":  # A formula whose stored result is the empty text.
            return Cell()
        return Cell(trouble=_("holds a formula with no stored result: open the file in Excel and save it again"))
    if cell.data_type == "e":
        return Cell(value, _("holds the error {value}", value=value))
    if isinstance(value, date | time | timedelta):
        shown = str(value).removesuffix(" 00:00:00")
        return Cell(
            shown, _("Excel made a date or time of this ({value}): format it as text and retype it", value=shown)
        )
    if isinstance(value, int | float) and not isinstance(value, bool):
        return Cell(f"{value * 100:.12g}%" if "%" in cell.number_format else f"{value:.15g}")
    return Cell(tidy_lines(unescape(str(value))))
