"""Every command with its rule."""

from collections.abc import Callable, Mapping
from typing import Any

from app.kernel.errors import Malformed, Refusal
from app.kernel.inputs import Command
from app.kernel.text import _
from app.tabletop import aftermath, blows, deployment, editing, muster, recruiting, rulings, sequence, spells, traps
from app.tabletop import commands as c
from app.tabletop.play import Play


def _spring_trap(play: Play, command: c.SpringTrap) -> None:
    play.require("M22", "fighting")
    traps.spring_trap(play, command)


RULES: Mapping[type[Command], Callable[[Play, Any], None]] = {
    c.PutUnit: muster.put_unit,
    c.RemoveUnit: muster.remove_unit,
    c.Recruit: recruiting.recruit,
    c.RaiseLevies: recruiting.raise_levies,
    c.NextSeason: recruiting.next_season,
    c.SetTables: editing.set_tables,
    c.ChangeSettings: editing.change_settings,
    c.SetField: editing.set_field,
    c.Draw: editing.draw,
    c.Erase: editing.erase,
    c.FinishGame: editing.finish_game,
    c.OpenBattle: deployment.open_battle,
    c.Deploy: deployment.deploy,
    c.Ready: deployment.ready,
    c.StartRound: deployment.start_round,
    **dict.fromkeys(sequence.ACTIONS, sequence.act),
    c.SpringTrap: _spring_trap,
    c.ShareLosses: blows.share_losses,
    c.NameStruck: spells.name_struck,
    c.Concede: aftermath.concede,
    c.SetUnit: rulings.set_unit,
    c.SetBattle: rulings.set_battle,
    c.EndBattle: rulings.end_battle,
    c.SetPlace: rulings.set_place,
}
_WHILE_ASKING = (c.Answer, c.Concede, c.EndBattle, c.FinishGame, c.ChangeSettings, c.SetPlace)
"""These cannot change what the open question rests on."""


def decide(play: Play, command: Command) -> None:
    if play.state.finished and not isinstance(command, c.FinishGame):
        raise Refusal(None, _("The game is finished."))
    if not isinstance(command, _WHILE_ASKING):
        sequence.require_no_question(play)
    question = play.state.battle.question if play.state.battle else None
    RULES[type(command)](play, command)
    if isinstance(command, c.Answer) and question and question.strike.unit:
        sequence.end_turn(play, question.strike.unit)
    if play.verdict:
        _require_ruling_used(play, play.verdict)
    sequence.settle(play)


def _require_ruling_used(play: Play, verdict: c.Verdict) -> None:
    """Ruled losses that fell on nobody must not be dropped in silence."""
    struck = {blow["unit"] for each in play.events if each.type == "attacked" for blow in each.facts["blows"]}
    struck |= {id for each in play.events if each.type == "losses_shared" for id in each.facts["losses"]}
    if missed := next((id for id in verdict.losses if id not in struck), None):
        raise Malformed(_("The attack did not strike “{id}”.", id=missed))
