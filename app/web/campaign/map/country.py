"""A campaign's map, read for drawing."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable
from functools import cached_property
from itertools import pairwise, product

from app.campaign.scenario import Scenario, Settlement
from app.kernel.hexes import Hex, parse_hex
from app.web.atlas.chart import Ground, on_page
from app.web.atlas.geometry import Edge, Point, centre, outlines, sides
from app.web.campaign.map.curves import between, weathered

_VERGE = 6.5
"""No tree or mountain stands this near a road."""


class Country(Ground):
    def __init__(self, scenario: Scenario) -> None:
        super().__init__(scenario.maps[0])
        self.scenario = scenario

    @cached_property
    def settlements(self) -> dict[Hex, Settlement]:
        return {parse_hex(settlement.hex): settlement for settlement in self.scenario.settlements}

    @cached_property
    def roads(self) -> dict[Hex, dict[Hex, str]]:
        """From each hex, the kind of road that leads to each neighbour."""
        roads: dict[Hex, dict[Hex, str]] = defaultdict(dict)
        for road in sorted(self.scenario.roads, key=lambda road: road.kind == "highway"):
            for one, other in pairwise(map(parse_hex, road.hexes)):
                roads[one][other] = roads[other][one] = road.kind
        return dict(roads)

    @cached_property
    def passes(self) -> list[Hex]:
        return [hex for hex in self.roads if self.terrain[hex] == "mountains"]

    @cached_property
    def bridges(self) -> list[tuple[Hex, Hex]]:
        return _pairs(self.scenario.bridges)

    @cached_property
    def fords(self) -> list[tuple[Hex, Hex]]:
        """Where a road crosses a river without a bridge."""
        banks = _pairs(edge for river in self.scenario.rivers for edge in river.edges)
        return [pair for pair in banks if pair[1] in self.roads.get(pair[0], ()) and pair not in self.bridges]

    @cached_property
    def land(self) -> list[list[Point]]:
        return on_page(self.art.land) or self._natural(lambda terrain: terrain != "water")

    @cached_property
    def theatre(self) -> list[list[Point]]:
        return on_page(self.art.theatre) or self._natural(lambda terrain: terrain not in ("water", "impassable"))

    def spread(self, terrain: str) -> list[list[Point]]:
        return self._natural(terrain.__eq__)

    def is_built_on(self, hex: Hex, point: Point) -> bool:
        middle = centre(hex)
        if hex in self.settlements and math.dist(middle, point) < 11:
            return True
        paved = (between(middle, centre(onto), share) for onto in self.roads.get(hex, ()) for share in (0, 0.2, 0.4))
        return any(math.dist(point, stone) < _VERGE for stone in paved)

    def _natural(self, wanted: Callable[[str], bool]) -> list[list[Point]]:
        """Hexes at the map's edge go on under the frame, so that no coast is drawn along it."""
        rows, columns = len(self.map.rows), len(self.map.rows[0])
        hexes = {
            Hex(self.map.id, row, column)
            for row, column in product(range(-2, rows + 2), range(-2, columns + 2))
            if wanted(self.terrain[Hex(self.map.id, min(max(row, 0), rows - 1), min(max(column, 0), columns - 1))])
        }
        return [weathered(ring) for ring in outlines(hexes)]


def edge_between(one: str, other: str) -> Edge:
    return dict(sides(parse_hex(one)))[parse_hex(other)]


def _pairs(edges: Iterable[tuple[str, str]]) -> list[tuple[Hex, Hex]]:
    hexes = ((parse_hex(one), parse_hex(other)) for one, other in edges)
    return sorted({(min(pair), max(pair)) for pair in hexes})
