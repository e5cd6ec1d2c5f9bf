"""A scenario's lists as spreadsheets: in as people save them, out as Excel opens them."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.kernel.inputs import Faulty
from app.kernel.text import Text, name_in
from app.scenarios.sheets import delimited
from app.scenarios.sheets.armies import ARMIES
from app.scenarios.sheets.army_lists import ARMY_LISTS
from app.scenarios.sheets.header import Column
from app.scenarios.sheets.house_tables import HOUSE_TABLES
from app.scenarios.sheets.items import Item, Scenario
from app.scenarios.sheets.table import table
from app.scenarios.sheets.teams import TEAMS
from app.scenarios.sheets.unit_types import UNIT_TYPES

MEDIA_TYPES = {
    "csv": "text/csv; charset=utf-8",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}
_SHEETS = {sheet.kind: sheet for sheet in (UNIT_TYPES, TEAMS, ARMIES, ARMY_LISTS, *HOUSE_TABLES.values())}


@dataclass(frozen=True)
class Reading:
    items: list[Item]
    notes: list[Text]
    """What was passed over or guessed, such as a column that is not ours. A preview should show them."""


def reading(kind: str, content: bytes, scenario: Scenario) -> Reading:
    """Raises `Faulty`, with every fault by row and column."""
    sheet = _SHEETS[kind]
    found = table(content, sheet.layout, [other.layout for other in _SHEETS.values() if other is not sheet])
    items = sheet.read(found.rows, scenario)
    faults = [*found.faults, *((row.number, fault) for row in found.rows for fault in row.faults)]
    if faults:
        in_order = sorted(faults, key=lambda each: each[0])
        raise Faulty(list({str(fault.text): fault for _, fault in in_order}.values()))
    return Reading(items, found.notes)


def read_sheet(kind: str, content: bytes, scenario: Scenario) -> list[Item]:
    """The items in the scenario's own shape. One that the scenario has keeps its id, and what has no column."""
    return reading(kind, content, scenario).items


def write_sheet(kind: str, scenario: Scenario, format: str, language: str) -> bytes:
    return _written(kind, scenario, format, language, without=())


def template(kind: str, format: str, language: str) -> bytes:
    """The header, and a few rows to type over."""
    example = _SHEETS[kind].example
    named = {
        key: [{**item, "name": name_in(item["name"], language)} if "name" in item else item for item in items]
        for key, items in example.items()
    }
    return _written(kind, named, format, language, without=("id",))


def _written(kind: str, scenario: Scenario, format: str, language: str, without: tuple[str, ...]) -> bytes:
    sheet = _SHEETS[kind]
    records = list(sheet.records(scenario, language))
    used = list(dict.fromkeys(column for record in records for column in record))
    columns = [
        column
        for field in (*(["id"] if sheet.has_ids else []), *sheet.fields)
        if field not in without
        for column in [each for each in used if each.field == field] or [Column(field)]
    ]
    headings = [sheet.layout.heading(column, language) for column in columns]
    rows: list[Sequence[object]] = [headings, *([record.get(column) for column in columns] for record in records)]
    if format == "csv":
        return delimited.write(rows, language)
    from app.scenarios.sheets import workbook  # openpyxl would add a tenth to every start

    choices = {
        at: [name_in(name, language) for name in words.names()]
        for at, column in enumerate(columns)
        if column.field in sheet.fields and (words := sheet.fields[column.field].choices)
    }
    return workbook.write(name_in(sheet.layout.title, language), rows, choices)
