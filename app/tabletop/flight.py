"""Rallying and running (M19)."""

from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tabletop import stats
from app.tabletop.commands import Rally
from app.tabletop.geometry import Point, offset, shifted
from app.tabletop.ground import route
from app.tabletop.melee import require_within
from app.tabletop.movement import walk
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.state import Unit

RALLYING_REACH = 6
_SWERVES = (0, -30, 30, -60, 60, -85, 85)
"""Degrees off the straight way home, to get round what cannot be crossed."""


def rally(play: Play, unit: Unit, command: Rally) -> None:
    target = play.standing(command.target or unit.id)
    if not target.fleeing or target.team != unit.team:
        raise Refusal("M19", _("“{unit}” is not a friend in flight.", unit=target.name))
    if target.id != unit.id:
        if not unit.card.is_hero or not unit.card.command:
            raise Refusal("M19", _("Only a hero with the command skill rallies another unit."))
        require_within("M19", play.distance(unit, target, command.distance), RALLYING_REACH)
    if play.test("rally", "M19", unit, stats.command(play, unit) + stats.half_move(play, unit)):
        play.change_unit(target.id, fleeing=False, facing=play.battle.forward(unit.team))
        play.tell("unit_rallied", unit=target.id, by=play.leader(unit).id, rule="M19")
    elif target.id == unit.id:
        _run(play, unit, command.distance)


def _run(play: Play, unit: Unit, to_the_edge: float | None) -> None:
    move, home = stats.move(play, unit), (play.battle.forward(unit.team) + 180) % 360
    if unit.at:
        to = _furthest(play, unit.at, home, move)
        walk(play, replace(unit, at=to, facing=home), (unit.at, to), "M19", move)
        gone = not play.state.field.holds(to)
    else:
        walk(play, unit, (), "M19", move)
        gone = to_the_edge is not None and to_the_edge < move
    if gone and play.unit(unit.id).hits:
        play.put(play.unit(unit.id).off_table("fled"))
        if unit.card.leader:
            play.put(play.leader(unit).off_table("fled"))
        play.change_battle(last_loss=play.battle.round)
        play.tell("unit_left", unit=unit.id, team=unit.team, rule="M19")


def _furthest(position: Position, start: Point, home: float, move: int) -> Point:
    if not move:
        return start
    ways = (route(position.state.field, (start, shifted(start, home + swerve, 2 * move))) for swerve in _SWERVES)
    x, y = max((way.as_far_as(move) for way in ways), key=lambda end: round(offset(start, home, end)[0], 2))
    return round(x, 3), round(y, 3)
