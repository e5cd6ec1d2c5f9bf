"""A sheet of unit types."""

from collections.abc import Iterator, Sequence

from app.kernel.text import _
from app.scenarios.sheets.examples import EXAMPLE
from app.scenarios.sheets.fields import NAME, WHOLE, one_of, some_of
from app.scenarios.sheets.header import Column
from app.scenarios.sheets.items import Item, Record, Scenario
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.sheet import Sheet
from app.tactical.scenario import UnitType

_SHOTS = {"light": "ranged_light", "heavy": "ranged_heavy", "range": "range"}


class _UnitTypes(Sheet):
    """Three columns make the one field `ranged`."""

    def read(self, rows: Sequence[Row], scenario: Scenario) -> list[Item]:
        items = super().read(rows, scenario)
        for row, item in zip(rows, items, strict=True):
            if _shoots(item.get("kind")) and not item.get("ranged") and not row.has("ranged_light"):
                row.fault("kind", _("archers need the columns “Damage to light” and “Damage to heavy”"))
        return items

    def fields_in(self, row: Row) -> Item:
        fields = super().fields_in(row)
        shots = {key: fields.pop(field, None) for key, field in _SHOTS.items()}
        return fields | _ranged(row, fields.get("kind"), shots)

    def records(self, scenario: Scenario, language: str) -> Iterator[Record]:
        for item, record in zip(scenario.get(self.kind, ()), super().records(scenario, language), strict=True):
            yield record | {Column(field): (item.get("ranged") or {}).get(key) for key, field in _SHOTS.items()}


UNIT_TYPES = _UnitTypes(
    "unit_types",
    UnitType,
    {
        "name": NAME,
        "kind": one_of("kinds"),
        "weight": one_of("weights"),
        **dict.fromkeys(("attack", "defence", "health", "speed", "vs_cavalry", *_SHOTS.values()), WHOLE),
        "traits": some_of("traits"),
    },
    EXAMPLE,
)


def _shoots(kind: str | None) -> bool:
    return kind in ("archers", "horse_archers")  # T5


def _ranged(row: Row, kind: str | None, shots: dict[str, int | None]) -> Item:
    if not _shoots(kind):
        for key, field in _SHOTS.items():
            if kind and shots[key]:
                row.fault(field, _("is only for archers and horse archers"))
        return {"ranged": None}
    if not any(map(row.has, _SHOTS.values())):
        return {}
    for key, other in (("light", "heavy"), ("heavy", "light")):
        if row.is_dash(_SHOTS[key]) and shots[other]:
            shots[key] = 0
        elif shots[key] is None and not row.is_faulty(_SHOTS[key]):
            if row.has(_SHOTS[key]):
                row.fault(_SHOTS[key], _("is missing: archers need the damage of their shots"))
            else:
                row.fault("kind", _("archers need the columns “Damage to light” and “Damage to heavy”"))
            shots[key] = 0
    return {"ranged": {key: value for key, value in shots.items() if value is not None}}
