"""From a file's bytes to the rows under its header."""

from collections.abc import Collection, Sequence

from app.kernel import limits
from app.kernel.inputs import Fault, Faulty
from app.kernel.text import _
from app.scenarios.sheets import delimited
from app.scenarios.sheets.body import Table, rows_under
from app.scenarios.sheets.grid import too_large, unreadable
from app.scenarios.sheets.header import Header, Layout

_ZIP, _OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def table(content: bytes, layout: Layout, others: Collection[Layout]) -> Table:
    """`others` are the other kinds of sheet, which must not be taken for this one."""
    if len(content) > limits.SHEET_BYTES:
        raise too_large()
    if not content.strip():
        raise unreadable(_("The file is empty."))
    if content.startswith(_OLD_EXCEL):
        raise unreadable(_("This is an old XLS file, or has a password. Save it as XLSX with no password, or as CSV."))
    if content.startswith(_ZIP):
        from app.scenarios.sheets import workbook  # openpyxl would add a tenth to every start

        grids = workbook.grids(content)
    else:
        grids = delimited.grids(content)
    headers = [Header.of(layout, grid) for grid in grids]
    header = _chosen_sheet(headers, others) if grids and grids[0].title else _best(headers)
    if other := _better_fit(header, others):
        raise unreadable(_("This sheet holds “{found}”, not “{wanted}”.", found=other.title, wanted=layout.title))
    if len(header.fields) < min(2, len(layout.required)):
        needed = tuple(map(layout.headings.name, layout.required))
        lost = Fault("", _("No header was found. One row must name these columns: {columns}.", columns=needed))
        raise Faulty([header.grid.broken or lost])
    found = rows_under(header)
    if unread := tuple(grid.title for grid in grids if grid.title != header.grid.title and grid.rows):
        found.notes.append(_("These sheets were not read: {sheets}.", sheets=unread))
    return found


def _best(headers: Sequence[Header]) -> Header:
    if not headers:
        raise unreadable(_("This is not a spreadsheet. Save it as XLSX or CSV."))
    return max(headers, key=lambda header: (len(header.fields), not header.grid.broken, _is_padded(header)))


def _is_padded(header: Header) -> bool:
    """A header of one column does not show the delimiter, but one that ends every row does."""
    return all(len(cells) > 1 and not cells[-1].text for cells in header.grid.rows[header.number :] if cells)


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
