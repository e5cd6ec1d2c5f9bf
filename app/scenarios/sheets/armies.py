"""A sheet of armies: a row for each, or a row for each of its units."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby

from app.kernel import inputs
from app.kernel.text import _
from app.scenarios.sheets.examples import EXAMPLE
from app.scenarios.sheets.fields import NAME, Field
from app.scenarios.sheets.header import Column
from app.scenarios.sheets.items import Entry, Index, Item, Record, Scenario, blame, name_cells, present, settle
from app.scenarios.sheets.places import Places
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.sheet import Sheet
from app.strategic.faults import faults as map_faults
from app.strategic.scenario import MapScenario, StartingArmy
from app.strategic.world import World

_COUNTED = (
    re.compile(r"(?P<type>.+?)(?: ?[×*] ?| [xх] ?| [-–—] |: ?| \(?)(?P<count>[0-9]{1,4})\)?", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]{1,4})(?: ?[×*] ?| ?[xх] | )(?P<type>.+)", re.IGNORECASE),
)
_MOST_OF_A_TYPE = 1_000

_APART = Field(lambda row, field: None)
"""Read and written below, since its meaning depends on the rest of the scenario."""


class _Armies(Sheet):
    def read(self, rows: Sequence[Row], scenario: Scenario) -> list[Item]:
        teams, types, places = _context(scenario)
        entries: list[Entry] = []
        for row in rows:
            units = _units(row, types)
            row.require("units", units)
            if entries and _continues(row, entries[-1].row):
                entries[-1].fields["units"] += units
                continue
            words = row.text("team")
            team = words and teams.one(row, "team", words, _("there is no team “{id}”", id=words))
            row.require("team", team)
            row.require("hex", hex := places.read(row))
            fields = {**present(row, name=row.name("name")), "team": team or None, "hex": hex, "units": units}
            entries.append(Entry(row, fields | present(row, speed=_speeds(row, places.maps))))
        items = settle(entries, scenario.get("armies", ()), StartingArmy)
        _check_on_the_map([entry for entry in entries if not entry.row.faults], scenario)
        return items

    def records(self, scenario: Scenario, language: str) -> Iterator[Record]:
        teams, types, places = _context(scenario)
        for item in scenario.get("armies", ()):
            runs = [(types.called(type, language), len(list(run))) for type, run in groupby(item.get("units", ()))]
            speeds = item.get("speed", {})
            yield {
                Column("id"): item["id"],
                **name_cells("name", item.get("name")),
                Column("team"): teams.called(item["team"], language),
                Column("hex"): places.written(item["hex"], language),
                Column("units"): ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in runs),
                **{Column("speed", places.maps.called(map, language)): speed for map, speed in speeds.items()},
            }


ARMIES = _Armies(
    "armies",
    StartingArmy,
    {
        "name": NAME,
        "team": _APART,
        "hex": _APART,
        "units": replace(_APART, part=lambda rest: rest if rest.isdigit() else None),
        "speed": replace(_APART, part=str),
    },
    EXAMPLE,
)


def _context(scenario: Scenario) -> tuple[Index, Index, Places]:
    return Index(scenario.get("teams", ())), Index(scenario.get("unit_types", ())), Places(scenario)


def _continues(row: Row, first: Row) -> bool:
    """Whether a row only adds units to the army above: all else in it is blank, or said again."""
    columns = [column for column in row.header.columns if column.field not in ("units", "count")]
    return all(row.text(*column) in ("", first.text(*column)) for column in columns) and not row.is_faulty("hex")


def _units(row: Row, types: Index) -> list[str]:
    listed = [(part, item) for part in row.parts("units") for item in _listed(row, part, types)]
    times = row.whole("count")
    if times is not None and (len(listed) > 1 or not 1 <= times <= _MOST_OF_A_TYPE):
        row.fault("count", _("must be from 1 to 1000, beside a single unit type"))
        times = None
    units = []
    for part, item in listed:
        words, count = _counted(item, types)
        if not 1 <= count * (times or 1) <= _MOST_OF_A_TYPE:
            row.fault("units", _("the count in “{value}” must be from 1 to 1000", value=item), part)
        elif type := types.one(row, "units", words, _("there is no unit type “{id}”", id=words), part):
            units += [type] * count * (times or 1)
    return units


def _listed(row: Row, part: str, types: Index) -> list[str]:
    """A cell that is one name is not split at its commas."""
    whole = row.text("units", part)
    return [whole] if whole and types.find(whole) else row.items("units", part)


def _counted(item: str, types: Index) -> tuple[str, int]:
    """ "Azaps ×2", "2 Azaps" and the like. A name that ends in a figure is a name first."""
    matches = [] if types.find(item) else [match for form in _COUNTED if (match := form.fullmatch(item))]
    matches.sort(key=lambda match: not types.find(match["type"]))
    return (matches[0]["type"], int(matches[0]["count"])) if matches else (item, 1)


def _speeds(row: Row, maps: Index) -> dict[str, int]:
    speeds = {}
    for part in row.parts("speed"):
        if (speed := row.whole("speed", part)) is None:
            continue
        if not part and len(maps.items) != 1:
            row.fault("speed", _("does not say which map it is for: put the map’s name in the heading, in brackets"))
        elif map := maps.one(row, "speed", part or next(iter(maps.items)), _("there is no map “{id}”", id=part), part):
            speeds[map] = speed
    return speeds


def _check_on_the_map(entries: Sequence[Entry], scenario: Scenario) -> None:
    """S2, S3 and S6, by the scenario's own check. A draft that has no sound map yet will list them later."""
    ground = {key: scenario[key] for key in ("maps", "provinces", "gates", "teams") if key in scenario}
    limit = {key: value for key, value in scenario.get("settings", {}).items() if key == "army_limit"}
    with suppress(inputs.Faulty):
        shaped = inputs.read(MapScenario, {**ground, "settings": limit, "armies": [entry.item for entry in entries]})
        for fault in map_faults(World(shaped, {type["id"]: 1 for type in scenario.get("unit_types", ())})):
            if where := re.fullmatch(r"armies\[(\d+)]\.(.+)", fault.where):
                blame(entries[int(where[1])].row, inputs.Fault(where[2], fault.what))
