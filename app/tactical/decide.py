"""A command gives a new battle and its events, or a refusal."""

from app.kernel.events import event
from app.tactical import commands
from app.tactical.advance import advance
from app.tactical.battle import Battle, Rules
from app.tactical.change import Change, then
from app.tactical.counter_charge import counter_charge
from app.tactical.deployment import deploy, end_deployment, ready, undeploy
from app.tactical.ending import cap_rounds, withdraw
from app.tactical.evasion import evade
from app.tactical.formation import fill
from app.tactical.permission import check_open
from app.tactical.ruling import set_unit
from app.tactical.shooting import shoot
from app.tactical.together import advance_together
from app.tactical.turn import end_step


def decide(battle: Battle, rules: Rules, command: commands.TableCommand) -> Change:
    if isinstance(command, commands.CapRounds):
        return cap_rounds(battle, command.rounds)
    check_open(battle)
    match command:
        case commands.Deploy(unit=unit, cell=cell):
            return deploy(battle, rules, battle.unit(unit), cell)
        case commands.Undeploy(unit=unit):
            return undeploy(battle, rules, battle.unit(unit))
        case commands.Fill(side=side, team=team):
            return fill(battle, rules, side, team)
        case commands.Ready(side=side):
            return ready(battle, rules, side)
        case commands.Advance(unit=unit, to=to, path=path, target=target):
            enemy = None if target is None else battle.unit(target)
            return advance(battle, rules, battle.unit(unit), to or path or (), enemy)
        case commands.AdvanceTogether(units=units, by=by):
            return advance_together(battle, rules, [battle.unit(id) for id in dict.fromkeys(units)], by)
        case commands.Shoot(unit=unit, target=target):
            return shoot(battle, rules, battle.unit(unit), battle.unit(target))
        case commands.CounterCharge(unit=unit):
            return counter_charge(battle, rules, battle.unit(unit))
        case commands.Evade(unit=unit, to=to):
            return evade(battle, rules, battle.unit(unit), to)
        case commands.EndStep():
            return end_step(battle, rules)
        case commands.Withdraw(side=side):
            return withdraw(battle, side)
        case commands.SetUnit(unit=unit, cell=cell, health=health, reason=reason):
            return set_unit(battle, rules, battle.unit(unit), cell, health, reason)
        case commands.StepExpired():
            return _expire(battle, rules)
    raise TypeError(f"{command.type} is not a command at a table")


def _expire(battle: Battle, rules: Rules) -> Change:
    if turn := battle.turn:
        return then((battle, [event("step_expired", side=turn.acting, step=turn.step, rule="T8")]), rules, end_step)
    return then((battle, [event("step_expired", side=None, step="deployment", rule="T6")]), rules, end_deployment)
