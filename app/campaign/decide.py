"""Each command and its rule."""

from collections.abc import Callable, Mapping
from typing import Any

from app.campaign import aftermath, answers, counters, engines, orders, phases, preparation, rulings
from app.campaign import commands as c
from app.campaign import ruling_commands as r
from app.campaign.play import Play
from app.kernel.errors import Refusal
from app.kernel.inputs import Command
from app.kernel.text import _


def _show_battle(play: Play, command: c.ShowBattle) -> None:
    battle = play.put_battle(play.battle(command.battle), shown=command.shown)
    play.tell("battle_shown", battle.teams, battle=battle.id, hex=battle.hex, shown=command.shown)


RULES: Mapping[type[Command], Callable[[Play, Any], None]] = {
    c.StartRound: phases.start_round,
    c.EndPhase: phases.end_phase,
    c.FinishGame: phases.finish_game,
    c.Ready: phases.ready,
    c.RaiseForce: preparation.raise_force,
    c.Buy: preparation.buy,
    c.BuyTrains: preparation.buy_trains,
    c.Split: preparation.split,
    c.Merge: preparation.merge,
    c.LeaveTrains: preparation.move_trains,
    c.TakeTrains: preparation.move_trains,
    c.ConvertTrain: engines.convert_train,
    c.GiveOrder: orders.give_order,
    c.CancelOrder: orders.cancel_order,
    c.Answer: answers.answer,
    c.TakeProposals: answers.take_proposals,
    c.ShowBattle: _show_battle,
    c.TableTurn: counters.table_turn,
    c.TakeBackTableTurn: counters.take_back,
    c.RecordResult: aftermath.record_result,
    r.AddForce: rulings.add_force,
    r.SetForce: rulings.set_force,
    r.SetSettlement: rulings.set_settlement,
    r.SetMoney: rulings.set_money,
    r.SetDue: rulings.set_due,
    r.SetLoss: rulings.set_loss,
    r.SetRoles: rulings.set_roles,
    r.SetSquare: rulings.set_square,
    r.CallOffBattle: rulings.call_off_battle,
    r.SetRelation: rulings.set_relation,
    r.ChangeSettings: rulings.change_settings,
}


def decide(play: Play, command: Command) -> None:
    if play.state.finished:
        raise Refusal(None, _("The game is finished."))
    RULES[type(command)](play, command)
    phases.settle(play)
