"""What no move changes: the ground, its roads and rivers, the settlements and the army lists."""

from collections.abc import Mapping
from copy import copy
from itertools import pairwise

from app.campaign.scenario import LAND, TERRAIN, Scenario, Settlement, Team, UnitType
from app.campaign.settings import Settings
from app.kernel.errors import Malformed, known
from app.kernel.hexes import Hex, parse_hex
from app.kernel.text import Text, _


class World:
    def __init__(self, scenario: Scenario) -> None:
        self.scenario = scenario
        self.settings = scenario.settings
        (self.map,) = scenario.maps
        self.axes = self.map.axes
        self.teams = {team.id: team for team in scenario.teams}
        self.unit_types = {type.id: type for type in scenario.unit_types}
        self.settlements = {settlement.id: settlement for settlement in scenario.settlements}
        self.settlement_at = {settlement.hex: settlement for settlement in scenario.settlements}
        self.terrain = {
            str(Hex(self.map.id, row, column)): TERRAIN.get(sign, "impassable")
            for row, signs in enumerate(self.map.rows)
            for column, sign in enumerate(signs)
        }
        highways_last = sorted(scenario.roads, key=lambda road: road.kind == "highway")
        self._roads = {frozenset(edge): road.kind for road in highways_last for edge in pairwise(road.hexes)}
        rivers = {frozenset(edge) for river in scenario.rivers for edge in river.edges}
        self._unbridged = rivers - set(map(frozenset, scenario.bridges))
        self._neighbours: dict[str, tuple[str, ...]] = {}

    def with_settings(self, settings: Settings) -> "World":
        world = copy(self)
        world.settings = settings
        return world

    def is_land(self, hex: str) -> bool:
        return self.terrain.get(hex) in LAND

    def neighbours(self, hex: str) -> tuple[str, ...]:
        """Those that are on the map, clockwise from the east."""
        if hex not in self._neighbours:
            self._neighbours[hex] = tuple(id for id in map(str, parse_hex(hex).neighbours()) if id in self.terrain)
        return self._neighbours[hex]

    def around(self, hex: str) -> tuple[str, ...]:
        """C11: the hex and the six around it."""
        return hex, *self.neighbours(hex)

    def road(self, start: str, onto: str) -> str | None:
        """C5: a road counts only for a step along it."""
        return self._roads.get(frozenset((start, onto)))

    def needs_fording(self, start: str, onto: str) -> bool:
        return frozenset((start, onto)) in self._unbridged

    def army_list(self, team: str) -> list[UnitType]:
        return [type for type in self._types_of(team) if type.rank != "militia"]

    def militia_type(self, team: str) -> UnitType | None:
        """C34: the list's militia, or else its cheapest foot."""
        foot = (type for type in self._types_of(team) if type.kind == "infantry")
        return min(foot, key=lambda type: (type.rank != "militia", type.cost), default=None)

    def _types_of(self, team: str) -> list[UnitType]:
        return [type for type in self.unit_types.values() if team in type.teams or not type.teams]

    def is_scout(self, type: UnitType) -> bool:
        """C10."""
        return type.weight == "light" if type.kind == "cavalry" else type.speed >= self.settings.scout_speed

    def points(self, figures: Mapping[str, int]) -> int:
        return sum(self.unit_types[type].cost * count for type, count in figures.items())

    def count(self, figures: Mapping[str, int], kind: str) -> int:
        return sum(count for type, count in figures.items() if self.unit_types[type].kind == kind)

    def has_general(self, figures: Mapping[str, int]) -> bool:
        return any(self.unit_types[type].rank == "general" for type in figures)

    def store_limit(self, settlement: str) -> int:
        """C36."""
        is_town = self.settlements[settlement].kind == "town"
        return self.settings.town_stores if is_town else self.settings.village_stores

    def label(self, hex: str) -> Text:
        """As people say it: "Velgrad (7-2)"."""
        grid = self.axes.label(parse_hex(hex))
        settlement = self.settlement_at.get(hex)
        return Text("{name} ({hex})", {"name": settlement.name, "hex": grid}) if settlement else Text(grid)

    def hex(self, id: str) -> str:
        if id not in self.terrain:
            raise Malformed(_("There is no hex “{id}”.", id=id))
        return id

    def team(self, id: str) -> Team:
        return known(self.teams, id, _("There is no team “{id}”.", id=id))

    def settlement(self, id: str) -> Settlement:
        return known(self.settlements, id, _("There is no settlement “{id}”.", id=id))

    def unit_type(self, id: str) -> UnitType:
        return known(self.unit_types, id, _("There is no unit type “{id}”.", id=id))


def distance(one: str, other: str) -> int:
    """In hexes, as the crow flies."""
    a, b = parse_hex(one), parse_hex(other)
    down, across = b.row - a.row, (b.column - b.row // 2) - (a.column - a.row // 2)
    return max(abs(down), abs(across), abs(down + across))
