"""A state with its tables: everything that a rule may ask, and nothing that changes it."""

import math
from collections.abc import Container
from itertools import count
from typing import TypeVar

from app.kernel.errors import Malformed, Refusal, known
from app.kernel.text import _
from app.tabletop.geometry import Point, distance_to, overlap, shortest_line, tape
from app.tabletop.ground import is_passable
from app.tabletop.state import Battle, Phase, State, Unit
from app.tabletop.tables import Tables

T = TypeVar("T")

_NOT_NOW = {
    "setup": _("No battle has been opened yet."),
    "deploying": _("The armies are deploying."),
    "fighting": _("A battle is being fought."),
    "between": _("The battle is over."),
}


class Position:
    def __init__(self, tables: Tables, state: State) -> None:
        self.tables = tables
        self.state = state

    @property
    def battle(self) -> Battle:
        assert self.state.battle is not None
        return self.state.battle

    def require(self, rule: str, *phases: Phase) -> None:
        if self.state.phase not in phases:
            raise Refusal(rule, _NOT_NOW[self.state.phase])

    def team(self, id: str) -> str:
        return known({team: team for team in self.state.teams}, id, _("There is no team “{id}”.", id=id))

    def side(self, id: str) -> str:
        if self.team(id) not in self.battle.teams:
            raise Refusal("M7", _("That team is not in this battle."))
        return id

    def unit(self, id: str) -> Unit:
        return known(self.state.units, id, _("There is no unit “{id}”.", id=id))

    def standing(self, id: str) -> Unit:
        """A unit on the table. A hidden hero is answered for as if he did not exist (M20)."""
        if (unit := self.unit(id)).status == "hidden":
            raise Malformed(_("There is no unit “{id}”.", id=id))
        if unit.status != "on_table":
            raise Refusal("M7", _("“{unit}” is not on the table.", unit=unit.name))
        return unit

    def enemy(self, unit: Unit, id: str, rule: str) -> Unit:
        if (target := self.standing(id)).team == unit.team:
            raise Refusal(rule, _("“{unit}” is not an enemy.", unit=target.name))
        return target

    def army(self, team: str) -> list[Unit]:
        return [unit for unit in self.state.units.values() if unit.team == team]

    def on_table(self) -> list[Unit]:
        return [unit for unit in self.state.units.values() if unit.status == "on_table"]

    def enemies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.on_table() if other.team != unit.team]

    def leader(self, unit: Unit) -> Unit:
        """Whose card holds the unit's command and experience: its own, unless a hero leads it."""
        return self.state.units[unit.card.leader] if unit.card.leader else unit

    def contacts(self, unit: Unit) -> list[str]:
        pairs = self.state.battle.contacts if self.state.battle else ()
        return [one if other == unit.id else other for one, other in pairs if unit.id in (one, other)]

    def has_half_moved(self, unit: Unit) -> bool:
        return self.battle.turn is not None and self.battle.turn.unit == unit.id

    def yet_to_act(self, team: str) -> list[Unit]:
        round = self.battle.round
        waiting = (unit for unit in self.army(team) if not unit.acted)
        return [unit for unit in waiting if unit.status == "on_table" or (unit.returns or math.inf) <= round]

    def distance(self, unit: Unit, to: Unit | Point | None, typed: float | None = None) -> float:
        """Between the nearest edges, or as typed at a real table."""
        if self.battle.miniatures:
            return needed(typed, "distance")
        to = needed(to, "at")
        if isinstance(to, Unit):
            return tape(math.dist(*shortest_line(unit.footprint.outline, to.footprint.outline)))
        return tape(distance_to(unit.footprint.outline, to))

    def in_circle(self, centre: Point, radius: float) -> list[Unit]:
        near = (unit for unit in self.on_table() if _may_reach(unit, centre, radius))
        return [unit for unit in near if distance_to(unit.footprint.outline, centre) <= radius]

    def obstacle(self, unit: Unit) -> Refusal | None:
        """Why the unit cannot stand where it is put, if it cannot."""
        place = unit.footprint
        if not self.state.field.holds(place.at):
            return Refusal("M5", _("That is off the table."))
        if not is_passable(self.state.field, place.at):
            return Refusal("M5", _("Impassable ground cannot be entered."))
        for other in self.on_table():
            near = other.id != unit.id and _may_reach(other, place.at, place.radius)
            if near and overlap(place.outline, other.footprint.outline):
                return Refusal("M1", _("“{unit}” stands in the way.", unit=other.name))
        return None


def needed(value: T | None, field: str) -> T:
    if value is None:
        raise Malformed(_("{where}: {what}", where=field, what=_("is missing")))
    return value


def free_id(stem: str, taken: Container[str]) -> str:
    return next(id for id in (f"{stem}-{number}" for number in count(1)) if id not in taken)


def _may_reach(unit: Unit, centre: Point, radius: float) -> bool:
    place = unit.footprint
    return math.dist(place.at, centre) <= radius + place.radius
