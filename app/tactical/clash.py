"""One clash of a fight: attack against defence, each with its modifiers (T3, T4, T11 to T17)."""

from collections.abc import Iterator

from app.tactical.battle import Battle, Rules
from app.tactical.fight import Fight
from app.tactical.reckoning import Clash, Score, Term
from app.tactical.unit import Unit

ROUT = 3
"""The difference from which the stronger loses nothing (T12)."""


def clash(battle: Battle, rules: Rules, fight: Fight) -> Clash:
    attacker, defender = battle.units[fight.attacker], battle.units[fight.defender]
    attack = _at_least_zero(*_attack(battle, rules, fight, attacker, defender))
    if fight.counter_charge:
        answer = _at_least_zero(*_attack(battle, rules, fight, defender, attacker))  # T15
    else:
        answer = _at_least_zero(*_defence(battle, rules, defender, attacker))
    lead = _total(attack) - _total(answer)
    computed = Clash(
        attacker=_score(attacker, attack, lead),
        defender=_score(defender, answer, -lead),
        difference=abs(lead),
        rule="T12" if abs(lead) >= ROUT else "T11",
    )
    verdicts = (each for each in battle.verdicts if (each.attacker, each.defender) == (attacker.id, defender.id))
    return next(map(computed.ruled, verdicts), computed)


def _score(unit: Unit, terms: tuple[Term, ...], lead: int) -> Score:
    both_lose = 0 if abs(lead) >= ROUT else 1
    return Score(unit=unit.id, cell=unit.position, terms=terms, total=_total(terms), loss=both_lose + max(0, -lead))


def _attack(battle: Battle, rules: Rules, fight: Fight, unit: Unit, target: Unit) -> Iterator[Term]:
    unit_type = rules.type_of(unit)
    yield Term(name="attack", rule="T5", value=unit_type.attack)
    if fight.charge:
        yield Term(name="charge", rule="T14", value=1)
    elif unit_type.is_cavalry and battle.ground(unit.position) == "hill":
        yield Term(name="from_hill", rule="T3", value=1)
    if unit_type.is_cavalry and battle.ground(target.position) == "hill":
        yield Term(name="uphill", rule="T3", value=-1)
    if battle.fights_of(target)[0] != fight:
        yield Term(name="flank", rule="T17", value=1)
    yield from _in_attack_and_defence(battle, rules, unit, target)


def _defence(battle: Battle, rules: Rules, unit: Unit, attacker: Unit) -> Iterator[Term]:
    yield Term(name="defence", rule="T5", value=rules.type_of(unit).defence)
    yield from _in_attack_and_defence(battle, rules, unit, attacker)


def _in_attack_and_defence(battle: Battle, rules: Rules, unit: Unit, enemy: Unit) -> Iterator[Term]:
    unit_type = rules.type_of(unit)
    if unit_type.kind == "spearmen" and unit_type.vs_cavalry and rules.type_of(enemy).is_cavalry:
        yield Term(name="spears", rule="T16", value=unit_type.vs_cavalry)
    if unit_type.minds_forest and battle.ground(unit.position) == "forest":
        yield Term(name="forest", rule="T4", value=-1)


def _at_least_zero(*terms: Term) -> tuple[Term, ...]:
    total = _total(terms)
    return terms if total >= 0 else (*terms, Term(name="at_least_zero", rule="T4", value=-total))


def _total(terms: tuple[Term, ...]) -> int:
    return sum(term.value for term in terms)
