"""Traps going off (M22)."""

import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from app.kernel.errors import known
from app.kernel.text import _
from app.tabletop import experience
from app.tabletop.blows import deliver, reckon
from app.tabletop.commands import SpringTrap
from app.tabletop.field import Trap
from app.tabletop.geometry import Point, bearing, between, distance_to
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.reckoning import Strike, plus
from app.tabletop.state import Unit


def trap_of(position: Position, id: str) -> Trap:
    return known({trap.id: trap for trap in position.state.field.traps}, id, _("There is no trap “{id}”.", id=id))


def on_the_way(position: Position, unit: Unit, points: Sequence[Point]) -> list[Trap]:
    """Those that the unit treads on, if it marches through these points to where it now stands."""
    traps = [trap for trap in position.state.field.traps if trap.team != unit.team]
    if not traps:
        return []
    outlines = [unit.footprint.outline]
    for start, end in pairwise(points):
        steps, facing = math.ceil(math.dist(start, end)), bearing(start, end)
        along = (between(start, end, step / steps) for step in range(1, steps))
        outlines += (replace(unit, at=at, facing=facing).footprint.outline for at in along)
    return [
        trap
        for trap in traps
        if trap.at and any(distance_to(each, trap.at) <= position.tables.trap[trap.kind].radius for each in outlines)
    ]


def remove(play: Play, trap: Trap) -> None:
    play.change_field(traps=tuple(other for other in play.state.field.traps if other.id != trap.id))


def spring(play: Play, trap: Trap, victim: str) -> None:
    unit = play.unit(victim)
    if unit.status != "on_table":
        return
    remove(play, trap)
    play.tell("trap_sprung", trap=trap.id, kind=trap.kind, unit=victim, rule="M22")
    attack = plus("trap", "M22", play.tables.trap[trap.kind].attack)
    blow = reckon(play, unit, attack, play.d10("trap", "M22", trap.id), "M22")
    deliver(play, Strike(kind="trap", rule="M22", unit=None, blows=(blow,)))
    _credit_the_setter(play, trap, unit)


def _credit_the_setter(play: Play, trap: Trap, victim: Unit) -> None:
    """M23. The attack is not told as his, since he may be hidden by now (M20)."""
    if not (setter := play.state.units.get(trap.by or "")) or not setter.hits:
        return
    since = len(play.events)
    for id in filter(None, (victim.id, victim.card.leader)):
        if not (struck := play.unit(id)).hits:
            experience.for_kill(play, setter, struck)
    if setter.status == "hidden":
        play.keep_secret(setter.team, since)


def spring_trap(play: Play, command: SpringTrap) -> None:
    spring(play, trap_of(play, command.trap), play.standing(command.unit).id)
