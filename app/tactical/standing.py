"""Standing answers: responses that a commander gives in advance, to spare the wait (T15, T23, T24)."""

from collections.abc import Mapping, Sequence
from typing import Literal

from app.tactical.battle import Battle, Rules
from app.tactical.cell import Cell, distance, rank_of
from app.tactical.change import Change, then
from app.tactical.counter_charge import charge_to_answer, counter_charge
from app.tactical.evasion import evade, evasions
from app.tactical.permission import allows
from app.tactical.shooting import shoot, shots
from app.tactical.side import BACK_ROW, enemy_of
from app.tactical.turn import can_respond, end_step
from app.tactical.unit import Unit

Answer = Literal["counter_charge", "evade", "volley", "never_ask"]


def give_standing_answers(battle: Battle, rules: Rules, answers: Mapping[str, Sequence[Answer]]) -> Change:
    """For a response that has just begun. It ends at once if that leaves nobody to ask. `answers` are by team."""
    side, events = battle.current_turn.acting, []
    for unit in battle.roster(side, "on_board"):
        battle, answered = _answer(battle, rules, unit, answers.get(unit.team, ()))
        events += answered
        if battle.status == "over":
            return battle, events
    to_ask = (unit for unit in battle.roster(side, "on_board") if "never_ask" not in answers.get(unit.team, ()))
    if any(can_respond(battle, rules, unit) for unit in to_ask):
        return battle, events
    return then((battle, events), rules, end_step)


def _answer(battle: Battle, rules: Rules, unit: Unit, answers: Sequence[Answer]) -> Change:
    if "counter_charge" in answers and allows(charge_to_answer, battle, rules, unit):
        return counter_charge(battle, rules, unit)
    if "evade" in answers and (cells := evasions(battle, rules, unit)):
        return evade(battle, rules, unit, max(cells, key=lambda cell: _safety(battle, unit, cell)))
    if "volley" in answers and (volleys := shots(battle, rules, unit)):
        weakest = min(volleys, key=lambda volley: battle.units[volley.target].health - volley.damage)
        return shoot(battle, rules, unit, battle.units[weakest.target])
    return battle, []


def _safety(battle: Battle, unit: Unit, cell: Cell) -> tuple[int, int]:
    """Far from the nearest enemy, and then near its own back row."""
    enemies = battle.roster(enemy_of(unit.side), "on_board")
    return min(distance(cell, enemy.position) for enemy in enemies), -abs(rank_of(cell) - BACK_ROW[unit.side])
