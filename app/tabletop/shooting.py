"""Volleys (M13)."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tabletop import stats
from app.tabletop.blows import reckon
from app.tabletop.commands import Shoot
from app.tabletop.geometry import Point
from app.tabletop.melee import men_of, require_within
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.reckoning import Strike, Term, figure, halved, plus, worked_out
from app.tabletop.state import Unit


@dataclass(frozen=True, slots=True, kw_only=True)
class Volley:
    unit: Unit
    target: str
    distance: float
    men: int
    centre: Point | None
    radius: float
    least_radius: float
    struck: tuple[str, ...]

    def roll(self, play: Play) -> Strike:
        unit, circle = self.unit, {"centre": self.centre and list(self.centre), "radius": self.radius}
        play.tell("volley", unit=unit.id, target=self.target, distance=self.distance, men=self.men, **circle)
        value = [*stats.proficiency(play, unit), Term("men", "M13", "×", self.men)]
        value += stats.half_move(play, unit) + stats.light(play)
        bonus = plus("weapon", "M13", play.tables.weapon[unit.card.weapon].bonus)
        die, struck = play.d10("attack", "M13", unit.id), map(play.unit, self.struck)
        blows = tuple(reckon(play, each, [*value, *spread_out(each), *bonus], die, "M13") for each in struck)
        return Strike(kind="shoot", rule="M13", unit=unit.id, blows=blows, cap=self.men)


def aim(position: Position, unit: Unit, command: Shoot) -> Volley:
    if not stats.shoots(position, unit):
        raise Refusal("M13", _("“{unit}” has no missile weapon.", unit=unit.name))
    proficiency = ready_to_shoot(position, unit)
    target = position.enemy(unit, command.target, "M13")
    distance = position.distance(unit, target, command.distance)
    require_within("M13", distance, position.tables.weapon[unit.card.weapon].range)
    least = math.ceil(round(distance / proficiency * 100, 6)) / 100
    radius = least if command.radius is None else command.radius
    if radius < distance / proficiency:
        raise Refusal("M13", _("The circle's radius must be at least {least} inches.", least=figure(least)))
    others = [each.id for each in position.in_circle(target.at, radius)] if target.at else command.struck
    return Volley(
        unit=unit,
        target=target.id,
        distance=distance,
        men=men_of(unit, command.men or unit.men, "M13"),
        centre=target.at,
        radius=radius,
        least_radius=least,
        struck=named(position, (target.id, *others)),
    )


def ready_to_shoot(position: Position, unit: Unit) -> float:
    """Returns its Proficiency."""
    if position.contacts(unit):
        raise Refusal("M12", _("A unit in contact cannot shoot."))
    if not (proficiency := worked_out(stats.proficiency(position, unit))):
        raise Refusal("M13", _("Nobody can shoot with Proficiency 0."))
    return proficiency


def spread_out(target: Unit) -> list[Term]:
    return halved("scattered_target", "M10", target.formation == "scattered")


def named(position: Position, ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(position.standing(id).id for id in dict.fromkeys(ids))
