"""What every attack shares: the look-up, the defender's choice (M13), and what a blow does when it lands."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pydantic_core import to_jsonable_python

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.tabletop import stats
from app.tabletop.commands import ShareLosses
from app.tabletop.losses import lives, put_to_flight, suffer, takes_command_tests
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.reckoning import Blow, Strike, Term, plus, worked_out
from app.tabletop.state import Charm, Question, Unit


def reckon(
    position: Position, target: Unit, attack: Sequence[Term], die: int, rule: str, melee_table: str | None = None
) -> Blow:
    """On the missile table, unless a weapon's is named. This is the one place where a total is rounded."""
    defence = stats.defence(position, target, melee=melee_table is not None)
    terms = (*attack, *plus("defence", rule, -worked_out(defence)), *plus("d10", rule, die))
    total, tables = math.floor(worked_out(terms)), position.tables
    look_up = tables.missile_kills(total) if melee_table is None else tables.melee_kills(melee_table, total)
    kills = min(look_up, lives(position, target))
    return Blow(unit=target.id, terms=terms, defence=tuple(defence), total=total, look_up=look_up, kills=kills)


def needs_sharing(strike: Strike) -> bool:
    kills = [blow.kills for blow in strike.blows if blow.kills]
    return len(kills) > 1 and sum(kills) > strike.dead


def capped(strike: Strike) -> Strike:
    """No unit can lose more than fall in all."""
    return _with_kills(strike, {blow.unit: min(blow.kills, strike.dead) for blow in strike.blows})


def deliver(play: Play, strike: Strike) -> None:
    strike = _as_ruled(play, capped(strike))
    play.tell("attacked", **to_jsonable_python(strike), dead=strike.dead)
    if strike.unit and needs_sharing(strike):
        team = play.battle.enemy_of(play.unit(strike.unit).team)
        play.change_battle(question=Question(kind="share_losses", team=team, strike=strike))
        play.tell("asked", kind="share_losses", team=team, dead=strike.dead, rule="M13")
        return
    for blow in strike.blows:
        land(play, strike, blow)


def answered(play: Play, kind: str, rule: str) -> Question:
    play.require(rule, "fighting")
    question = play.battle.question
    if not question or question.kind != kind:
        raise Refusal(rule, _("Nobody has been asked that."))
    play.change_battle(question=None)
    return question


def share_losses(play: Play, command: ShareLosses) -> None:
    question = answered(play, command.type, "M13")
    most, dead = {blow.unit: blow.kills for blow in question.strike.blows}, question.strike.dead
    for id, lost in command.losses.items():
        if id not in most:
            raise Malformed(_("The attack did not strike “{id}”.", id=id))
        if lost > most[id]:
            raise Refusal("M13", _("“{unit}” can lose at most {most}.", unit=play.unit(id).name, most=most[id]))
    if (shared := sum(command.losses.values())) != dead:
        raise Refusal("M13", _("The dead must add up to {dead}, not {shared}.", dead=dead, shared=shared))
    losses = dict.fromkeys(most, 0) | command.losses
    play.tell("losses_shared", team=question.team, losses=losses, rule="M13")
    strike = _as_ruled(play, _with_kills(question.strike, losses))
    for blow in strike.blows:
        land(play, strike, blow)


def land(play: Play, strike: Strike, blow: Blow) -> None:
    unit = play.unit(blow.unit)
    if blow.effect == "fear":
        if takes_command_tests(unit) and not play.test("nerve", "M16", unit, stats.command(play, unit), strike.unit):
            put_to_flight(play, unit.id, "M16")
    elif blow.effect == "heal":
        hero = play.leader(unit)
        if hero.card.is_hero:
            hits = min(hero.card.hits, hero.hits + blow.strength)
            play.change_unit(hero.id, hits=hits)
            play.tell("healed", unit=hero.id, hits=hits, rule="M16")
    elif blow.effect != "damage":
        play.change_unit(unit.id, charms=(*unit.charms, Charm(blow.effect, blow.strength, play.battle.round + 1)))
    suffer(play, unit.id, blow.kills, strike.unit)
    if blow.riding:
        keep_seat(play, unit.id, strike.unit)


def keep_seat(play: Play, id: str, cause: str | None = None, modifier: int = 0) -> None:
    """M17."""
    unit = play.unit(id)
    if not unit.card.mount or not unit.hits:
        return
    if not play.test("riding", "M17", unit, stats.stat(play, unit, "general"), cause, modifier):
        play.change_unit(id, unsteady=True)


def _with_kills(strike: Strike, kills: Mapping[str, int]) -> Strike:
    return replace(strike, blows=tuple(replace(blow, kills=kills.get(blow.unit, blow.kills)) for blow in strike.blows))


def _as_ruled(play: Play, strike: Strike) -> Strike:
    """Ruled losses are not capped, and leave the defender nothing to decide."""
    if not play.verdict or not play.verdict.losses:
        return strike
    computed = {blow.unit: blow.kills for blow in strike.blows}
    ruled = {id: min(n, lives(play, play.unit(id))) for id, n in play.verdict.losses.items() if id in computed}
    if not ruled:
        return strike
    if not ruled.items() <= computed.items():
        play.overrule("losses", play.verdict.reason, computed, ruled, unit=strike.unit)
    return replace(_with_kills(strike, ruled), cap=None)
