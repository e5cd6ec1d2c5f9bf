"""CSV and TSV, in and out."""

import csv
import re
from collections.abc import Sequence
from io import StringIO

from app.kernel.inputs import Faulty
from app.kernel.text import Text, _
from app.scenarios.sheets.encoding import encoding_of
from app.scenarios.sheets.grid import MOST_COLUMNS, MOST_ROWS, Cell, Grid, row_fault, too_large, unreadable
from app.scenarios.sheets.spelling import tidy_lines
from app.scenarios.sheets.words import Vocabulary

_CSV = Vocabulary("csv")
_CONTROLS = re.compile(rb"[\x00-\x08\x0e-\x19]")

# Excel in another language splits at the other delimiter, quoted or not, so a cell may begin after either.
_CELL_START = r'((?:^|[,;\t\r\n])[\s"]*)'
_FORMULA = re.compile(_CELL_START + r"(?=['=+\-@])")
_DEFUSED = re.compile(_CELL_START + r"'(?=['=+\-@])")
_FORCED_TEXT = re.compile(r'^="([^"]*)"$')


def grids(content: bytes) -> list[Grid]:
    """One for each delimiter. The header shows which is right."""
    text, notes = _decoded(content)
    return [_split(text.rstrip("\x1a"), delimiter, notes) for delimiter in ";,\t|"]


def write(rows: Sequence[Sequence[object]], language: str) -> bytes:
    """Excel splits at its language's list separator, and needs the byte-order mark to see UTF-8."""
    delimiter, point = _CSV.word("delimiter", language), _CSV.word("point", language)
    file = StringIO()
    csv.writer(file, delimiter=delimiter).writerows([_written(value, point) for value in row] for row in rows)
    return file.getvalue().encode("utf-8-sig")


def _written(value: object, point: str) -> str:
    if isinstance(value, float):
        return repr(value).removesuffix(".0").replace(".", point)
    return "" if value is None else _FORMULA.sub(r"\1'", str(value))


def _split(text: str, delimiter: str, notes: list[Text]) -> Grid:
    rows: list[list[Cell]] = []
    try:
        for row in csv.reader(StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True, strict=True):
            if any(row[MOST_COLUMNS:]) or (len(rows) >= MOST_ROWS and any(row)):
                raise too_large()
            if len(rows) < MOST_ROWS:
                rows.append([_cell(each) for each in row[:MOST_COLUMNS]])
    except csv.Error:
        what = _("a quotation mark opens a cell but does not close it, so nothing from here on can be read")
        return Grid(rows, broken=row_fault(len(rows) + 1, what), notes=notes)
    return Grid(rows, notes=notes)


def _cell(text: str) -> Cell:
    return Cell(tidy_lines(_DEFUSED.sub(r"\1", _FORCED_TEXT.sub(r"\1", text))))


def _decoded(content: bytes) -> tuple[str, list[Text]]:
    encoding, doubt = encoding_of(content)
    if not encoding.startswith(("utf-16", "utf-32")) and len(_CONTROLS.findall(content)) > 2 + len(content) // 50:
        raise unreadable(_("This is not a spreadsheet. Save it as XLSX or CSV."))
    try:
        text = content.decode(encoding)
    except UnicodeError as error:
        raise _damaged(content.count(b"\n", 0, getattr(error, "start", 0)) + 1) from None
    if "\0" in text:
        raise _damaged(text.count("\n", 0, text.index("\0")) + 1)
    return text, [doubt] if doubt else []


def _damaged(line: int) -> Faulty:
    return unreadable(
        _("Line {line} is damaged, or in another encoding. Save the file as CSV UTF-8 or XLSX.", line=line)
    )
