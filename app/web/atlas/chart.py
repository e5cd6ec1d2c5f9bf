"""One map of a scenario, read for drawing."""

import math
from collections.abc import Iterable, Sequence
from functools import cached_property

from app.kernel.art import Art
from app.kernel.hexes import Hex, parse_hex
from app.strategic.scenario import BARRED_TERRAIN, TERRAIN, MapScenario, Province
from app.web.atlas.geometry import WIDTH, Map, Point, centre, outlines

CLEARING = 10
"""No symbol stands this near a town."""


class Ground:
    """What the maps of all games have. A game's subclass knows what is built on it."""

    def __init__(self, map: Map) -> None:
        self.map = map
        self.art = map.art or Art()

    @cached_property
    def terrain(self) -> dict[Hex, str]:
        return {
            Hex(self.map.id, row, column): TERRAIN.get(cell, "impassable")
            for row, cells in enumerate(self.map.rows)
            for column, cell in enumerate(cells)
        }

    @cached_property
    def passable(self) -> set[Hex]:
        return {hex for hex, terrain in self.terrain.items() if terrain not in BARRED_TERRAIN}

    @cached_property
    def land(self) -> list[list[Point]]:
        """The rings of the coast."""
        return on_page(self.art.land) or outlines({hex for hex, terrain in self.terrain.items() if terrain != "water"})

    @cached_property
    def theatre(self) -> list[list[Point]]:
        """The rings of the land that is in play."""
        return on_page(self.art.theatre) or outlines(self.passable)

    def spread(self, terrain: str) -> list[list[Point]]:
        """The rings of the ground that is tinted as this terrain."""
        return outlines({hex for hex in self.passable if self.terrain[hex] == terrain})

    def is_built_on(self, hex: Hex, point: Point) -> bool:
        """Whether a tree or a hill here would hide something."""
        return False

    def has_border(self, hex: Hex, neighbour: Hex) -> bool:
        return False


class Chart(Ground):
    """A map of the live game."""

    def __init__(self, scenario: MapScenario, map_id: str) -> None:
        self.scenario = scenario
        self._maps = {map.id: map for map in scenario.maps}
        super().__init__(self._maps[map_id])

    def is_built_on(self, hex: Hex, point: Point) -> bool:
        return hex in self.gates or (hex in self._town_in and math.dist(self._town_in[hex], point) < CLEARING)

    def has_border(self, hex: Hex, neighbour: Hex) -> bool:
        return self.provinces.get(hex) != self.provinces.get(neighbour)

    @cached_property
    def gates(self) -> dict[Hex, Map]:
        """Each gate hex, and the map that it leads to."""
        return {here: self._maps[there.map] for there, here in self._twins.items()}

    @cached_property
    def provinces(self) -> dict[Hex, list[str]]:
        """The provinces that each hex lies in: two if it is split (S3)."""
        provinces: dict[Hex, list[str]] = {}
        by_map, maps = _provinces_by_map(self.scenario.provinces), {self.map.id, *(hex.map for hex in self._twins)}
        for place in sorted({place for id in maps for place in by_map.get(id, ())}):
            province = self.scenario.provinces[place]
            for hex in dict.fromkeys(filter(None, map(self._locate, province.hexes))):
                provinces.setdefault(hex, []).append(province.id)
        return provinces

    @cached_property
    def seats(self) -> dict[str, Hex]:
        seats = {province.id: self._locate(province.seat) for province in self.scenario.provinces if province.seat}
        return {id: hex for id, hex in seats.items() if hex}

    @cached_property
    def towns(self) -> dict[str, Point]:
        """Where each province's seat is drawn."""
        placed = self.art.towns
        return {id: point_on_page(placed[id]) if id in placed else centre(hex) for id, hex in self.seats.items()}

    @cached_property
    def _town_in(self) -> dict[Hex, Point]:
        return {self.seats[id]: town for id, town in self.towns.items()}

    @cached_property
    def _twins(self) -> dict[Hex, Hex]:
        """Each gate's hex on this map, by its other hex."""
        pairs = [[parse_hex(id) for id in gate.hexes] for gate in self.scenario.gates]
        return {there: here for pair in pairs for here, there in (pair, pair[::-1]) if here.map == self.map.id}

    def _locate(self, id: str) -> Hex | None:
        """The hex as this map shows it. S8: a gate's two hexes are one place."""
        hex = parse_hex(id)
        return hex if hex.map == self.map.id else self._twins.get(hex)


_last_sorted: tuple[Sequence[Province], dict[str, list[int]]] = (), {}


def _provinces_by_map(provinces: Sequence[Province]) -> dict[str, list[int]]:
    """Their places in the list. A scenario's maps are drawn one after another, and must not each read every hex."""
    global _last_sorted
    last, by_map = _last_sorted
    if last is not provinces:
        by_map = {}
        for place, province in enumerate(provinces):
            for id in {hex.partition(":")[0] for hex in province.hexes}:
                by_map.setdefault(id, []).append(place)
        _last_sorted = provinces, by_map
    return by_map


def point_on_page(point: Point) -> Point:
    return point[0] * WIDTH, point[1] * WIDTH


def on_page(lines: Iterable[Sequence[Point]]) -> list[list[Point]]:
    return [[(x * WIDTH, y * WIDTH) for x, y in line] for line in lines]
