"""A sheet of armies: a row for each, or a row for each of its units."""

import re
from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby

from app.kernel import inputs
from app.kernel.text import _
from app.scenarios.sheets import header
from app.scenarios.sheets.header import Column, Layout
from app.scenarios.sheets.items import ID, Entry, Index, Item, Record, Scenario, blame, name_cells, present, settle
from app.scenarios.sheets.places import Places
from app.scenarios.sheets.row import Row
from app.scenarios.sheets.spelling import Vocabulary
from app.strategic.faults import faults as map_faults
from app.strategic.scenario import MapScenario, StartingArmy
from app.strategic.world import World

_COUNTED = (
    re.compile(r"(?P<type>.+?)(?: ?[×*] ?| [xх] ?| [-–—] |: ?| \(?)(?P<count>[0-9]{1,4})\)?", re.IGNORECASE),
    re.compile(r"(?P<count>[0-9]{1,4})(?: ?[×*] ?| ?[xх] | )(?P<type>.+)", re.IGNORECASE),
)
_MOST_OF_A_TYPE = 1_000

LAYOUT = Layout(
    {"en": "Armies", "ru": "Армии"},
    Vocabulary(
        {
            "id": ID,
            "name": "Name|Название|army|army name|армия|название армии|войско|имя",
            "team": "Team|Команда|owner|country|faction|страна|государство|владелец",
            "map": "Map|Карта",
            "hex": "Hex|Гекс|position|location|place|клетка|позиция|место|положение",
            "units": "Units|Отряды|unit|unit type|troops|отряд|тип отряда|состав|войска",
            "count": "Count|Количество|quantity|qty|number of units|кол-во|число|число отрядов",
            "speed": "Speed|Скорость|strategic speed|стратегическая скорость",
        }
    ),
    required=("team", "hex", "units"),
    parts={"name": header.language, "units": lambda rest: rest if rest.isdigit() else None, "speed": str},
)
CHOICES: dict[str, Vocabulary] = {}
COLUMNS = ("id", "name", "team", "hex", "units")


def read(rows: Sequence[Row], scenario: Scenario) -> list[Item]:
    teams, types, places = Index(scenario.get("teams", ())), Index(scenario.get("unit_types", ())), Places(scenario)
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


def record(item: Item, scenario: Scenario, language: str) -> Record:
    teams, types, places = Index(scenario.get("teams", ())), Index(scenario.get("unit_types", ())), Places(scenario)
    runs = [(types.called(type, language), len(list(run))) for type, run in groupby(item.get("units", ()))]
    return {
        Column("id"): item["id"],
        **name_cells("name", item.get("name")),
        Column("team"): teams.called(item["team"], language),
        Column("hex"): places.written(item["hex"], language),
        Column("units"): ", ".join(f"{name} ×{count}" if count > 1 else name for name, count in runs),
        **{Column("speed", places.maps.called(map, language)): speed for map, speed in item.get("speed", {}).items()},
    }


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
