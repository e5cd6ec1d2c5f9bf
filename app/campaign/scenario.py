"""A scenario of the campaign game, as an organiser writes it."""

from typing import Annotated, Literal

from pydantic import Field, StringConstraints

from app.campaign.settings import Settings
from app.kernel.art import Art, Scan
from app.kernel.inputs import Colour, Count, HexId, Id, Input, Named, Positive
from app.kernel.labels import Axes, Labels
from app.kernel.limits import MAP_SIDE

TERRAIN = {".": "plain", "f": "forest", "m": "mountains", "~": "water", "#": "impassable"}
LAND = ("plain", "forest", "mountains")

Number = Annotated[int, Field(strict=True, ge=0, le=1_000)]
"""Of figures of one type, or of trains."""
Edge = tuple[HexId, HexId]
"""The side that two hexes share."""


class Map(Input):
    id: Id
    name: Named
    rows: Annotated[
        tuple[Annotated[str, StringConstraints(max_length=MAP_SIDE)], ...], Field(min_length=1, max_length=MAP_SIDE)
    ]
    labels: Labels = Labels()
    art: Art | None = None

    @property
    def axes(self) -> Axes:
        return Axes.of(self.labels, max(map(len, self.rows)), len(self.rows))


class Road(Input):
    """Where it runs through mountains it is a pass (C8)."""

    kind: Literal["road", "highway"] = "road"
    name: Named | None = None
    hexes: Annotated[tuple[HexId, ...], Field(min_length=2)]


class River(Input):
    name: Named | None = None
    edges: Annotated[tuple[Edge, ...], Field(min_length=1)]


class Settlement(Input):
    id: Id
    name: Named
    kind: Literal["town", "village"]
    hex: HexId
    owner: Id | None = None
    stores: Count = 0
    trains: Number = 0


class Team(Input):
    id: Id
    name: Named
    colour: Colour | None = None
    code: Named | None = None
    money: Count = 0


class UnitType(Input):
    """One kind of figure."""

    id: Id
    name: Named
    kind: Literal["infantry", "cavalry"]
    weight: Literal["light", "heavy"] = "heavy"
    speed: Annotated[Positive, Field(le=30)]
    cost: Positive
    rank: Literal["trooper", "militia", "character", "general"] = "trooper"
    """Militia is raised (C34) and never bought. A general is a special character too (C28)."""
    teams: tuple[Id, ...] = ()
    """Those whose army lists have it. With none, all do."""


class StartingForce(Input):
    id: Id
    name: Named | None = None
    team: Id
    hex: HexId
    figures: Annotated[dict[Id, Positive], Field(min_length=1)]
    trains: Number = 0


class Scenario(Input):
    format: Literal[1]
    ruleset: Literal["campaign"]
    name: Named
    about: Named | None = None
    settings: Settings = Settings()
    maps: Annotated[tuple[Map, ...], Field(min_length=1, max_length=1)]
    scans: Annotated[tuple[Scan, ...], Field(max_length=1)] = ()
    roads: tuple[Road, ...] = ()
    rivers: tuple[River, ...] = ()
    bridges: tuple[Edge, ...] = ()
    settlements: tuple[Settlement, ...] = ()
    teams: Annotated[tuple[Team, ...], Field(min_length=1)]
    alliances: tuple[tuple[Id, Id], ...] = ()
    unit_types: tuple[UnitType, ...]
    forces: tuple[StartingForce, ...] = ()
