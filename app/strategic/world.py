"""What no move changes: the ground, the gates, the provinces and the teams (S1, S8)."""

from collections.abc import Collection, Mapping
from copy import copy
from dataclasses import dataclass

from app.kernel.errors import Malformed, known
from app.kernel.hexes import parse_hex
from app.kernel.text import Name, Text, _
from app.strategic.scenario import BARRED_TERRAIN, TERRAIN, MapScenario, MapSettings, Province, Team


@dataclass(frozen=True, slots=True)
class Step:
    """From one hex to the next, on one map."""

    map: str
    start: str
    onto: str
    place: str
    """Where it leads. A gate's two hexes are one place, named by the first."""


class World:
    def __init__(self, scenario: MapScenario, full_health: Mapping[str, int], newcomers: Collection[str] = ()) -> None:
        self.scenario = scenario
        self.newcomers = newcomers
        """The teams that have ever been added, even if that was undone."""
        self.settings = scenario.settings
        self.full_health = full_health
        self.maps = {map.id: map for map in scenario.maps}
        self.axes = {map.id: map.axes for map in scenario.maps}
        self.teams = {team.id: team for team in scenario.teams}
        self.provinces = {province.id: province for province in scenario.provinces}
        self.army_names = {army.id: army.name or army.id for army in scenario.armies}
        self._gates = {hex: gate for gate in scenario.gates for hex in gate.hexes}
        self._provinces_at: dict[str, dict[str, Province]] = {}
        for province in scenario.provinces:
            for hex in province.hexes:
                self._provinces_at.setdefault(self.place(hex), {})[province.id] = province
        self._steps: dict[str, tuple[Step, ...]] = {}

    def with_settings(self, settings: MapSettings) -> "World":
        world = copy(self)
        world.settings = settings
        return world

    def terrain(self, hex: str) -> str | None:
        """None if there is no such hex."""
        map, row, column = parse_hex(hex)
        rows = self.maps[map].rows if map in self.maps else ()
        return TERRAIN.get(rows[row][column]) if row < len(rows) and column < len(rows[row]) else None

    def is_land(self, hex: str) -> bool:
        return self.terrain(hex) not in (None, *BARRED_TERRAIN)

    def faces(self, hex: str) -> tuple[str, ...]:
        """The hexes that are this place: two for a gate, else one."""
        return self._gates[hex].hexes if hex in self._gates else (hex,)

    def place(self, hex: str) -> str:
        return self.faces(hex)[0]

    def far_side(self, hex: str) -> str:
        return next((face for face in self.faces(hex) if face != hex), hex)

    def is_guarded(self, hex: str) -> bool:
        """S10: whether this is the side of a gate that an army gets to only by right."""
        return hex in self._gates and self._gates[hex].guards == parse_hex(hex).map

    def provinces_at(self, hex: str) -> list[Province]:
        return list(self._provinces_at.get(self.place(hex), {}).values())

    def is_split(self, hex: str) -> bool:
        return len(self.provinces_at(hex)) > 1

    def guarded_provinces(self) -> list[Province]:
        found = {each.id: each for hex in self._gates if self.is_guarded(hex) for each in self.provinces_at(hex)}
        return list(found.values())

    def steps_from(self, hex: str) -> tuple[Step, ...]:
        """S6, S8: to each neighbouring land hex, on either map if this is a gate."""
        if hex not in self._steps:
            self._steps[hex] = tuple(
                Step(neighbour.map, face, str(neighbour), self.place(str(neighbour)))
                for face in self.faces(hex)
                for neighbour in parse_hex(face).neighbours()
                if min(neighbour.row, neighbour.column) >= 0 and self.is_land(str(neighbour))
            )
        return self._steps[hex]

    def rank(self, hex: str) -> tuple[int, int, int]:
        """Ties between hexes go by map, row, then column."""
        map, row, column = parse_hex(hex)
        return list(self.maps).index(map), row, column

    def army_limit(self, team: str) -> int:
        return self.teams[team].army_limit or self.settings.army_limit

    def numbered_name(self, army: str) -> Name:
        """An army raised with no name goes by its team's and its number. It is not saved: a long game raises many."""
        team, _dash, number = army.rpartition("-")
        if team not in self.teams:
            return army
        if isinstance(name := self.teams[team].name, str):
            return f"{name} {number}"
        return {language: f"{words} {number}" for language, words in name.items()}

    def turn_seconds(self, team: str) -> float:
        return self.teams[team].turn_seconds or self.settings.turn_seconds

    def label(self, hex: str) -> Text:
        """As people say it: "Nitra (South 7-2)"."""
        grid = self.grid_label(hex)
        provinces = tuple(province.name for province in self.provinces_at(hex))
        return _("{province} ({hex})", province=provinces, hex=grid) if provinces else grid

    def grid_label(self, hex: str) -> Text:
        at = parse_hex(hex)
        # A refusal may name a hex beyond the map's edge, which has no label.
        label = self.axes[at.map].label(at) if self.terrain(hex) else f"{at.column},{at.row}"
        return _("{map} {label}", map=self.maps[at.map].name, label=label)

    def hex(self, id: str) -> str:
        if self.terrain(id) is None:
            raise Malformed(_("There is no hex “{id}”.", id=id))
        return id

    def team(self, id: str) -> Team:
        return known(self.teams, id, _("There is no team “{id}”.", id=id))

    def province(self, id: str) -> Province:
        return known(self.provinces, id, _("There is no province “{id}”.", id=id))
