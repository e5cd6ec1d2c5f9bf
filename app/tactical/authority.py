"""Whose command it is to give. Whether it can be done now is for `decide` to say."""

from app.tactical.battle import Battle
from app.tactical.commands import AdvanceTogether, EndStep, Fill, SetUnit, SideCommand, TableCommand, UnitCommand
from app.tactical.side import SIDES


def may_command(battle: Battle, command: TableCommand, team: str) -> bool:
    match command:
        case SetUnit():
            return False
        case UnitCommand(units=units) | AdvanceTogether(units=units):
            return all(battle.unit(unit).team == team for unit in units)
        case Fill(side=side, team=None):
            return battle.teams(side) == (team,)
        case Fill(side=side, team=named):
            return named == team and team in battle.teams(side)
        case SideCommand(side=side):
            return team in battle.teams(side)
        case EndStep():
            sides = (battle.turn.acting,) if battle.turn else SIDES
            return any(team in battle.teams(side) for side in sides)
    return False
