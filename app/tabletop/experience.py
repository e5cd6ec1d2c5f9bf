"""Experience (M23) and levels (M24)."""

from bisect import bisect_right
from typing import Literal

from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.state import Unit

LEVELS = (5, 12, 20, 29, 39, 50, 62, 75, 89, 104, 120, 137, 155, 174, 194, 215, 237, 260, 284, 309)
FOR_VICTORY = 4
FOR_FLIGHT = 2
_MOST = 10_000
"""As much as a card can hold."""


def level_at(points: float) -> int:
    return bisect_right(LEVELS, points)


def level(position: Position, unit: Unit) -> int:
    return level_at(position.leader(unit).card.experience)


def for_kill(play: Play, killer: Unit, dead: Unit) -> None:
    if killer.team != dead.team:
        gain(play, killer, level(play, dead) / 2, "kill")


def gain(play: Play, unit: Unit, points: float, cause: Literal["kill", "victory", "flight"]) -> None:
    if not points:
        return
    leader = play.leader(play.unit(unit.id))
    before = leader.card.experience
    after = min(_MOST, before + points)
    play.change_unit(leader.id, card=leader.card.model_copy(update={"experience": after}))
    play.tell("experience_gained", unit=leader.id, points=points, experience=after, cause=cause, rule="M23")
    if level_at(after) > level_at(before):
        play.tell("level_gained", unit=leader.id, level=level_at(after), rule="M24")
