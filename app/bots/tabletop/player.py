"""What the bot orders next. It sees only what its team may see."""

import math
from collections.abc import Iterator

from app.bots.tabletop.marching import advance
from app.kernel.errors import Refusal
from app.kernel.inputs import Command
from app.tabletop import attacks, stats
from app.tabletop import commands as c
from app.tabletop.blows import capped
from app.tabletop.card import cost
from app.tabletop.chance import Occasion, Trial, pass_chance
from app.tabletop.geometry import bearing, shifted
from app.tabletop.play import Play
from app.tabletop.position import Position
from app.tabletop.reckoning import Blow
from app.tabletop.spells import spells_of
from app.tabletop.state import Question, Unit
from app.tabletop.view import View

_LEAST_BLOW = 0.01
"""A melee that kills nobody on a middling die still holds the enemy, and may kill on a better one."""
_CHARMS = {"bless": 3, "ward": 3, "curse": -3, "fear": -6, "heal": 0}
"""Points' worth to the side of the unit that they fall on."""


class _Middling:
    """Dice that fall as they most often do."""

    def d10(self, occasion: Occasion) -> int:
        return 1 if occasion.purpose == "aim" else 6

    def test(self, occasion: Occasion, stat: float, modifier: int) -> Trial:
        return Trial(pass_chance(stat - modifier) >= 0.5)


def order(view: View) -> Command:
    position = view.position
    if question := position.battle.question:
        return _answer(position, question)
    units = [position.unit(id) for id in view.actors]
    for unit in sorted(units, key=lambda unit: not position.contacts(unit)):
        if unit.status == "on_table" and not unit.fleeing and (attack := _best_attack(view, unit)):
            return attack
    return _manoeuvre(view, units[0])


def _answer(position: Position, question: Question) -> Command:
    """The enemy's men fall first, and then its own cheapest."""
    left, losses = question.strike.dead, {}
    for blow in sorted(
        question.strike.blows, key=lambda blow: -_worth(position, question.team, blow) / (blow.kills or 1)
    ):
        losses[blow.unit] = min(left, blow.kills)
        left -= losses[blow.unit]
    return c.ShareLosses(losses=losses)


def _best_attack(view: View, unit: Unit) -> Command | None:
    position, best, most = view.position, None, 0.0
    for command in _attacks(position, unit):
        try:
            aim = attacks.aim(position, unit, command)
        except Refusal:
            continue
        strike = capped(aim.roll(Play(view.scenario, position.tables, position.state, _Middling())))
        worth = sum(_worth(position, unit.team, blow) for blow in strike.blows)
        worth += _LEAST_BLOW if isinstance(command, c.Fight) and not unit.card.is_hero else 0
        if worth > most:
            best, most = command, worth
    return best


def _attacks(position: Position, unit: Unit) -> Iterator[attacks.Attack]:
    id, place, reach = unit.id, unit.footprint, max(3, stats.move(position, unit))
    for other in position.on_table():
        yield from (c.Cast(unit=id, spell=spell.id, target=other.id) for spell in spells_of(position, unit))
        if other.team == unit.team:
            continue
        if stats.shoots(position, unit):
            yield c.Shoot(unit=id, target=other.id)
        if unit.card.engine:
            yield c.Fire(unit=id, target=other.id)
        near = math.dist(place.at, other.footprint.at) <= place.radius + other.footprint.radius + reach
        if near or other.id in position.contacts(unit):
            yield from (c.Charge(unit=id, target=other.id), c.Melee(unit=id, target=other.id))


def _worth(position: Position, team: str, blow: Blow) -> float:
    unit = position.unit(blow.unit)
    gain = _CHARMS.get(blow.effect, -blow.kills * cost(unit.card, position.tables) / unit.card.hits)
    return (gain if unit.team == team else -gain) * (0.25 if unit.fleeing else 1)


def _manoeuvre(view: View, unit: Unit) -> Command:
    position = view.position
    if unit.status == "hidden":
        return _reappearance(view, unit)
    if unit.fleeing:
        return c.Rally(unit=unit.id)
    if unit.card.is_hero:
        wanted = (c.Rally, c.DisarmTrap, c.PickLock, *((c.Hide, c.SetTrap) if position.battle.round % 3 == 1 else ()))
        for deed in view.options(unit.id):
            if type(deed) in wanted:
                return deed
    if unit.formation != unit.card.formation:
        return c.Reform(unit=unit.id, formation=unit.card.formation)
    return advance(position, unit) or c.Hold(unit=unit.id)


def _reappearance(view: View, hero: Unit) -> Command:
    at, forward = hero.footprint.at, view.position.battle.forward(hero.team)
    enemy = next(iter(view.position.enemies(hero)), None)
    to = shifted(at, bearing(at, enemy.footprint.at) if enemy else forward, stats.move(view.position, hero))
    if view.state.field.holds(to) and not view.preview(command := c.Reappear(unit=hero.id, to=to))["refusal"]:
        return command
    return c.Reappear(unit=hero.id)
