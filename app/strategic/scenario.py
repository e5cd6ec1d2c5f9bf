"""The map's half of a scenario, as an organiser writes it."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from app.kernel import limits
from app.kernel.art import Art, Scan
from app.kernel.clock import ClockExpiry, ClockStart
from app.kernel.inputs import Colour, Duration, HexId, Id, Input, Named, Positive, Seconds
from app.kernel.labels import Axes, Labels

TERRAIN = {".": "plain", "f": "forest", "h": "hills", "m": "mountains", "s": "marsh", "~": "water", "#": "impassable"}
BARRED_TERRAIN = ("water", "impassable")

Relation = Literal["war", "allied", "neutral"]
_Row = Annotated[str, StringConstraints(max_length=limits.MAP_SIDE)]


class MapSettings(Input):
    turn_seconds: Duration = 30
    question_seconds: Seconds = 20
    handover_seconds: Seconds = 3
    army_limit: Positive = 8
    healing: Literal["round", "never"] = "round"
    team_control: Literal["view", "plan", "play"] = "plan"
    map_clock_start: ClockStart = "auto"
    map_clock_expiry: ClockExpiry = "pass"


class Map(Input):
    id: Id
    name: Named
    speed: Positive
    rows: Annotated[tuple[_Row, ...], Field(min_length=1, max_length=limits.MAP_SIDE)]
    labels: Labels = Labels()
    art: Art | None = None

    @property
    def axes(self) -> Axes:
        return Axes.of(self.labels, max(map(len, self.rows)), len(self.rows))


class Province(Input):
    id: Id
    name: Named
    owner: Id | None = None
    seat: HexId | None = None
    hexes: tuple[HexId, ...]


class Gate(Input):
    hexes: tuple[HexId, HexId]
    guards: Id | None = None
    """S10: the map that an army may get onto only by right."""


class Team(Input):
    id: Id
    name: Named
    colour: Colour | None = None
    code: Named | None = None
    """A few letters that tell the team from others of a like colour."""
    turn_seconds: Duration | None = None
    army_limit: Positive | None = None
    abilities: tuple[Literal["ambush"], ...] = ()


class StartingArmy(Input):
    id: Id
    name: Named | None = None
    team: Id
    hex: HexId
    units: Annotated[tuple[Id, ...], Field(min_length=1)]
    speed: dict[Id, Positive] = Field(default_factory=dict)


class MapScenario(Input):
    settings: MapSettings = MapSettings()
    maps: Annotated[tuple[Map, ...], Field(min_length=1)]
    provinces: tuple[Province, ...] = ()
    gates: tuple[Gate, ...] = ()
    teams: Annotated[tuple[Team, ...], Field(min_length=1)]
    wars: tuple[tuple[Id, Id], ...] = ()
    alliances: tuple[tuple[Id, Id], ...] = ()
    armies: tuple[StartingArmy, ...]
    scans: tuple[Scan, ...] = ()
