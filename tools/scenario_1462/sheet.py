"""One map's sheet: the earth projected onto its hexes, in hex widths."""

import json
import math
from collections.abc import Container, Iterable
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import shapely
from shapely import Geometry, LineString, Polygon
from shapely.geometry import shape

from app.kernel.art import Point
from app.kernel.hexes import Hex
from app.web.atlas import geometry
from tools.scenario_1462.sources import MapRow, Place

LAYERS = Path(__file__).parent / "natural_earth"
EARTH_KM = 6371
CONE = 0.45
"""Flatter than a true conic for these latitudes, so that the sheet's corners stay near the clipped layers."""
BEYOND_THE_CLIP = shapely.union(shapely.box(63.9, 40, 75, 67), shapely.box(5, 59.5, 11.1, 67))
"""Land that the North's corners show and the layers lack."""


class Sheet:
    def __init__(self, row: MapRow) -> None:
        self.row = row
        self.hexes = [Hex(row.id, y, x) for y in range(row.rows) for x in range(row.columns)]
        self.width, self.height = _in_hex_widths(geometry.extent(row.columns, row.rows))
        self.bounds = shapely.box(-0.5, -0.5, self.width + 0.5, self.height + 0.5)

    def project(self, place: Place) -> Point:
        """An equidistant conic projection, true to scale along the parallel of the sheet's centre."""
        (longitude, latitude), (meridian, parallel) = place, self.row.centre
        apex = math.cos(math.radians(parallel)) / CONE
        radius, angle = apex - math.radians(latitude - parallel), CONE * math.radians(longitude - meridian)
        scale = EARTH_KM / self.row.hex_km
        return (
            self.width / 2 + scale * radius * math.sin(angle),
            self.height / 2 + scale * (radius * math.cos(angle) - apex),
        )

    def line(self, places: Iterable[Place]) -> LineString:
        return LineString([self.project(place) for place in places])

    def area(self, places: Iterable[Place]) -> Polygon:
        return Polygon(self.line(places))

    def hex_at(self, place: Place) -> Hex:
        point = self.project(place)
        return min(self.hexes, key=lambda hex: math.dist(centre(hex), point))

    def features(self, layer: str, names: Container[str] | None = None) -> list[Geometry]:
        return [self._projected(figure) for name, figure in _read(layer) if names is None or name in names]

    @cached_property
    def land(self) -> Geometry:
        shores = shapely.union_all([*self.features(self.row.layers.land), self._projected(BEYOND_THE_CLIP)])
        lakes = shapely.union_all([lake for lake in self.features(self.row.layers.lakes) if lake.area > 0.05])
        return shores.difference(lakes).intersection(self.bounds)

    def _projected(self, figure: Geometry) -> Geometry:
        # Straight edges are cut short first, because parallels curve.
        return shapely.make_valid(shapely.transform(figure.segmentize(0.5), self._project_all, interleaved=False))

    def _project_all(self, longitudes: Any, latitudes: Any) -> tuple[Any, ...]:
        return tuple(zip(*map(self.project, zip(longitudes, latitudes, strict=True)), strict=True))


@cache
def centre(hex: Hex) -> Point:
    return _in_hex_widths(geometry.centre(hex))


def hexagon(hex: Hex) -> Polygon:
    return Polygon([_in_hex_widths(corner) for corner in geometry.corners(hex)])


def _in_hex_widths(point: Point) -> Point:
    return point[0] / geometry.WIDTH, point[1] / geometry.WIDTH


@cache
def _read(layer: str) -> list[tuple[str, Geometry]]:
    features = json.loads((LAYERS / f"{layer}.geojson").read_text(encoding="utf-8"))["features"]
    return [(feature["properties"]["name"], shape(feature["geometry"])) for feature in features]
