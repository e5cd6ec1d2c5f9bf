"""A sheet's `art`: Natural Earth's lines, cut to the sheet and thinned."""

import math
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby

import shapely
from shapely import Geometry

from app.kernel.art import Area, Art, Cartouche, Label, Lines, Point, Scale
from app.kernel.hexes import Hex
from tools.scenario_1462.sheet import Sheet, centre, hexagon
from tools.scenario_1462.sources import Nature, ProvinceRow

TOLERANCE = 0.018
LEAST_ISLAND = 0.012
TOWN_LEEWAY = 0.3
"""How far a town may stand from the centre of its hex."""
PEAK_SPACING = 0.55
SCALE_HEXES = 4
KM = {"en": "km", "ru": "км", "pl": "km"}


def paint(
    sheet: Sheet, cells: Mapping[Hex, str], seats: Mapping[Hex, ProvinceRow], nature: Nature, caption: dict[str, str]
) -> Art:
    row = sheet.row
    land = shapely.union_all([part for part in shapely.get_parts(sheet.land) if part.area > LEAST_ISLAND])
    land = land.simplify(TOLERANCE)
    theatre = _theatre(land, cells)
    scale_km = SCALE_HEXES * row.hex_km
    return Art(
        land=_outlines(land),
        theatre=_outlines(theatre),
        great_rivers=_rivers(sheet, nature.great_rivers),
        rivers=_rivers(sheet, nature.rivers),
        graticule=_lines(_graticule(sheet)),
        straits=_lines(map(sheet.line, row.straits)),
        barriers=_lines([sheet.line(row.barrier)] if row.barrier else []),
        peaks=tuple(_peaks(sheet, nature, land.difference(theatre.buffer(0.25)))),
        towns={province.id: _town(sheet, seat, province) for seat, province in seats.items() if not province.is_gate},
        labels=tuple(
            Label(kind=it.kind, text=it.name, at=_rounded(sheet.project(it.at)), angle=it.angle, size=it.size)
            for it in row.labels
        ),
        cartouche=Cartouche(
            at=_rounded(sheet.project(row.cartouche)),
            caption=caption,
            scale=Scale(hexes=SCALE_HEXES, text={language: f"{scale_km} {km}" for language, km in KM.items()}),
        ),
        compass=_rounded(sheet.project(row.compass)),
    )


def _theatre(land: Geometry, cells: Mapping[Hex, str]) -> Geometry:
    """The land in passable hexes, with the capes that it runs out into."""
    passable = {hex for hex, cell in cells.items() if cell not in "~#"}
    shore = {step for hex in passable for step in hex.neighbours() if cells.get(step) == "~"}
    inland = _merged(passable)
    pieces = shapely.get_parts(land.intersection(_merged(passable | shore)))
    return shapely.union_all([piece for piece in pieces if piece.intersection(inland).area > piece.area / 3])


def _merged(hexes: set[Hex]) -> Geometry:
    return shapely.union_all([hexagon(hex) for hex in sorted(hexes)], grid_size=0.001).simplify(0.002)


def _rivers(sheet: Sheet, names: frozenset[str]) -> Lines:
    courses = shapely.union_all(sheet.features(sheet.row.layers.rivers, names)).intersection(sheet.land)
    return _lines(part for part in shapely.get_parts(shapely.line_merge(courses)) if part.length > 0.05)


def _graticule(sheet: Sheet) -> Iterator[Geometry]:
    step = sheet.row.graticule_degrees
    meridians = [[(longitude, 30), (longitude, 70)] for longitude in range(0, 80, step)]
    parallels = [[(longitude, latitude) for longitude in range(80)] for latitude in range(30, 70, step)]
    for places in meridians + parallels:
        yield from shapely.get_parts(sheet.line(places).intersection(sheet.bounds))


def _peaks(sheet: Sheet, nature: Nature, beyond: Geometry) -> Iterator[Point]:
    for ridge in (sheet.line(zone.ridge) for zone in nature.zones if zone.ridge and sheet.row.id in zone.maps):
        for number in range(int(2 * ridge.length / PEAK_SPACING)):
            crest = ridge.interpolate(number * PEAK_SPACING / 2)
            peak = crest.x, crest.y + (0.2 if number % 2 else -0.2)
            if shapely.contains_xy(beyond, *peak):
                yield _rounded(peak)


def _town(sheet: Sheet, seat: Hex, province: ProvinceRow) -> Point:
    (x, y), (true_x, true_y) = centre(seat), sheet.project(province.seat)
    share = min(1, TOWN_LEEWAY / math.dist((x, y), (true_x, true_y)))
    return _rounded((x + share * (true_x - x), y + share * (true_y - y)))


def _outlines(area: Geometry) -> Area:
    rings = shapely.get_rings(shapely.get_parts(area.normalize()))
    return tuple(_points(ring)[:-1] for ring in rings if shapely.Polygon(ring).area > LEAST_ISLAND)


def _lines(lines: Iterable[Geometry]) -> Lines:
    return tuple(sorted(_points(line.simplify(TOLERANCE)) for line in lines if not line.is_empty))


def _points(line: Geometry) -> tuple[Point, ...]:
    return tuple(point for point, _ in groupby(map(_rounded, line.coords)))


def _rounded(point: Point) -> Point:
    return round(point[0], 2) + 0.0, round(point[1], 2) + 0.0  # the sum turns -0.0 into 0.0
