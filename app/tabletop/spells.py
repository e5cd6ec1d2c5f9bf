"""Area and point spells (M14), siege engines, which shoot as they do (M15), and spells on a unit (M16)."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from app.kernel.errors import Refusal, known
from app.kernel.text import _
from app.tabletop import stats
from app.tabletop.blows import answered, deliver, reckon
from app.tabletop.commands import Cast, Fire, NameStruck
from app.tabletop.geometry import Point, bearing, shifted
from app.tabletop.melee import require_within
from app.tabletop.play import Play
from app.tabletop.position import Position, needed
from app.tabletop.reckoning import Blow, Strike, figure, plus, worked_out
from app.tabletop.shooting import named, ready_to_shoot, spread_out
from app.tabletop.state import Question, Unit
from app.tabletop.tables import Engine, Spell

DIRECTIONS = {3: 0, 4: 45, 6: 90, 8: 135, 10: 180, 9: 225, 7: 270, 5: 315}
"""M14's diagram, in degrees clockwise from straight away from the caster."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Bombardment:
    unit: Unit
    spell: str | None
    skill: float
    distance: float
    centre: Point | None
    radius: float
    struck: tuple[str, ...]
    """If it lands where aimed."""

    def roll(self, play: Play) -> Strike:
        unit, centre, struck = self.unit, self.centre, self.struck
        rule = "M14" if self.spell else "M15"
        strike = Strike(kind="cast" if self.spell else "fire", rule=rule, unit=unit.id, spell=self.spell, blows=())
        die = play.d10("aim", rule, unit.id)
        result = math.floor(die - self.skill)
        direction, inches = (result, play.d10("scatter", rule, unit.id)) if result in DIRECTIONS else (None, 0)
        if direction and centre and unit.at:
            centre = shifted(centre, bearing(unit.at, centre) + DIRECTIONS[direction], inches)
            struck = tuple(each.id for each in play.in_circle(centre, self.radius))
        where = {"aimed": self.centre and list(self.centre), "centre": centre and list(centre), "radius": self.radius}
        roll = {"die": die, "skill": self.skill, "result": result, "direction": direction, "inches": inches}
        play.tell("landed", kind=strike.kind, unit=unit.id, spell=self.spell, **where, **roll, rule=rule)
        if direction and not centre:
            question = Question(kind="name_struck", team=unit.team, strike=strike, direction=direction, inches=inches)
            play.change_battle(question=question)
            play.tell("asked", kind="name_struck", team=unit.team, rule=rule)
            return strike
        return _falling_on(play, strike, struck)


@dataclass(frozen=True, slots=True, kw_only=True)
class Enchantment:
    unit: Unit
    spell: str
    target: str
    distance: float

    def roll(self, play: Play) -> Strike:
        unit = self.unit
        passed = play.test("magic", "M16", unit, stats.stat(play, unit, "magic") + stats.half_move(play, unit))
        strike = Strike(kind="cast", rule="M16", unit=unit.id, spell=self.spell, blows=())
        return _falling_on(play, strike, [self.target if passed else unit.id])


def spells_of(position: Position, unit: Unit) -> list[Spell]:
    return [spell for spell in position.tables.spells if spell.list in unit.card.spell_lists]


def aim_spell(position: Position, unit: Unit, command: Cast) -> Bombardment | Enchantment:
    spell = known(position.tables.spell, command.spell, _("There is no spell “{id}”.", id=command.spell))
    if spell.list not in unit.card.spell_lists:
        raise Refusal("M14" if spell.kind == "area" else "M16", _("“{unit}” does not know that spell.", unit=unit.name))
    if spell.kind == "area":
        return _aim(position, unit, command, spell, worked_out(stats.stat(position, unit, "magic")))
    target = position.standing(needed(command.target, "target"))
    distance = 0 if target.id == unit.id else position.distance(unit, target, command.distance)
    require_within("M16", distance, spell.range)
    return Enchantment(unit=unit, spell=spell.id, target=target.id, distance=distance)


def aim_engine(position: Position, unit: Unit, command: Fire) -> Bombardment:
    if not unit.card.engine:
        raise Refusal("M15", _("“{unit}” has no engine.", unit=unit.name))
    engine = position.tables.engine[unit.card.engine]
    if unit.men < engine.crew:
        raise Refusal("M15", _("The engine needs a crew of {crew}.", crew=engine.crew))
    shot = _aim(position, unit, command, engine, ready_to_shoot(position, unit))
    if shot.distance < engine.min_range:
        text = _("The engine cannot shoot nearer than {least} inches.", least=figure(engine.min_range))
        raise Refusal("M15", text)
    return shot


def name_struck(play: Play, command: NameStruck) -> None:
    strike = answered(play, command.type, "M14").strike
    deliver(play, _falling_on(play, strike, named(play, command.struck)))


def _aim(position: Position, unit: Unit, command: Cast | Fire, source: Spell | Engine, skill: float) -> Bombardment:
    spell = source.id if isinstance(source, Spell) else None
    target = position.standing(command.target) if command.target else None
    centre = None if position.battle.miniatures else command.at or (target.at if target else None)
    distance = position.distance(unit, centre, command.distance)
    require_within("M14" if spell else "M15", distance, source.range)
    if centre:
        struck = tuple(each.id for each in position.in_circle(centre, source.radius))
    else:
        struck = named(position, (*([target.id] if target else []), *command.struck))
    return Bombardment(
        unit=unit, spell=spell, skill=skill, distance=distance, centre=centre, radius=source.radius, struck=struck
    )


def _falling_on(play: Play, strike: Strike, ids: Sequence[str]) -> Strike:
    assert strike.unit is not None
    unit, rule, struck = play.unit(strike.unit), strike.rule, [play.unit(id) for id in ids]
    # M9 halves either the attack value or the stat tested, and M16 has a test.
    half = [] if rule == "M16" else stats.half_move(play, unit)
    spell = play.tables.spell[strike.spell] if strike.spell else None
    if spell and spell.effect != "damage":
        strength = math.floor(worked_out(plus("spell", rule, spell.attack) + half))
        blows = [Blow(unit=each.id, effect=spell.effect, strength=strength) for each in struck]
    else:
        die = play.d10("attack", rule, unit.id) if struck else 0
        if spell:
            blows = [reckon(play, each, plus("spell", rule, spell.attack) + half, die, rule) for each in struck]
        else:
            value = plus("engine", rule, play.tables.engine[unit.card.engine or ""].attack) + half + stats.light(play)
            blows = [reckon(play, each, value + spread_out(each), die, rule) for each in struck]
    return replace(strike, blows=tuple(replace(blow, riding=bool(spell and spell.riding)) for blow in blows))
