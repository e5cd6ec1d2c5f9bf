"""The clash calculator. It knows no arithmetic: it stages the meeting on an empty board and asks the rules."""

from dataclasses import dataclass, replace

from app.tactical.battle import Battle, Rules, Turn
from app.tactical.cell import FILES, RANKS, Cell
from app.tactical.contact import attack
from app.tactical.counter_charge import charge_to_answer, counter_charge
from app.tactical.fight import Fight
from app.tactical.ground import GROUNDS, Ground
from app.tactical.permission import allows
from app.tactical.resolution import Preview, preview
from app.tactical.side import Side
from app.tactical.unit import Unit

_ATTACKER, _DEFENDER, _AFAR, _BESIDE = "e5", "e6", "e1", "f6"
_SIGNS = {ground: sign for sign, ground in GROUNDS.items()}


@dataclass(frozen=True, slots=True, kw_only=True)
class Combatant:
    type: str
    health: int
    ground: Ground = "field"


@dataclass(frozen=True, slots=True, kw_only=True)
class Meeting:
    """What the players say happened. A circumstance that the rules do not allow these two counts for nothing."""

    attacker: Combatant
    defender: Combatant
    first_clash: bool = True
    """Only this one has a charge or a defensive volley (T14, T22)."""
    charge: bool = False
    counter_charge: bool = False
    flank: bool = False
    """The defender is in an older fight (T17)."""


def calculate(rules: Rules, meeting: Meeting) -> Preview:
    """The two units are called "attacker" and "defender" in the result."""
    battle = _staged(rules, meeting)
    return preview(battle, rules, battle.fights[-1])


def may_charge(rules: Rules, meeting: Meeting) -> bool:
    return _staged(rules, replace(meeting, charge=True)).fights[-1].charge


def may_counter_charge(rules: Rules, meeting: Meeting) -> bool:
    return _staged(rules, replace(meeting, counter_charge=True)).fights[-1].counter_charge


def _staged(rules: Rules, meeting: Meeting) -> Battle:
    """The meeting's fight is the last."""
    attacker = _unit("attacker", meeting.attacker, _ATTACKER, origin=_AFAR if meeting.charge else _ATTACKER)
    defender = _unit("defender", meeting.defender, _DEFENDER, origin=_DEFENDER)
    rows = _rows({_ATTACKER: meeting.attacker.ground, _DEFENDER: meeting.defender.ground})
    battle = Battle(contingents={}, units={}, status="fighting", rows=rows, round=2, turn=Turn(side="attacker"))
    battle = battle.with_units(attacker, defender)
    if meeting.flank:
        comrade = replace(attacker, id="comrade", cell=_BESIDE, origin=_BESIDE)
        older = Fight(attacker=comrade.id, defender=defender.id, clashed_in=1)
        battle = replace(battle.with_units(comrade), fights=(older,))
    battle, _opened = attack(battle, rules, attacker, defender)
    battle = replace(battle, turn=replace(battle.current_turn, step="response"))
    if meeting.counter_charge and allows(charge_to_answer, battle, rules, defender):
        battle, _answered = counter_charge(battle, rules, defender)
    if not meeting.first_clash:
        battle = replace(battle, fights=tuple(fight.after_clash(1) for fight in battle.fights))
    return battle


def _unit(side: Side, combatant: Combatant, cell: Cell, origin: Cell) -> Unit:
    unit = Unit(id=side, type=combatant.type, army=side, team=side, side=side, health=combatant.health, origin=origin)
    return unit.placed(cell)


def _rows(grounds: dict[Cell, Ground]) -> tuple[str, ...]:
    return tuple("".join(_SIGNS[grounds.get(f"{file}{rank}", "field")] for file in FILES) for rank in reversed(RANKS))
