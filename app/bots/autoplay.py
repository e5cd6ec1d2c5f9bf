"""Bots in every seat, the moderator's included: what happens next in a game that plays itself."""

import json
from collections.abc import Collection, Sequence
from functools import lru_cache

from app.bots.duel import duel
from app.bots.strategic import Strategist
from app.bots.tactical import has_the_step, orders
from app.kernel.dice import Dice
from app.kernel.inputs import Command, read
from app.live.commands import OpenBattle, RecordResult, RollAmbush
from app.live.editions import Editions
from app.live.play import Rulebook
from app.live.scenario import Scenario
from app.live.state import LiveState
from app.strategic.ambush import ambushing_sides
from app.strategic.commands import FinishGame, StartRound
from app.strategic.position import Position
from app.strategic.rounds import between_rounds
from app.tactical.battle import Battle, Rules
from app.tactical.generator import generate_board
from app.tactical.muster import open_battle
from app.tactical.side import SIDES


def next_commands(
    rulebook: Rulebook, state: LiveState, dice: Dice, rounds: int, staged: int | None = None, held: Collection[str] = ()
) -> Sequence[Command]:
    """To be given in order. None at all if the game is over, or waits for a person.

    Battles are fought one at a time, the largest first. After `staged` of them in a round, the others are settled out
    of sight. Those that are `held` are left alone.
    """
    position = Position(rulebook.world, state.map)
    if state.map.finished:
        return []
    if command := Strategist(position, rulebook.tables, dice).command():
        return [command]
    if between_rounds(state.map):
        return [StartRound() if state.map.round < rounds else FinishGame()]
    left = {
        id: table
        for id, table in state.tables.items()
        if not table.winner and id not in held and not state.seating(id).matchboxes
    }
    if not left:
        return []
    id = max(left, key=lambda id: (left[id].is_open, min(len(left[id].roster(side)) for side in SIDES)))
    if left[id].is_open:
        return _at_the_table(left[id], rulebook.tables, id)
    if staged is not None and sum(bool(table.winner) for table in state.tables.values()) >= staged:
        return [_settled(left[id], rulebook.tables, id, dice.at(state.map.round, id))]
    return [RollAmbush(battle=id) if ambushing_sides(position, position.engagement(id)) else OpenBattle(battle=id)]


def next_commands_in(
    scenario: str, state: LiveState, dice: Dice, rounds: int, staged: int, held: Collection[str]
) -> Sequence[Command]:
    """For another process, which is sent the scenario as JSON text and draws up its world only once."""
    return next_commands(_editions(scenario).rulebook(state), state, dice, rounds, staged, held)


@lru_cache(maxsize=2)
def _editions(scenario: str) -> Editions:
    return Editions(read(Scenario, json.loads(scenario)))


def _at_the_table(table: Battle, rules: Rules, id: str) -> Sequence[Command]:
    return orders(table, rules, id, next(side for side in SIDES if has_the_step(table, side)))


def _settled(table: Battle, rules: Rules, id: str, dice: Dice) -> RecordResult:
    opened, _events = open_battle(table, rules, generate_board("plain", dice), dice, None)
    fought = duel(opened, rules)
    assert fought.winner is not None
    return RecordResult(battle=id, winner=fought.winner, health={id: unit.health for id, unit in fought.units.items()})
