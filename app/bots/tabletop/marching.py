"""How the bot closes with the enemy: one straight move at a time."""

import math

from app.kernel.errors import Refusal
from app.tabletop import movement, stats
from app.tabletop.commands import Move
from app.tabletop.geometry import bearing, between, shifted
from app.tabletop.ground import route
from app.tabletop.position import Position
from app.tabletop.state import Unit

_SWERVES = (0, 25, -25, 50, -50, 80, -80)
_SHARES = (0.97, 0.6, 0.3)
_STAND_OFF = 10
"""Those who shoot or cast come no nearer than this."""


def advance(position: Position, unit: Unit) -> Move | None:
    enemies, start, field = position.enemies(unit), unit.footprint.at, position.state.field
    if not enemies or position.contacts(unit) or not (move := stats.move(position, unit)):
        return None
    enemy = min(enemies, key=lambda each: (each.fleeing or each.card.is_hero, math.dist(start, each.footprint.at)))
    goal = enemy.footprint.at
    if stats.shoots(position, unit) or unit.card.engine or unit.card.spell_lists:
        move = min(move, int(position.distance(unit, enemy) - _STAND_OFF))
        if move < 1:
            return None
    ways = (route(field, (start, shifted(start, bearing(start, goal) + swerve, 2 * move))) for swerve in _SWERVES)
    ends = [between(start, way.as_far_as(move), share) for way in ways for share in _SHARES]
    for x, y in sorted((end for end in ends if math.dist(start, end) >= 0.5), key=lambda end: math.dist(end, goal)):
        if 0 <= x <= field.width and 0 <= y <= field.depth:
            command = Move(unit=unit.id, to=(round(x, 2), round(y, 2)), facing=bearing((x, y), goal))
            try:
                movement.check(position, movement.plot(position, unit, command), command)
            except Refusal:
                continue
            return command
    return None
