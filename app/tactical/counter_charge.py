"""Cavalry answers a charge with its own (T15)."""

from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.events import event
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.change import Change
from app.tactical.fight import Fight
from app.tactical.permission import check_able, check_not_responded
from app.tactical.unit import Unit


def counter_charge(battle: Battle, rules: Rules, unit: Unit) -> Change:
    charge = charge_to_answer(battle, rules, unit)
    answered = replace(charge, counter_charge=True, volley=False)  # T22
    battle = replace(battle, fights=tuple(answered if fight == charge else fight for fight in battle.fights))
    countered = event("counter_charged", unit=unit.id, target=charge.attacker, rule="T15")
    return battle.with_units(replace(unit, responded_by="T15")), [countered]


def charge_to_answer(battle: Battle, rules: Rules, unit: Unit) -> Fight:
    check_able(battle, rules, unit)
    name, fights = rules.name_of(unit), battle.fights_of(unit)
    if battle.current_turn.step != "response":
        raise Refusal("T15", _("A counter-charge is a response to the enemy’s orders."))
    check_not_responded(battle, rules, unit)
    if not rules.type_of(unit).is_cavalry:
        raise Refusal("T15", _("The unit “{unit}” cannot counter-charge: only cavalry can.", unit=name))
    if not any(fight.charge and fight.defender == unit.id for fight in fights):
        raise Refusal("T15", _("No cavalry is charging the unit “{unit}”.", unit=name))
    if len(fights) > 1:
        raise Refusal("T15", _("The unit “{unit}” cannot counter-charge while it is in another fight.", unit=name))
    return fights[0]
