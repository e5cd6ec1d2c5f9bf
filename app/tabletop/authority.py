"""Whose command it is to give, for every role but the moderators', who may give any."""

from app.kernel.inputs import Command
from app.tabletop import commands as c
from app.tabletop.state import State

_MEASURED = ("arc", "slope", "cover")
"""On the screen the product measures these, and the men in contact. Only a moderator says otherwise."""


def may_command(state: State, command: Command, team: str) -> bool:
    battle = state.battle
    if isinstance(command, c.Chancy) and command.ruling:
        return False
    match command:
        case c.PutUnit():
            return command.team == team and players_build(state)
        case c.RemoveUnit():
            return _owns(state, team, command.unit) and players_build(state)
        case c.TeamCommand():
            return command.team == team
        case c.StartRound():
            return battle is not None and team in battle.teams and len(battle.ready) == 2
        case c.Answer():
            return battle is not None and (not battle.question or battle.question.team == team)
        case c.SpringTrap():
            return battle is not None and battle.miniatures and _owns(state, team, command.unit)
        case c.Action() if battle and not battle.miniatures and _overrides_the_tape(command):
            return False
        case c.Action() | c.Deploy():
            return _owns(state, team, command.unit)
    return False


def players_build(state: State) -> bool:
    """Once an army has fought, only a moderator rewrites its cards."""
    return state.phase == "setup"


def _owns(state: State, team: str, unit: str) -> bool:
    """An enemy's unit and one that does not exist get the same answer, so a hidden hero is not given away."""
    return unit in state.units and state.units[unit].team == team


def _overrides_the_tape(command: c.Action) -> bool:
    fields = (*_MEASURED, "men") if isinstance(command, c.Fight) else _MEASURED
    return any(getattr(command, field, None) is not None for field in fields)
