"""Whose turn it is, and how a round and a battle end (M7)."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tabletop import attacks, flight, movement, subterfuge
from app.tabletop import commands as c
from app.tabletop.aftermath import end_battle
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.state import Turn, Unit

_QUIET_ROUNDS = 10
_DAY = 24 * 60


def _hold(play: Play, unit: Unit, command: c.Hold) -> None:
    play.tell("held", unit=unit.id)


ACTIONS: Mapping[type[c.Action], Callable[[Play, Unit, Any], None]] = {
    c.Hold: _hold,
    c.Move: movement.move,
    c.Reform: movement.reform,
    **dict.fromkeys((c.Melee, c.Charge, c.Shoot, c.Fire, c.Cast), attacks.attack),
    c.Rally: flight.rally,
    c.Hide: subterfuge.hide,
    c.Reappear: subterfuge.reappear,
    c.PickLock: subterfuge.pick_lock,
    c.SetTrap: subterfuge.set_trap,
    c.DisarmTrap: subterfuge.disarm_trap,
}


def actors(position: Position) -> list[Unit]:
    """Those that may act now."""
    battle = position.state.battle
    if not battle or not battle.turn or battle.question:
        return []
    return [unit for unit in position.yet_to_act(battle.turn.team) if battle.turn.unit in (None, unit.id)]


def able(position: Position, command: c.Action) -> Unit:
    """The unit, if its state allows such an action. Whose turn it is makes no difference here."""
    position.require("M7", "fighting")
    unit = position.unit(command.unit)
    if unit.status == "hidden":
        if not isinstance(command, c.Reappear):
            raise Refusal("M20", _("A hidden hero can only reappear."))
        return unit
    own_rally = isinstance(command, c.Rally) and command.target in (None, unit.id)
    if position.standing(unit.id).fleeing and not own_rally:
        raise Refusal("M19", _("“{unit}” is fleeing, and can only try to rally.", unit=unit.name))
    return unit


def require_no_question(position: Position) -> None:
    if position.state.battle and (question := position.battle.question):
        raise Refusal(question.strike.rule, _("A question must be answered first."))


def act(play: Play, command: c.Action) -> None:
    unit = able(play, command)
    if unit.returns and unit.returns > play.battle.round:
        raise Refusal("M20", _("He stays hidden until round {round}.", round=unit.returns))
    if unit.acted:
        raise Refusal("M7", _("“{unit}” has already acted in this round.", unit=unit.name))
    if all(each.id != unit.id for each in actors(play)):
        raise Refusal("M7", _("It is not the turn of “{unit}”.", unit=unit.name))
    ACTIONS[type(command)](play, unit, command)
    if not play.battle.question and not (isinstance(command, c.Move) and command.half):
        end_turn(play, unit.id)


def end_turn(play: Play, id: str) -> None:
    unit = play.change_unit(id, acted=True)
    if unit.card.leader:
        play.change_unit(unit.card.leader, acted=True)
    play.change_battle(turn=Turn(play.battle.enemy_of(unit.team)))


def settle(play: Play) -> None:
    """After every command: ends the battle or the round if it is over, and finds who acts next."""
    if play.state.phase != "fighting" or play.battle.question:
        return
    standing = [team for team in play.battle.teams if any(map(_holds_the_field, play.army(team)))]
    if len(standing) < 2:
        end_battle(play, next(iter(standing), None), "rout")
        return
    turn = play.battle.turn
    if turn and turn.unit and (not actors(play) or play.unit(turn.unit).fleeing):
        end_turn(play, turn.unit)
    while play.state.phase == "fighting" and not actors(play):
        turn = play.battle.turn
        if turn and play.yet_to_act(other := play.battle.enemy_of(turn.team)):
            play.change_battle(turn=Turn(other))
        elif play.battle.round - play.battle.last_loss >= _QUIET_ROUNDS:
            end_battle(play, None, "stalemate")
        else:
            _begin_round(play)


def _holds_the_field(unit: Unit) -> bool:
    return unit.status in ("on_table", "hidden") and not unit.fleeing


def initiative(play: Play) -> dict[str, int]:
    """One roll for who goes first in the coming round."""
    return {team: play.d10("initiative", "M7", str(play.battle.round + 1), team) for team in play.battle.teams}


def is_last_to_act(position: Position, id: str | None) -> bool:
    return all(unit.id == id for team in position.battle.teams for unit in position.yet_to_act(team))


def _begin_round(play: Play) -> None:
    battle = play.battle
    round, minutes = battle.round + 1, battle.minutes + (play.state.settings.round_minutes if battle.round else 0)
    units = {
        id: replace(unit, acted=False, unsteady=False, charms=tuple(it for it in unit.charms if it.until >= round))
        for id, unit in play.state.units.items()
    }
    rolls: list[dict[str, int]] = []
    while not rolls or len(set(rolls[-1].values())) == 1:
        rolls.append(initiative(play))
    first = max(battle.teams, key=rolls[-1].__getitem__)
    play.change(units=units, battle=replace(battle, round=round, minutes=minutes % _DAY, turn=Turn(first)))
    play.tell("round_began", round=round, time=play.battle.time, rolls=rolls, first=first, rule="M7")
