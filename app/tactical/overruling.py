"""The moderator's word on a fight or a clash, and a table's following of changes made away from it (T28)."""

from collections.abc import Mapping
from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.tactical.battle import Battle, Rules
from app.tactical.cell import adjacent
from app.tactical.change import Change, then
from app.tactical.contact import attack_where_they_stand
from app.tactical.ending import check_end
from app.tactical.fight import Fight, Truce, Verdict
from app.tactical.reckoning import Clash, Resolution, Score
from app.tactical.resolution import resolve
from app.tactical.wounds import set_health


def fight_of(battle: Battle, rules: Rules, attacker: str) -> Fight:
    name = rules.name_of(battle.unit(attacker))
    if not (fight := next((each for each in battle.fights if each.attacker == attacker), None)):
        raise Refusal("T28", _("The unit “{unit}” is attacking nobody.", unit=name))
    return fight


def break_off(battle: Battle, fight: Fight) -> Battle:
    """The truce lasts until each has had orders of its own. One that has responded sits its next orders out."""
    resting = any(battle.units[id].responded_by for id in (fight.attacker, fight.defender))
    truce = Truce(units=(fight.attacker, fight.defender), through=battle.round + 1 + resting)
    return replace(
        battle,
        fights=tuple(each for each in battle.fights if each != fight),
        truces=(*(each for each in battle.truces if each.through >= battle.round), truce),
    )


def past_clashes(battle: Battle) -> tuple[Clash, ...]:
    """Those that can be amended: the latest to have been worked out."""
    resolution = battle.resolution
    return resolution.clashes if resolution and resolution.health and battle.status == "fighting" else ()


def coming_clashes(battle: Battle, rules: Rules) -> tuple[Clash, ...]:
    """As the rules would work them out if the turn ended now."""
    if not battle.turn:
        return ()
    if battle.turn.step == "orders":
        battle = attack_where_they_stand(battle, rules)[0]
    resolution = resolve(replace(battle, resolution=None, verdicts=()), rules)[0].resolution
    return resolution.clashes if resolution else ()


def clash_of(battle: Battle, rules: Rules, clashes: tuple[Clash, ...], attacker: str) -> Clash:
    name = rules.name_of(battle.unit(attacker))
    if not (clash := next((each for each in clashes if each.attacker.unit == attacker), None)):
        raise Refusal("T28", _("The unit “{unit}” is the attacker in no such clash.", unit=name))
    return clash


def rule_clash(battle: Battle, verdict: Verdict) -> Battle:
    others = (each for each in battle.verdicts if each.attacker != verdict.attacker)
    return replace(battle, verdicts=(*others, verdict))


def amend_clash(battle: Battle, rules: Rules, clash: Clash, verdict: Verdict) -> Change:
    """Only the difference is applied, so whatever has happened since stands."""
    before = battle.resolution
    assert before, "a clash belongs to a resolution"
    after = replace(before, clashes=tuple(each.ruled(verdict) if each is clash else each for each in before.clashes))
    battle, health = replace(battle, resolution=after), {}
    for score in (clash.attacker, clash.defender):
        unit, was, now = battle.units[score.unit], _left(before, score.unit), _left(after, score.unit)
        if unit.status != "destroyed":
            health[unit.id] = max(0, min(unit.health + now - was, rules.type_of(unit).health))
        elif now and not was:
            battle = _revive(battle, rules, score, min(now, rules.type_of(unit).health), before)
    return then(set_health(battle, health), rules, check_end)


def refit(battle: Battle, rules: Rules, types: Mapping[str, str]) -> Battle:
    """These units are now of these types. A defensive volley that is due needs a bow (T22)."""
    battle = battle.with_units(*(replace(battle.units[id], type=type) for id, type in types.items()))
    fights = (
        replace(fight, volley=fight.volley and rules.type_of(battle.units[fight.defender]).is_archers)
        for fight in battle.fights
    )
    return replace(battle, fights=tuple(fights))


def shift_health(battle: Battle, shifts: Mapping[str, int]) -> Battle:
    """These units' full health has changed by so much. They keep their wounds, and none dies of it."""
    contingents = {
        side: tuple(
            replace(
                each, units=tuple(replace(it, health=shifted(it.health, shifts.get(it.id, 0))) for it in each.units)
            )
            for each in armies
        )
        for side, armies in battle.contingents.items()
    }
    units = (replace(battle.units[id], health=shifted(battle.units[id].health, by)) for id, by in shifts.items())
    return replace(battle.with_units(*units), contingents=contingents)


def shifted(health: int, by: int) -> int:
    return health and max(1, health + by)


def pass_command(battle: Battle, team: str, heir: str) -> Battle:
    contingents = {
        side: tuple(replace(each, team=heir) if each.team == team else each for each in armies)
        for side, armies in battle.contingents.items()
    }
    units = (replace(unit, team=heir) for unit in battle.units.values() if unit.team == team)
    return replace(battle.with_units(*units), contingents=contingents)


def _left(resolution: Resolution, unit: str) -> int:
    scores = (score for clash in resolution.clashes for score in (clash.attacker, clash.defender))
    return max(0, resolution.health[unit] - sum(score.loss for score in scores if score.unit == unit))


def _revive(battle: Battle, rules: Rules, score: Score, health: int, resolution: Resolution) -> Battle:
    unit = battle.units[score.unit]
    if battle.occupant(score.cell):
        text = _(
            "The unit “{unit}” cannot come back: another stands on {cell}.", unit=rules.name_of(unit), cell=score.cell
        )
        raise Refusal("T28", text)
    battle = battle.with_units(replace(unit.placed(score.cell), health=health, origin=score.cell))
    attacking = {fight.attacker for fight in battle.fights}
    resumed = [
        fight
        for fight in resolution.fights
        if fight.involves(unit.id)
        and fight.attacker not in attacking
        and adjacent(battle.units[fight.attacker].cell, battle.units[fight.defender].cell)
    ]
    # T17: fights keep their order of age.
    older = (fight for fight in resolution.fights if fight in resumed or fight in battle.fights)
    return replace(battle, fights=(*older, *(fight for fight in battle.fights if fight not in resolution.fights)))
