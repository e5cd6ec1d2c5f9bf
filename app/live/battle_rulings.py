"""The moderator's word at a table: on a unit, a fight, a clash or the whole battle (T28)."""

from dataclasses import replace
from typing import Any

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.live import battles
from app.live import ruling_commands as commands
from app.live.commands import RecordResult
from app.live.play import Play
from app.strategic import aftermath
from app.strategic.decide import settle
from app.strategic.state import SIDES
from app.tactical import overruling
from app.tactical.battle import Battle
from app.tactical.commands import SetUnit
from app.tactical.fight import Verdict
from app.tactical.permission import check_not_over, check_open
from app.tactical.reckoning import Clash
from app.tactical.view import witnesses


def set_unit(play: Play, command: SetUnit) -> None:
    table = play.table(command.battle)
    check_open(table)
    unit = table.unit(command.unit)
    ruled = command.model_dump(include={"cell", "health"}, exclude_none=True)
    play.tell(
        "ruling",
        secret_to=witnesses(table, unit.side) if command.cell else None,
        kind="piece",
        computed={name: getattr(unit, name) for name in ruled},
        ruled=ruled,
        reason=command.reason,
        battle=command.battle,
        pieces=_pieces(table, unit.id),
    )
    battles.at_table(play, command)


def break_off(play: Play, command: commands.BreakOff) -> None:
    table = play.table(command.battle)
    check_open(table)
    fight = overruling.fight_of(table, play.rulebook.tables, command.attacker)
    subject = {"battle": command.battle, "pieces": _pieces(table, fight.attacker, fight.defender)}
    play.map.overrule("fight", command.reason, {"fighting": True}, {"fighting": False}, **subject)
    play.put_table(command.battle, overruling.break_off(table, fight), [])


def amend_clash(play: Play, command: commands.AmendClash) -> None:
    table, rules = play.table(command.battle), play.rulebook.tables
    if table.status == "over":
        raise Refusal("T28", _("The battle is over. Undo its end at the table, then rule the coming clash."))
    clash = overruling.clash_of(table, rules, overruling.past_clashes(table), command.attacker)
    verdict = _pronounce(play, "clash", command, clash)
    play.put_table(command.battle, *overruling.amend_clash(table, rules, clash, verdict))


def rule_clash(play: Play, command: commands.RuleClash) -> None:
    table, rules = play.table(command.battle), play.rulebook.tables
    check_open(table)
    clash = overruling.clash_of(table, rules, overruling.coming_clashes(table, rules), command.attacker)
    play.put_table(command.battle, overruling.rule_clash(table, _pronounce(play, "coming_clash", command, clash)), [])


def end_battle(play: Play, command: commands.EndBattle) -> None:
    table = play.table(command.battle)
    check_not_over(table)
    subject = {"battle": command.battle, "sides": {side: list(table.teams(side)) for side in SIDES}}
    play.map.overrule("battle", command.reason, {"result": "open"}, {"result": command.winner or "off"}, **subject)
    if command.winner:
        battles.record_result(play, RecordResult(battle=command.battle, winner=command.winner))
    else:
        call_off(play, command.battle)
        settle(play.map)


def call_off(play: Play, battle: str) -> None:
    """Wounds stay, and the table is gone."""
    armies = map(play.map.army, play.map.engagement(battle).armies)
    health = {id: left for army in armies for id, left in battles.health_of(play.state, army).items()}
    aftermath.call_off(play.map, battle, health)
    play.state = replace(play.state, tables={id: each for id, each in play.state.tables.items() if id != battle})


def _pronounce(play: Play, kind: str, command: commands.LossesRuling, clash: Clash) -> Verdict:
    attacker, defender = clash.attacker, clash.defender
    computed, ruled = [attacker.loss, defender.loss], [command.attacker_loss, command.defender_loss]
    subject = {"battle": command.battle, "pieces": _pieces(play.table(command.battle), attacker.unit, defender.unit)}
    play.map.overrule(kind, command.reason, {"losses": computed}, {"losses": ruled}, **subject)
    return Verdict(attacker=attacker.unit, defender=defender.unit, attacker_loss=ruled[0], defender_loss=ruled[1])


def _pieces(table: Battle, *ids: str) -> list[dict[str, Any]]:
    """Enough to name the units when the table is long gone."""
    return [
        {"id": unit.id, "team": unit.team, "type": unit.type, "number": table.roster(unit.side).index(unit) + 1}
        for unit in map(table.unit, ids)
    ]
