"""What the map asks of a table: to gather a battle, open it, follow changes to its armies, or just take a result."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from app.kernel.clock import Clock
from app.kernel.dice import Dice
from app.kernel.errors import Malformed, Refusal
from app.kernel.events import event
from app.kernel.text import _
from app.tactical.ambush import Ambush, spring
from app.tactical.battle import Battle, Rules
from app.tactical.change import Change, then
from app.tactical.ending import check_end, lose
from app.tactical.permission import check_not_over
from app.tactical.ruling import check_health
from app.tactical.scenario import Board
from app.tactical.side import SIDES, Contingent, Recruit, Side, enemy_of
from app.tactical.unit import Unit, UnitStatus
from app.tactical.wounds import newcomer_status, set_health

__all__ = ["Ambush", "amend", "muster", "open_battle", "record_result"]


def muster(attacker: Sequence[Contingent], defender: Sequence[Contingent]) -> Battle:
    contingents: dict[Side, tuple[Contingent, ...]] = {"attacker": tuple(attacker), "defender": tuple(defender)}
    return Battle(contingents=contingents, units={unit.id: unit for unit in _units(contingents, "unplaced")})


def open_battle(battle: Battle, rules: Rules, board: Board, dice: Dice, ambush: Ambush | None) -> Change:
    check_not_over(battle)
    if battle.is_open:
        raise Refusal("T6", _("This battle is already open."))
    clock = Clock.of(rules.settings.deploy_seconds)
    battle = replace(battle, status="deploying", board_name=board.name, rows=board.rows, clock=clock)
    battle, sprung = spring(battle, rules, dice, ambush) if ambush else (battle, [])
    return battle, [event("battle_opened", board=board.id), *sprung]


def record_result(battle: Battle, rules: Rules, winner: Side, health: Mapping[str, int]) -> Change:
    """T28: the moderator's word stands, even if it names as winner a side with nobody left."""
    for id, left in health.items():
        check_health(rules, battle.unit(id), left)
    check_not_over(battle)
    battle, fallen = set_health(battle, health)
    battle, ended = lose(battle, enemy_of(winner), "recorded")
    return battle, [event("result_recorded", winner=winner, health=dict(health), rule="T28"), *fallen, *ended]


def amend(
    battle: Battle, rules: Rules, *, health: Mapping[str, int], recruits: Mapping[str, Sequence[Recruit]]
) -> Change:
    """Follow the moderator's changes to armies on the map. `recruits` are by army."""
    check_not_over(battle)
    battle = _enlist(battle, recruits)
    battle, fallen = set_health(battle, {battle.unit(id).id: left for id, left in health.items()})
    joined = [recruit.id for units in recruits.values() for recruit in units]
    amended = event("battle_amended", health=dict(health), recruits=joined, rule="T28")
    return then((battle, [amended, *fallen]), rules, check_end)


def _enlist(battle: Battle, recruits: Mapping[str, Sequence[Recruit]]) -> Battle:
    for army in recruits:
        if not any(army in battle.armies(side) for side in SIDES):
            raise Malformed(_("The army “{army}” is not in this battle.", army=army))
    contingents = {
        side: tuple(_reinforced(each, recruits.get(each.army, ())) for each in battle.contingents[side])
        for side in SIDES
    }
    joining = {recruit.id for units in recruits.values() for recruit in units}
    newcomers = (unit for unit in _units(contingents, newcomer_status(battle)) if unit.id in joining)
    return replace(battle.with_units(*newcomers), contingents=contingents)


def _reinforced(contingent: Contingent, recruits: Sequence[Recruit]) -> Contingent:
    return replace(contingent, units=tuple({unit.id: unit for unit in (*contingent.units, *recruits)}.values()))


def _units(contingents: Mapping[Side, Sequence[Contingent]], status: UnitStatus) -> Iterator[Unit]:
    for side in SIDES:
        for contingent in contingents[side]:
            for recruit in contingent.units:
                yield Unit(
                    id=recruit.id,
                    type=recruit.type,
                    army=contingent.army,
                    team=contingent.team,
                    side=side,
                    health=recruit.health,
                    status=status,
                )
