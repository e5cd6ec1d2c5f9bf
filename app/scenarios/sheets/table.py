"""From a file's bytes to the rows under its header."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from app.kernel import limits
from app.kernel.inputs import Fault, Faulty
from app.kernel.text import Text, _
from app.scenarios.sheets import delimited, workbook
from app.scenarios.sheets.grid import Cell, letter, row_fault, too_large, unreadable
from app.scenarios.sheets.header import Header, Layout
from app.scenarios.sheets.row import Row

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    faults: list[tuple[int, Fault]]
    """Those of the header and of rows that cannot be read at all, each with its row."""
    notes: list[Text]


def table(content: bytes, layout: Layout, others: Collection[Layout]) -> Table:
    """`others` are the other kinds of sheet, which must not be taken for this one."""
    if len(content) > limits.SHEET_BYTES:
        raise too_large()
    if content.startswith(_OLD_EXCEL):
        raise unreadable(_("This is an old XLS file, or has a password. Save it as XLSX with no password, or as CSV."))
    grids = workbook.grids(content) if content.startswith(_ZIP) else delimited.grids(content)
    headers = [Header.of(layout, grid) for grid in grids]
    header = _chosen_sheet(headers, others) if grids and grids[0].title else _best(headers)
    if other := _better_fit(header, others):
        raise unreadable(_("This sheet holds “{found}”, not “{wanted}”.", found=other.title, wanted=layout.title))
    if len(header.fields) < min(2, len(layout.required)):
        needed = tuple(map(layout.headings.name, layout.required))
        lost = Fault("", _("No header was found. One row must name these columns: {columns}.", columns=needed))
        raise Faulty([header.grid.broken or lost])
    found = _rows(header)
    if unread := tuple(grid.title for grid in grids if grid.title != header.grid.title and grid.rows):
        found.notes.append(_("These sheets were not read: {sheets}.", sheets=unread))
    return found


def _best(headers: Sequence[Header]) -> Header:
    if not headers:
        raise unreadable(_("This is not a spreadsheet. Save it as XLSX or CSV."))
    return max(headers, key=lambda header: (len(header.fields), not header.grid.broken))


def _better_fit(header: Header, others: Collection[Layout]) -> Layout | None:
    rivals = (Header.of(other, header.grid) for other in others)
    return next((each.layout for each in rivals if not each.missing and len(each.fields) > len(header.fields)), None)


def _chosen_sheet(headers: Sequence[Header], others: Collection[Layout]) -> Header:
    fitting = [header for header in headers if not header.missing and not _better_fit(header, others)]
    shown = [header for header in fitting if not header.grid.hidden]
    if len(shown) > 1:
        titles = tuple(header.grid.title for header in shown)
        raise unreadable(_("Several sheets could be meant: {sheets}. Hide all but one.", sheets=titles))
    if fitting and not shown:
        raise unreadable(_("The sheet “{sheet}” is hidden. Show it, if it is the one.", sheet=fitting[0].grid.title))
    return _best(shown or [header for header in headers if not header.grid.hidden])


def _rows(header: Header) -> Table:
    grid = header.grid
    lines = {
        number: cells
        for number, cells in enumerate(grid.rows[header.number :], header.number + 1)
        if not (all(cell.is_blank for cell in cells) or header.repeats_in(cells) or _is_comment(cells))
    }
    # A file that pads its rows with delimiters pads them all, so a short row there has lost a cell.
    padded = any(not cells[-1].text for cells in lines.values())
    found = Table([], [(header.number, fault) for fault in header.faults()], [*grid.notes, *_skipped(header, lines)])
    for number, cells in lines.items():
        if what := _misshapen(header, cells, padded):
            found.faults.append((number, row_fault(number, what)))
        else:
            found.rows.append(Row(header, number, cells))
    if grid.broken:
        found.faults.append((len(grid.rows) + 1, grid.broken))
    elif not lines:
        found.faults.append((header.number, row_fault(header.number, _("there is nothing under the header"))))
    return found


def _is_comment(cells: Sequence[Cell]) -> bool:
    return cells[0].text.startswith("# ") and all(cell.is_blank for cell in cells[1:])


def _misshapen(header: Header, cells: Sequence[Cell], padded: bool) -> Text | None:
    width, filled = len(header.headings), [cell.text for cell in cells if not cell.is_blank]
    if len(filled) == 1 and len(header.layout.required) > 3:
        return _("holds only “{value}”: fill it in, or delete it", value=filled[0])
    if any(cell.text for cell in cells[width:]) or (padded and len(cells) <= max(header.found)):
        return _(
            "has {count} cells and the header has {width}: look for a missing or an extra separator",
            count=len(cells),
            width=width,
        )
    return None


def _skipped(header: Header, lines: dict[int, list[Cell]]) -> list[Text]:
    used = {at for cells in lines.values() for at, cell in enumerate(cells) if not cell.is_blank}
    columns = tuple(header.unknown().get(at) or letter(at) for at in sorted(used - header.found.keys()))
    above = header.grid.rows[: header.number - 1]
    rows = tuple(number for number, cells in enumerate(above, 1) if sum(not cell.is_blank for cell in cells) > 2)
    return [
        *([_("These columns were not read: {columns}.", columns=columns)] if columns else []),
        *([_("These rows are above the header, and were not read: {rows}.", rows=rows)] if rows else []),
    ]
