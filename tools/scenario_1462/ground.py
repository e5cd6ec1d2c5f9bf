"""The terrain of each hex."""

import hashlib
from collections.abc import Collection, Iterable

import shapely
from shapely import Geometry

from app.kernel.hexes import Hex
from tools.scenario_1462.sheet import Sheet, centre, hexagon
from tools.scenario_1462.sources import Zone

LEAST_LAND = 0.42
"""The share of a hex that must be dry for an army to stand there."""
RIDGE_REACH = 0.46
FOOTHILLS_REACH = 0.8


def survey(sheet: Sheet, zones: Iterable[Zone], seats: Collection[Hex]) -> dict[Hex, str]:
    """Each hex's cell in the map's rows. Land that no seat can be reached from is out of play."""
    dry = _dry_hexes(sheet) | set(seats)
    in_play = _reachable(seats, dry & _within(sheet, sheet.area(sheet.row.theatre)))
    cells = dict.fromkeys(sheet.hexes, "~") | dict.fromkeys(dry, "#") | dict.fromkeys(in_play, ".")
    for zone in zones:
        if zone.ridge:
            ridge = sheet.line(zone.ridge)
            foothills = _within(sheet, ridge.buffer(FOOTHILLS_REACH)) & in_play
            cells |= {hex: "h" for hex in foothills if cells[hex] == "."}
            region = ridge.buffer(RIDGE_REACH)
        elif zone.relief:
            region = shapely.union_all(sheet.features("relief", [zone.relief]))
        else:
            region = sheet.area(zone.area)
        cells |= {hex: zone.terrain for hex in _within(sheet, region) & in_play if _lot(hex, zone) < zone.cover}
    return cells


def _dry_hexes(sheet: Sheet) -> set[Hex]:
    shapely.prepare(sheet.land)
    dry = {hex for hex in sheet.hexes if _share_of_land(sheet.land, hexagon(hex)) >= LEAST_LAND}
    return dry - set(map(sheet.hex_at, sheet.row.wet))


def _share_of_land(land: Geometry, cell: Geometry) -> float:
    if land.contains(cell):
        return 1
    return float(land.intersection(cell).area / cell.area) if land.intersects(cell) else 0


def _within(sheet: Sheet, region: Geometry) -> set[Hex]:
    inside = shapely.contains_xy(region, [centre(hex) for hex in sheet.hexes])
    return {hex for hex, is_inside in zip(sheet.hexes, inside, strict=True) if is_inside}


def _reachable(starts: Iterable[Hex], land: set[Hex]) -> set[Hex]:
    reached: set[Hex] = set()
    frontier = set(starts)
    while frontier:
        reached |= frontier
        frontier = {step for hex in frontier for step in hex.neighbours()} & land - reached
    return reached


def _lot(hex: Hex, zone: Zone) -> float:
    """A figure from 0 to 1 that looks random and is the same in every build."""
    return hashlib.sha256(f"{hex} {zone.terrain}".encode()).digest()[0] / 256
