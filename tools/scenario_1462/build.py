"""The whole scenario, put together."""

from collections import defaultdict

from app.kernel.hexes import Hex
from app.live.scenario import Scenario
from app.strategic.scenario import Gate, Map, Province
from tools.scenario_1462 import roster
from tools.scenario_1462.artwork import paint
from tools.scenario_1462.ground import survey
from tools.scenario_1462.provinces import find_seats, hex_to_split, share_out
from tools.scenario_1462.sheet import Sheet
from tools.scenario_1462.sources import ArmyRow, MapRow, Nature, ProvinceRow, TeamRow, UnitRow, read_csv, read_toml


def build() -> Scenario:
    outline = read_toml("scenario")
    nature = Nature.model_validate(read_toml("nature"))
    sheets = {row["id"]: Sheet(MapRow.model_validate(row)) for row in read_toml("maps")["maps"]}
    provinces = read_csv("provinces", ProvinceRow)

    maps = []
    hexes: dict[str, set[Hex]] = defaultdict(set)
    for sheet in sheets.values():
        map, shares = _chart(sheet, provinces, nature, outline["name"])
        maps.append(map)
        for id, share in shares.items():
            hexes[id] |= share

    seats = {row.id: sheets[row.maps[0]].hex_at(row.seat) for row in provinces}
    for pair in outline["splits"]:
        split = hex_to_split(pair, hexes, seats)
        for id in pair:
            hexes[id].add(split)

    return Scenario(
        format=1,
        ruleset="live",
        name=outline["name"],
        about=outline["about"],
        maps=tuple(maps),
        provinces=tuple(
            Province(id=row.id, name=row.name, owner=row.owner, seat=str(seats[row.id]), hexes=_ids(hexes[row.id]))
            for row in provinces
        ),
        gates=tuple(
            Gate.model_validate({"hexes": _ids(hexes[row.id]), "guards": outline["guards"].get(row.id)})
            for row in provinces
            if row.is_gate
        ),
        teams=tuple(roster.team(row) for row in read_csv("teams", TeamRow)),
        wars=outline["wars"],
        alliances=outline["alliances"],
        unit_types=tuple(roster.unit_type(row) for row in read_csv("units", UnitRow)),
        armies=tuple(roster.army(row, sheets[row.map]) for row in read_csv("armies", ArmyRow)),
        boards=read_toml("boards")["boards"],
    )


def _chart(
    sheet: Sheet, provinces: list[ProvinceRow], nature: Nature, caption: dict[str, str]
) -> tuple[Map, dict[str, set[Hex]]]:
    """One map, and the hexes of each province on it."""
    row = sheet.row
    seats = find_seats(sheet, (province for province in provinces if row.id in province.maps))
    cells = survey(sheet, (zone for zone in nature.zones if row.id in zone.maps), seats)
    rows = tuple("".join(cells[Hex(row.id, y, x)] for x in range(row.columns)) for y in range(row.rows))
    map = Map(id=row.id, name=row.name, speed=row.speed, rows=rows, art=paint(sheet, cells, seats, nature, caption))
    return map, share_out(sheet, seats, land={hex for hex, cell in cells.items() if cell not in "~#"})


def _ids(hexes: set[Hex]) -> tuple[str, ...]:
    return tuple(map(str, sorted(hexes)))
