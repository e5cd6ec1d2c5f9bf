"""The dead (M1), and the morale of those who are left (M18)."""

from dataclasses import replace

from app.tabletop import experience, stats
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.state import Unit

_FEW = 10


def lives(position: Position, unit: Unit) -> int:
    """The most kills that can be scored on it."""
    return unit.hits + (position.leader(unit).hits if unit.card.leader else 0)


def suffer(play: Play, id: str, kills: int, by: str | None) -> None:
    before = play.unit(id)
    if not kills:
        return
    lost = min(kills, before.hits)
    unit = play.change_unit(id, hits=before.hits - lost)
    play.change_battle(last_loss=play.battle.round)
    play.tell("losses", unit=id, lost=lost, hits=unit.hits)
    if unit.hits:
        _test_morale(play, unit, before.hits)
        return
    destroy(play, unit)
    if by:
        experience.for_kill(play, play.unit(by), unit)
    if unit.card.leader:
        suffer(play, unit.card.leader, kills - lost, by)


def destroy(play: Play, unit: Unit) -> None:
    """A hero who led it is left standing alone."""
    play.part(unit.id)
    play.put(replace(unit, hits=0).off_table("destroyed"))
    play.tell("unit_destroyed", unit=unit.id, team=unit.team)
    if unit.card.leader and play.leader(unit).status == "leading":
        play.change_unit(unit.card.leader, status="on_table", at=unit.at, facing=unit.facing, acted=unit.acted)


def put_to_flight(play: Play, id: str, rule: str) -> None:
    """M19. It runs when its turn comes."""
    play.change_unit(id, fleeing=True, formation="scattered")
    play.part(id)
    play.tell("unit_fled", unit=id, rule=rule)


def takes_command_tests(unit: Unit) -> bool:
    return not unit.card.is_hero and not unit.fleeing


def _test_morale(play: Play, unit: Unit, before: int) -> None:
    marks = {"half": unit.began / 2}
    if unit.began >= _FEW:
        marks["ten"] = min(_FEW, unit.began - 1)
    due = [name for name, mark in marks.items() if unit.hits <= mark < before and name not in unit.tested]
    if due and takes_command_tests(unit):
        play.change_unit(unit.id, tested=(*unit.tested, *due))
        passed = [play.test("morale", "M18", unit, stats.command(play, unit), name) for name in due]
        if not all(passed):
            put_to_flight(play, unit.id, "M18")
