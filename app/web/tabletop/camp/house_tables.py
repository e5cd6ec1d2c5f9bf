"""A house table on the screen: its columns, the rows of its editor, and whether the game can take them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal

from app.kernel.errors import NotFound
from app.kernel.inputs import Fault, Faulty, Input
from app.kernel.text import Text, _, name_in
from app.scenarios.sheets.header import Column
from app.scenarios.sheets.house_tables import HOUSE_TABLES
from app.scenarios.sheets.items import Item
from app.scenarios.sheets.spelling import new_id
from app.tabletop.chance import Branching
from app.tabletop.commands import SetTables
from app.tabletop.editing import set_tables
from app.tabletop.play import Play
from app.tabletop.tables import KEYS, Tables
from app.web.tabletop.camp.camp import Camp

_PRODUCTS = Tables()
_RULES = {
    "weapons": "M12",
    "armour": "M12",
    "spells": "M14",
    "spell_lists": "M25",
    "animals": "M25",
    "engines": "M15",
    "traps": "M22",
    "arcs": "M12",
    "command_bonus": "M3",
    "melee_results": "M12",
    "missile_results": "M13",
}
"""The rule that each table serves, in the order in which they are shown."""


@dataclass(frozen=True, slots=True)
class Heading:
    words: str
    sort: Literal["name", "number", "yes-no", "choice", "word"]
    """A `word` is a choice to which the organiser may add."""
    options: Mapping[str, str]


class TypedRow(Input):
    id: str | None = None
    """Of the row that it was when the editor opened."""
    cells: dict[str, Any]


class HouseTable:
    def __init__(self, camp: Camp, name: str) -> None:
        if name not in HOUSE_TABLES:
            raise NotFound(_("There is no table “{id}”.", id=name))
        self.camp, self.name, self.sheet, self.keys = camp, name, HOUSE_TABLES[name], KEYS[name]
        self.title, self.rule = self.sheet.layout.title, _RULES[name]
        self.rows: list[Item] = [row.model_dump(mode="json") for row in getattr(camp.view.tables, name)]
        self.headings = {field: self._heading(field) for field in self.sheet.fields}
        self.columns = {field: heading.words for field, heading in self.headings.items()}

    @property
    def is_edited(self) -> bool:
        return self._differs_from(_PRODUCTS)

    @property
    def can_be_restored(self) -> bool:
        """In a game to its scenario's, and in the workshop to the product's."""
        return self._differs_from(_PRODUCTS if self.camp.is_draft else self.camp.view.scenario.tables)

    def cell(self, field: str, value: Any) -> str:
        heading, say = self.headings[field], self.camp.say
        if value is None and not self.sheet.shape.model_fields[field].is_required():
            value = self.sheet.shape.model_fields[field].default
        if heading.sort == "yes-no":
            return heading.options["yes" if value else "no"]
        return say.figure(value) if heading.sort == "number" else heading.options.get(str(value)) or say(value)

    def rows_from(self, typed: Sequence[TypedRow]) -> list[Item]:
        old = {row["id"]: row for row in self.rows if "id" in row}
        taken, rows = set(old), []
        for each in typed:
            row, was = dict(each.cells), old.get(each.id, {})
            for field, value in each.cells.items():
                if field == "name":
                    row[field] = self.camp.renamed(was.get("name"), str(value).strip())
                elif field in self.headings and (words := self.sheet.fields[field].suggestions):
                    row[field] = words.id_of(str(value))
            if self.sheet.has_ids:
                row = {"id": was.get("id") or new_id(name_in(row.get("name", ""), "en"), taken), **row}
                taken.add(row["id"])
            rows.append(row)
        return rows

    def faults_with(self, rows: Sequence[Mapping[str, Any]]) -> list[Fault]:
        """By the rule itself. A draft's earlier faults are not held against the new rows."""
        earlier = self._refusals(self.rows) if self.camp.is_draft else []
        return [fault for fault in self._refusals(rows) if fault not in earlier or self.cell_of(fault)]

    def cell_of(self, fault: Fault) -> tuple[int, str] | None:
        table, index, field = _steps(fault.where)
        return (int(index), field) if table == self.name and index.isdigit() and field in self.headings else None

    def worded(self, fault: Fault) -> Text:
        """With names in place of paths and ids."""
        table, index, _field = _steps(fault.where)
        values, what = fault.what.values, fault.what
        if (among := str(values.get("among"))) in HOUSE_TABLES:
            name = HouseTable(self.camp, among).name_of(str(values["id"]))
            what = Text(what.template, {"id": name, "among": HOUSE_TABLES[among].layout.title})
        if cell := self.cell_of(fault):
            return _("Row {row}, “{column}”: {what}", row=cell[0] + 1, column=self.headings[cell[1]].words, what=what)
        where: object = self.title
        if table == "units":
            where = self.camp.say.unit(index)
        elif table == "field":
            where = _("A trap on the field")
        elif table in HOUSE_TABLES and table != self.name and index.isdigit():
            where = getattr(self.camp.view.tables, table)[int(index)].name
        return _("{where}: {what}", where=where, what=what)

    def name_of(self, id: str) -> str:
        words = HOUSE_TABLES["melee_results"].fields["table"].suggestions
        if self.name == "melee_results" and words:
            return words.word(id, self.camp.language)
        return self.camp.say.row(self.name, id)

    def _differs_from(self, tables: Tables) -> bool:
        return bool(getattr(self.camp.view.tables, self.name) != getattr(tables, self.name))

    def _refusals(self, rows: Sequence[Mapping[str, Any]]) -> Sequence[Fault]:
        view = self.camp.view
        try:
            set_tables(
                Play(view.scenario, view.tables, view.state, Branching()), SetTables(tables={self.name: [*rows]})
            )
        except Faulty as error:
            return error.faults
        return []

    def _heading(self, name: str) -> Heading:
        field, language, tables = self.sheet.fields[name], self.camp.language, self.camp.view.tables
        words, annotation = self.sheet.layout.heading(Column(name), language), self.sheet.shape.model_fields[name]
        if name == "list":
            return Heading(words, "choice", {row.id: self.camp.say(row.name) for row in tables.spell_lists})
        if field.choices:
            options = {value: field.choices.word(value, language) for value in field.choices}
            return Heading(words, "yes-no" if annotation.annotation is bool else "choice", options)
        if field.suggestions:
            source = tables.melee_results if name == "table" else getattr(tables, self.name)
            used = dict.fromkeys(getattr(row, name) for row in source)
            return Heading(words, "word", {value: field.suggestions.word(value, language) for value in used})
        return Heading(words, "name" if name == "name" else "number", {})


def house_tables(camp: Camp) -> list[HouseTable]:
    return [HouseTable(camp, name) for name in _RULES]


def _steps(where: str) -> tuple[str, str, str]:
    """Of `tables.weapons[3].cost`, or `units.knights.mount`."""
    first, second, third, *_rest = *re.split(r"[.\[\]]+", where.removeprefix("tables.")), "", ""
    return first, second, third
