"""What only heroes do: stealth (M20), locks (M21) and traps (M22)."""

import math
from dataclasses import replace

from app.kernel.errors import Refusal, known
from app.kernel.text import _
from app.tabletop import commands as c
from app.tabletop import stats, traps
from app.tabletop.field import MOST_TRAPS, Trap
from app.tabletop.geometry import Point, crossings, distance_to, tape
from app.tabletop.ground import area_at
from app.tabletop.melee import require_within
from app.tabletop.play import Play
from app.tabletop.position import Position, free_id
from app.tabletop.reckoning import Term, plus
from app.tabletop.state import Unit

ARMS_REACH = 2
_COVER = {"open": -5, "some": 0, "large_object": 5}
_ROUNDS_HIDDEN = 2


def cover_of(position: Position, hero: Unit) -> c.Cover:
    field, at = position.state.field, hero.at
    if not at:
        return "open"
    watchers = sorted((enemy.footprint.at for enemy in position.enemies(hero)), key=lambda each: math.dist(at, each))
    for area in field.areas:
        beside = area.terrain in ("rock", "building") and distance_to(area.points, at) <= ARMS_REACH
        if beside and watchers and any(crossings(at, watchers[0], area.points)):
            return "large_object"
    under = area_at(field, at)
    return "some" if under and under.terrain == "forest" else "open"


def hide(play: Play, hero: Unit, command: c.Hide) -> None:
    cover = command.cover or cover_of(play, hero)
    terms = plus(cover, "M20", _COVER[cover]) + plus("wounded", "M20", -2 if hero.hits < hero.card.hits else 0)
    if _test(play, hero, "stealth", "M20", *terms):
        returns = play.battle.round + _ROUNDS_HIDDEN
        play.change_unit(hero.id, status="hidden", returns=returns)
        play.part(hero.id)
        play.tell("hid", unit=hero.id, returns=returns, rule="M20")
        play.keep_secret(hero.team)
        play.tell("hero_vanished", team=hero.team, rule="M20")


def reappear(play: Play, hero: Unit, command: c.Reappear) -> None:
    if hero.status != "hidden":
        raise Refusal("M20", _("“{unit}” is not hidden.", unit=hero.name))
    if command.to and hero.at:
        require_within("M20", tape(math.dist(hero.at, command.to)), 2 * stats.move(play, hero))
        hero = replace(hero, at=command.to)
        if refusal := play.obstacle(hero):
            raise refusal
    play.put(replace(hero, status="on_table", returns=None))
    play.tell("hero_reappeared", unit=hero.id, at=hero.at and list(hero.at), rule="M20")


def pick_lock(play: Play, hero: Unit, command: c.PickLock) -> None:
    locks = {lock.id: lock for lock in play.state.field.locks}
    lock = known(locks, command.lock, _("There is no lock “{id}”.", id=command.lock))
    if lock.status != "locked":
        raise Refusal("M21", _("The lock is already open.") if lock.status == "open" else _("The lock is jammed."))
    _reach(play, hero, lock.at, ARMS_REACH, "M21")
    die = None if _test(play, hero, "locks", "M21") else play.d10("jam", "M21", hero.id)
    status = "open" if die is None else "jammed" if die == 10 else "locked"
    play.change_field(locks=tuple((locks | {lock.id: lock.model_copy(update={"status": status})}).values()))
    play.tell("lock_tried", unit=hero.id, lock=lock.id, status=status, die=die, rule="M21")


def set_trap(play: Play, hero: Unit, command: c.SetTrap) -> None:
    if command.kind not in hero.traps:
        raise Refusal("M22", _("“{unit}” carries no such trap.", unit=hero.name))
    laid, left = play.state.field.traps, list(hero.traps)
    if len(laid) >= MOST_TRAPS:
        raise Refusal("M22", _("The table has no room for more traps."))
    left.remove(command.kind)
    play.change_unit(hero.id, traps=tuple(left))
    if not _test(play, hero, "traps", "M22"):
        play.tell("trap_spoilt", unit=hero.id, kind=command.kind, rule="M22")
        return
    id = free_id("trap", {trap.id for trap in laid})
    at = hero.at and (max(0.0, hero.at[0]), max(0.0, hero.at[1]))
    play.change_field(traps=(*laid, Trap(id=id, kind=command.kind, at=at, team=hero.team, by=hero.id)))
    play.tell("trap_set", unit=hero.id, trap=id, kind=command.kind, rule="M22")


def disarm_trap(play: Play, hero: Unit, command: c.DisarmTrap) -> None:
    trap = traps.trap_of(play, command.trap)
    _reach(play, hero, trap.at, ARMS_REACH + play.tables.trap[trap.kind].radius, "M22")
    if _test(play, hero, "traps", "M22"):
        traps.remove(play, trap)
        play.tell("trap_disarmed", unit=hero.id, trap=trap.id, kind=trap.kind, rule="M22")
    else:
        traps.spring(play, trap, hero.id)


def _reach(position: Position, hero: Unit, at: Point | None, most: int, rule: str) -> None:
    if hero.at and at:
        require_within(rule, position.distance(hero, at), most)


def _test(play: Play, hero: Unit, skill: c.TestName, rule: str, *modifiers: Term) -> bool:
    if not (level := hero.card.skills.get(skill)):
        raise Refusal(rule, _("“{unit}” lacks the skill for that.", unit=hero.name))
    return play.test(skill, rule, hero, [Term(skill, "M2", "+", level), *modifiers, *stats.half_move(play, hero)])
