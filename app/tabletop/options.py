"""What a unit may do. Each candidate is put to the rule itself, so the two cannot disagree."""

from collections.abc import Iterator
from typing import Any

from app.kernel.errors import Refusal
from app.tabletop import attacks, movement, sequence, stats
from app.tabletop import commands as c
from app.tabletop.chance import Branching
from app.tabletop.flight import RALLYING_REACH
from app.tabletop.formation import FORMATIONS
from app.tabletop.melee import CLOSING
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.scenario import Scenario
from app.tabletop.spells import spells_of
from app.tabletop.state import Unit


def options(scenario: Scenario, position: Position, unit: Unit) -> list[c.Action]:
    """Whole commands, whoever's turn it is. A move has no route yet. A typed distance is the least allowed."""
    if position.state.phase != "fighting" or unit.status not in ("on_table", "hidden"):
        return []
    return [command for command in _candidates(position, unit) if _is_legal(scenario, position, command)]


def ranges(position: Position, unit: Unit) -> dict[str, Any]:
    """In inches: moves from its centre, and all else from its outline."""
    card, tables = unit.card, position.tables
    engine = tables.engine[card.engine] if card.engine else None
    return {
        "move": stats.move(position, unit),
        "half_move": stats.move(position, unit, half=True),
        "melee": CLOSING,
        "charge": [CLOSING, stats.move(position, unit)],
        "shoot": tables.weapon[card.weapon].range if stats.shoots(position, unit) else None,
        "fire": [engine.min_range, engine.range] if engine else None,
        "cast": {spell.id: spell.range for spell in spells_of(position, unit)},
        "rally": RALLYING_REACH if card.is_hero and card.command else None,
        "reappear": 2 * stats.move(position, unit) if unit.status == "hidden" else None,
    }


def _candidates(position: Position, unit: Unit) -> Iterator[c.Action]:
    id, card, field = unit.id, unit.card, position.state.field

    def typed(least: float = 0) -> dict[str, Any]:
        return {"distance": least} if position.battle.miniatures else {}

    yield from (c.Hold(unit=id), c.Move(unit=id), c.Move(unit=id, half=True), c.Rally(unit=id), c.Reappear(unit=id))
    yield from (c.Reform(unit=id, formation=formation) for formation in FORMATIONS)
    for other in position.on_table():
        pair: dict[str, Any] = {"unit": id, "target": other.id}
        if other.team != unit.team:
            yield from (c.Melee(**pair, **typed()), c.Charge(**pair, **typed(CLOSING)), c.Shoot(**pair, **typed()))
            if card.engine:
                yield c.Fire(**pair, **typed(position.tables.engine[card.engine].min_range))
        elif other.fleeing and other.id != id:
            yield c.Rally(**pair, **typed())
        yield from (c.Cast(**pair, **typed(), spell=spell.id) for spell in spells_of(position, unit))
    if card.is_hero:
        yield c.Hide(unit=id)
        yield from (c.PickLock(unit=id, lock=lock.id) for lock in field.locks)
        yield from (c.SetTrap(unit=id, kind=kind) for kind in dict.fromkeys(unit.traps))
        yield from (c.DisarmTrap(unit=id, trap=trap.id) for trap in field.traps)


def _is_legal(scenario: Scenario, position: Position, command: c.Action) -> bool:
    try:
        unit = sequence.able(position, command)
        if isinstance(command, c.Move):
            movement.require_free(position, unit, command.half)
        elif isinstance(command, attacks.Attack):
            attacks.aim(position, unit, command)
        else:
            play = Play(scenario, position.tables, position.state, Branching())
            sequence.ACTIONS[type(command)](play, unit, command)
    except Refusal:
        return False
    return True
