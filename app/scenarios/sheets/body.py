"""The rows under a header: which are items, which are passed over, and which have the wrong shape."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.kernel.inputs import Fault
from app.kernel.text import Text, _
from app.scenarios.sheets.grid import Cell, letter, row_fault
from app.scenarios.sheets.header import Header
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.words import ASIDES


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    faults: list[tuple[int, Fault]]
    """Those of the header and of rows that cannot be read at all, each with its row."""
    notes: list[Text]


def rows_under(header: Header) -> Table:
    grid = header.grid
    filled = {
        number: cells
        for number, cells in enumerate(grid.rows[header.number :], header.number + 1)
        if not (all(cell.is_blank for cell in cells) or header.repeats_in(cells) or _is_comment(cells))
    }
    totals = tuple(number for number, cells in filled.items() if _is_total(header, cells))
    lines = {number: cells for number, cells in filled.items() if number not in totals and _says_any(header, cells)}
    # A file that pads its rows with delimiters pads them all alike, so an odd row there has lost or gained a cell.
    padded = any(not cells[-1].text for cells in lines.values())
    notes = [*grid.notes, *_skipped(header, filled, totals)]
    found = Table([], [(header.number, fault) for fault in header.faults()], notes)
    lengths = {len(cells) for cells in lines.values()}
    overhang = len(lines) > 1 and len(lengths) == 1 and max(lengths) > len(header.headings)
    if overhang:
        notes.append(_("Every row has more cells than the header. Check that each value is in its own column."))
    for number, cells in lines.items():
        if what := _misshapen(header, cells, padded, overhang):
            found.faults.append((number, row_fault(number, what)))
        else:
            found.rows.append(Row(header, number, cells))
    if grid.broken:
        found.faults.append((len(grid.rows) + 1, grid.broken))
    elif not lines:
        found.faults.append((header.number, row_fault(header.number, _("there is nothing under the header"))))
    return found


def _is_comment(cells: Sequence[Cell]) -> bool:
    return cells[0].text.startswith(("# ", "```")) and all(cell.is_blank for cell in cells[1:])


def _is_total(header: Header, cells: Sequence[Cell]) -> bool:
    """Its first cell says so, and no other of ours holds a word."""
    ours = (cell.text for at, cell in enumerate(cells) if at in header.found and not cell.is_blank)
    first = next(cell.text for cell in cells if not cell.is_blank)
    return ASIDES.meaning(first) == "total" and not any(
        sign.isalpha() for text in ours if text != first for sign in text
    )


def _says_any(header: Header, cells: Sequence[Cell]) -> bool:
    """Whether it has more than a remark in a column that is not ours."""
    return any(not cell.is_blank for at, cell in enumerate(cells) if at in header.found or at >= len(header.headings))


def _misshapen(header: Header, cells: Sequence[Cell], padded: bool, overhang: bool) -> Text | None:
    width, filled = len(header.headings), [cell.text for cell in cells if not cell.is_blank]
    if len(filled) == 1 and len(header.layout.required) > 3:
        return _("holds only “{value}”: fill it in, or delete it", value=filled[0])
    is_long = any(cell.text for cell in cells[width:]) if overhang else len(cells) > width
    if is_long or (padded and len(cells) <= max(header.found)):
        return _(
            "has {count} cells and the header has {width}: look for a missing or an extra separator",
            count=len(cells),
            width=width,
        )
    return None


def _skipped(header: Header, lines: dict[int, list[Cell]], totals: tuple[int, ...]) -> list[Text]:
    used = {at for cells in lines.values() for at, cell in enumerate(cells) if not cell.is_blank}
    columns = tuple(header.unknown().get(at) or letter(at) for at in sorted(used - header.found.keys()))
    above = header.grid.rows[: header.number - 1]
    rows = tuple(number for number, cells in enumerate(above, 1) if sum(not cell.is_blank for cell in cells) > 2)
    return [
        *([_("These columns were not read: {columns}.", columns=columns)] if columns else []),
        *([_("These rows are above the header, and were not read: {rows}.", rows=rows)] if rows else []),
        *([_("These rows are totals, and were not read: {rows}.", rows=totals)] if totals else []),
    ]
