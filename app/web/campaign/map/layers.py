"""What a role sees on the map now, as figures for its template. It reads the view, and so can betray nothing."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from markupsafe import Markup

from app.campaign.commands import CancelOrder
from app.campaign.state import Force, Sighting
from app.kernel.hexes import parse_hex
from app.kernel.text import _
from app.web.atlas import svg
from app.web.atlas.geometry import Point, centre, outlines, size, view_box
from app.web.campaign.map import ways
from app.web.campaign.map.curves import bearing, between, rounded
from app.web.campaign.map.drawing import washes
from app.web.campaign.map.places import SIGNS
from app.web.campaign.words import CampaignVocabulary

_SAMPLE = "M-15 0h30"
_CROSSING = ways.river("M0-11v22") + ways.road(_SAMPLE)


@dataclass(frozen=True, slots=True)
class Token:
    force: Force
    transform: str
    short: int
    """The supply that it will lack in this turn."""


@dataclass(frozen=True, slots=True)
class March:
    team: str
    path: str
    head: str
    """The transform of the arrow's head."""
    forced: bool


@dataclass(frozen=True, slots=True)
class Feed:
    """A settlement's supply on its way to a force (C13)."""

    path: str
    amount: int
    label: str


class Layers:
    key = (
        (_("Town"), Markup(SIGNS["town"])),
        (_("Village"), Markup(SIGNS["village"])),
        (_("Highway"), Markup(ways.highway(_SAMPLE))),
        (_("Road"), Markup(ways.road(_SAMPLE))),
        (_("Mountain pass"), Markup(ways.road(_SAMPLE) + ways.PASS)),
        (_("River"), Markup(ways.river("M-15 3q7-10 15-3t15-3"))),
        (_("Bridge"), Markup(_CROSSING + ways.BRIDGE)),
        (_("Ford"), Markup(_CROSSING + ways.FORD)),
    )
    """The country's signs, for the legend."""

    def __init__(self, say: CampaignVocabulary) -> None:
        self._view, self._state, self._world = say.view, say.view.state, say.view.world
        self._say = say
        self.box = view_box(self._world.map)

    @staticmethod
    def at(hex: str) -> str:
        """The transform that leads to a hex's middle."""
        return svg.moved_to(_point(hex))

    @property
    def zones(self) -> Markup:
        return Markup(washes(self._world, self._view.zones))

    @property
    def fog(self) -> str:
        """Only a player has a horizon: a moderator sees all, and the projector nothing."""
        if not self._view.role.team:
            return ""
        width, height = size(self._world.map)
        whole = [(0.0, 0.0), (width, 0.0), (width, height), (0.0, height)]
        return svg.trace([whole, *outlines(set(map(parse_hex, self._view.sight)))], closed=True)

    @cached_property
    def tokens(self) -> list[Token]:
        crowds: dict[str, list[Force]] = defaultdict(list)
        for force in self._state.forces.values():
            crowds[force.hex].append(force)
        return [token for hex, crowd in crowds.items() for token in self._crowd(hex, crowd)]

    def _crowd(self, hex: str, crowd: list[Force]) -> Iterator[Token]:
        (x, y), in_settlement = _point(hex), hex in self._world.settlement_at
        scale = 0.8 if in_settlement or len(crowd) > 1 else 1
        for force, (right, down) in zip(crowd, _stands(len(crowd), in_settlement), strict=True):
            ration = self._view.supply.get(force.id)
            yield Token(force, f"{svg.moved_to((x + right, y + down))} scale({scale})", ration.short if ration else 0)

    @property
    def sightings(self) -> list[Sighting]:
        """Where enemies were last reported, of those that are out of sight now (C21)."""
        known = self._state.sightings.get(self._view.role.team or "", {})
        unseen = (each for id, each in known.items() if id not in self._state.forces)
        return [each for each in unseen if each.hex not in self._view.sight]

    @property
    def orders(self) -> list[March]:
        forces = self._state.forces
        return [
            _march(forces[id].team, [forces[id].hex, *order.path], order.forced_march)
            for id, order in self._state.orders.items()
            if order.path and id in forces
        ]

    @property
    def trails(self) -> list[March]:
        """The marches of this turn."""
        lines = (line for line in self._view.ledger(self._state.round) if line.type == "marched")
        return [
            _march(line.team, [line.facts["start"], *line.facts["path"]], line.facts["forced_march"])
            for line in lines
            if line.team and line.facts["path"]
        ]

    @property
    def feeds(self) -> Iterator[Feed]:
        for id, ration in self._view.supply.items():
            order = self._state.orders.get(id) if self._state.phase == "movement" else None
            end = _point(order.path[-1] if order and order.path else self._state.forces[id].hex)
            for settlement, amount in ration.settlements.items():
                if (start := _point(self._world.settlements[settlement].hex)) != end:
                    x, y = between(start, end)
                    bow = x + (end[1] - start[1]) / 3, y - (end[0] - start[0]) / 3
                    yield Feed(svg.trace([rounded([start, bow, end])]), amount, svg.moved_to(between(bow, (x, y), 0.3)))

    @property
    def scene(self) -> dict[str, Any]:
        """For the page's script."""
        view, team = self._view, self._view.role.team
        own = [force.hex for force in self._state.forces.values() if force.team == team]
        owned = [each.hex for id, each in self._world.settlements.items() if self._state.settlements[id].owner == team]
        return {
            "phase": self._state.phase,
            "home": (own or owned) if team else [],
            "forces": [
                {
                    "id": id,
                    "team": force.team,
                    "hex": force.hex,
                    "name": self._say.force(force),
                    "commanded": not force.hidden and view.may(CancelOrder(force=id)),
                }
                for id, force in self._state.forces.items()
            ],
            "settlements": {hex: settlement.id for hex, settlement in self._world.settlement_at.items()},
        }


def _stands(count: int, in_settlement: bool) -> list[Point]:
    """Where so many tokens stand about the middle of a hex, so that each, and a settlement, can be seen."""
    if count == 1:
        return [(9, -12) if in_settlement else (0, 0)]
    if count == 2:
        return [(right, -12 if in_settlement else 0) for right in (-13, 13)]
    angles = (math.tau * (place - 0.5) / count for place in range(count))
    return [(22 * math.sin(angle), -22 * math.cos(angle)) for angle in angles]


def _march(team: str, hexes: Sequence[str], forced: bool) -> March:
    *points, last = map(_point, hexes)
    # The arrow stops short of the middle, where a token may stand.
    tip = between(last, points[-1], 5 / math.dist(last, points[-1]))
    head = f"{svg.moved_to(tip)} rotate({bearing(points[-1], last):.0f})"
    return March(team, svg.trace([rounded([*points, between(tip, points[-1], 0.25)])]), head, forced)


def _point(hex: str) -> Point:
    return centre(parse_hex(hex))
