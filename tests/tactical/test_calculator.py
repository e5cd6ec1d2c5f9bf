"""The calculator against the rulebook's examples, and against clashes really fought."""

from itertools import product

import pytest

from app.tactical.calculator import Combatant, Meeting, calculate, may_charge, may_counter_charge
from tests.tactical.kit import UNIT_TYPES, drawn, rules

SIGNS = {"field": "", "hill": "h", "forest": "f"}
TYPES = ("voguls", "kasimov", "horse", "spears", "bows", "perm", "nomads")


def meeting(attacker, defender, grounds=("field", "field"), **circumstances):
    pair = (
        Combatant(type=type, health=UNIT_TYPES[type].health, ground=ground)
        for type, ground in zip((attacker, defender), grounds, strict=True)
    )
    return Meeting(**dict(zip(("attacker", "defender"), pair, strict=True)), **circumstances)


def losses(*args, **circumstances):
    outcome = calculate(rules(), meeting(*args, **circumstances))
    return outcome.attacker_loss, outcome.defender_loss


def working(clash):
    return clash and (clash.attacker.terms, clash.defender.terms, clash.difference, clash.rule)


def fought(asked):
    """A attacks X from e5, having ridden up if it charges. At a flank, B has attacked X first."""
    near, far = SIGNS[asked.attacker.ground], SIGNS[asked.defender.ground]
    drawing = f"""
           e                                               f
        6  X{far}                                          {"B" if asked.flank else "."}
        5  {(near or ".") if asked.charge else f"A{near}"}  .
        4  {"A" if asked.charge else "."}                  .
    """
    table = drawn(drawing, A=asked.attacker.type, X=asked.defender.type, B="nags")
    if asked.flank:
        table.advance("B", "f6", target="X")
    table.advance("A", "e5", target="X").end_step()
    if asked.counter_charge and table.step == ("defender", "response") and table.options("X").counter_charge:
        table.do("counter_charge", unit="X")
    return table.end_step() if table.step == ("defender", "response") else table


def clash_of_a(table):
    return next((clash for clash in table.battle.resolution.clashes if clash.attacker.unit == "A"), None)


@pytest.mark.rule("T11")
def test_mishars_and_khevsurs():
    assert losses("mishars", "khevsurs") == (2, 1)


@pytest.mark.rule("T12", "T14")
def test_kasimov_cavalry_charges_the_voguls():
    assert losses("kasimov", "voguls", charge=True) == (0, 5)


@pytest.mark.rule("T22", "T25")
def test_a_defensive_volley_can_end_it_before_the_clash():
    asked = Meeting(attacker=Combatant(type="foot", health=2), defender=Combatant(type="bows", health=9))
    outcome = calculate(rules(), asked)
    assert (outcome.volley.rule, outcome.clash, outcome.attacker_loss, outcome.defender_loss) == ("T22", None, 2, 0)


@pytest.mark.rule("T14", "T15")
@pytest.mark.parametrize(
    ("asked", "possible"),
    [
        (meeting("horse", "nomads", charge=True), (True, True)),
        (meeting("horse", "horse"), (True, False)),
        (meeting("horse", "foot", charge=True), (True, False)),
        (meeting("horse", "horse", charge=True, flank=True), (True, False)),
        (meeting("foot", "horse", charge=True), (False, False)),
        (meeting("horse", "horse", charge=True, first_clash=False), (False, False)),
    ],
)
def test_it_knows_which_circumstances_are_possible(asked, possible):
    assert (may_charge(rules(), asked), may_counter_charge(rules(), asked)) == possible


@pytest.mark.rule("T3", "T4", "T11", "T12", "T13", "T14", "T15", "T16", "T17", "T21", "T22")
@pytest.mark.parametrize("attacker", TYPES)
def test_it_agrees_with_clashes_really_fought(attacker):
    ways = [{}, {"charge": True}, {"charge": True, "counter_charge": True}, {"charge": True, "flank": True}]
    for defender, grounds, way in product(TYPES, product(SIGNS, repeat=2), ways):
        asked = meeting(attacker, defender, grounds, **way)
        table, first = fought(asked), calculate(rules(), asked)
        assert working(first.clash) == working(clash_of_a(table)), asked
        assert table.health("A") == (asked.attacker.health - first.attacker_loss,), asked
        if not asked.flank:
            assert table.health("X") == (asked.defender.health - first.defender_loss,), asked
        if table.fights == ["BX", "AX"][not asked.flank :]:
            later = calculate(rules(), meeting(attacker, defender, grounds, first_clash=False, **way))
            assert (later.volley, working(later.clash)) == (None, working(clash_of_a(table.finish_turn(2)))), asked
