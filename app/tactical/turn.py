"""Orders, response, resolution, and then the other side's turn (T8)."""

from dataclasses import replace

from app.kernel.clock import Clock
from app.kernel.events import event
from app.tactical.advance import advances
from app.tactical.battle import Battle, Rules, Turn
from app.tactical.change import Change, then
from app.tactical.contact import attack_where_they_stand
from app.tactical.counter_charge import charge_to_answer
from app.tactical.ending import check_end, end_at_the_cap, lose
from app.tactical.evasion import evasions
from app.tactical.permission import allows, check_fighting
from app.tactical.resolution import resolve
from app.tactical.shooting import shots
from app.tactical.side import Side, enemy_of
from app.tactical.unit import Unit


def begin_round(battle: Battle, rules: Rules) -> Change:
    return _begin_turn(replace(battle, round=battle.round + 1), rules, _first_side(battle))


def end_step(battle: Battle, rules: Rules) -> Change:
    check_fighting(battle)
    if battle.current_turn.step == "orders":
        return then(attack_where_they_stand(battle, rules), rules, _offer_response)
    return _end_turn(battle, rules)


def _first_side(battle: Battle) -> Side:
    return battle.ambusher or "attacker"  # T8, T26


def _begin_turn(battle: Battle, rules: Rules, side: Side) -> Change:
    battle = battle.with_units(*(unit.at_start_of_turn(side) for unit in battle.units.values()))
    battle = replace(battle, turn=Turn(side=side), clock=Clock.of(rules.settings.tactical_seconds))
    return battle, [event("orders_began", side=side, round=battle.round)]


def _offer_response(battle: Battle, rules: Rules) -> Change:
    turn = replace(battle.current_turn, step="response")
    offered = replace(battle, turn=turn, clock=Clock.of(rules.settings.response_seconds))
    if turn.openers and any(can_respond(offered, rules, unit) for unit in battle.roster(turn.acting, "on_board")):
        return offered, [event("response_began", side=turn.acting, round=battle.round)]
    return _end_turn(battle, rules)


def can_respond(battle: Battle, rules: Rules, unit: Unit) -> bool:
    return allows(charge_to_answer, battle, rules, unit) or any(
        responses(battle, rules, unit) for responses in (shots, evasions, advances)
    )


def _end_turn(battle: Battle, rules: Rules) -> Change:
    return then(resolve(battle, rules), rules, check_end, _pass_turn)


def _pass_turn(battle: Battle, rules: Rules) -> Change:
    side = battle.current_turn.side
    if not battle.roster(side, "on_board"):
        return lose(battle, side, "empty_board")
    if side == _first_side(battle):
        return _begin_turn(battle, rules, enemy_of(side))
    if battle.round_cap and battle.round >= battle.round_cap:
        return end_at_the_cap(battle)
    if battle.round - battle.last_blood >= rules.settings.stalemate_rounds:
        return lose(battle, "attacker", "stalemate")
    return begin_round(battle, rules)
