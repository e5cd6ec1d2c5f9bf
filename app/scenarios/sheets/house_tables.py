"""The tabletop game's house tables, each as a sheet. The scenario that they are given is its `tables`."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from app.kernel.inputs import Faulty, Input, read
from app.kernel.text import _
from app.scenarios.sheets.fields import AT_LEAST, INCHES, NAME, POINTS, WHOLE, YES_OR_NO, Field, one_of, word_or_id
from app.scenarios.sheets.header import Column
from app.scenarios.sheets.items import Index, Item, Record, Scenario, blame
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.sheet import Sheet
from app.tabletop import tables as t

_HOUSE = t.Tables().model_dump(mode="json")
_EXAMPLE_ROWS = 3
_MEASURED = {
    "cost": POINTS,
    **dict.fromkeys(("move", "min_range", "range", "radius"), INCHES),
    **dict.fromkeys(("total", "level"), AT_LEAST),
}


class _Table(Sheet):
    def __init__(self, kind: str, shape: type[Input], fields: Mapping[str, Field]) -> None:
        super().__init__(kind, shape, fields, {kind: _HOUSE[kind][:_EXAMPLE_ROWS]})

    def read(self, rows: Sequence[Row], scenario: Scenario) -> list[Item]:
        items = super().read(rows, scenario) if self.has_ids else self._steps(rows)
        self._link(rows, items, scenario)
        sound = [(row, item) for row, item in zip(rows, items, strict=True) if not row.faults]
        # A table that is too long, or has no sound row, has no cell to blame.
        with suppress(Faulty):
            for fault in read(t.Tables, {**scenario, self.kind: [item for _row, item in sound]}).faults():
                index, found, field = fault.where.removeprefix(f"tables.{self.kind}[").partition("].")
                if found and index.isdigit():
                    sound[int(index)][0].fault(field, fault.what)
        return items

    def _link(self, rows: Sequence[Row], items: Sequence[Item], scenario: Scenario) -> None:
        """Turns the names of other tables' rows into their ids."""

    def _steps(self, rows: Sequence[Row]) -> list[Item]:
        """The rows of a look-up table are told apart by what is looked up."""
        items, keys = [self.fields_in(row) for row in rows], t.KEYS[self.kind]
        first: dict[tuple[object, ...], int] = {}
        for row, item in zip(rows, items, strict=True):
            try:
                read(self.shape, item)
            except Faulty as faulty:
                for fault in faulty.faults:
                    blame(row, fault)
            key = tuple(map(item.get, keys))
            if None not in key and (earlier := first.setdefault(key, row.number)) != row.number:
                row.fault(keys[-1], _("“{value}” is already in row {row}", value=row.text(keys[-1]), row=earlier))
        return items


class _Spells(_Table):
    """A spell's list is written by name."""

    def fields_in(self, row: Row) -> Item:
        fields = super().fields_in(row)
        return fields | {"list": "-"} if fields.get("list") else fields

    def _link(self, rows: Sequence[Row], items: Sequence[Item], scenario: Scenario) -> None:
        lists = Index(scenario.get("spell_lists", ()))
        for row, item in zip(rows, items, strict=True):
            if words := row.text("list"):
                unknown = _("there is no spell list “{value}”: add it to the spell lists first", value=words)
                item["list"] = lists.one(row, "list", words, unknown)

    def records(self, scenario: Scenario, language: str) -> Iterator[Record]:
        lists = Index(scenario.get("spell_lists", _HOUSE["spell_lists"]))
        for item, record in zip(scenario[self.kind], super().records(scenario, language), strict=True):
            yield record | {Column("list"): lists.called(item["list"], language)}


def _figures(*fields: str) -> dict[str, Field]:
    return {field: _MEASURED.get(field, WHOLE) for field in fields}


_ATTACK_TABLE = word_or_id("attack_tables")

HOUSE_TABLES: Mapping[str, Sheet] = {
    sheet.kind: sheet
    for sheet in (
        _Table(
            "weapons",
            t.Weapon,
            {"name": NAME, "kind": one_of("weapon_kinds"), "table": _ATTACK_TABLE} | _figures("cost", "bonus", "range"),
        ),
        _Table("armour", t.Armour, {"name": NAME, "slot": word_or_id("slots")} | _figures("cost", "defence")),
        _Table("animals", t.Animal, {"name": NAME} | _figures("cost", "move", "bonus", "defence")),
        _Table(
            "engines",
            t.Engine,
            {"name": NAME} | _figures("cost", "crew", "move", "min_range", "range", "radius", "attack"),
        ),
        _Spells(
            "spells",
            t.Spell,
            {"name": NAME, "list": Field(Row.text), "kind": one_of("spell_kinds"), "effect": one_of("effects")}
            | _figures("range", "radius", "attack")
            | {"riding": YES_OR_NO},
        ),
        _Table("traps", t.TrapType, {"name": NAME} | _figures("cost", "radius", "attack")),
        _Table("melee_results", t.MeleeResult, {"table": _ATTACK_TABLE} | _figures("total", "kills")),
        _Table("missile_results", t.MissileResult, _figures("total", "kills")),
        _Table("arcs", t.ArcBonus, {"arc": one_of("arc_names")} | _figures("bonus")),
        _Table("command_bonus", t.CommandBonus, _figures("level", "bonus")),
        _Table("spell_lists", t.Entry, {"name": NAME}),
    )
}
"""A file is taken for the first kind that fits it better than the one asked for, so the plainest comes last."""
