"""Whose command it is to give, for every role but the moderators', who may give any.

A force, a battle or a prompt that is not the player's gets the same answer whether or not it exists (C21).
"""

from app.campaign import commands
from app.campaign.phases import awaited, hindrance
from app.campaign.position import Position
from app.kernel.inputs import Command


def may_command(position: Position, command: Command, team: str | None) -> bool:
    state = position.state
    if team is None:
        return False
    own, hosts = {force.id for force in position.forces_of(team)}, position.settings.host == team
    match command:
        case commands.Merge():
            return {command.force, command.into} <= own
        case commands.ForceCommand():
            return command.force in own
        case commands.TeamCommand():
            return command.team == team
        case commands.BattleCommand():
            return command.battle in state.battles and team in state.battles[command.battle].teams
        case commands.Answer():
            return command.prompt in state.prompts and state.prompts[command.prompt].team == team
        case commands.TakeProposals():
            return hosts or command.team == team
        case commands.EndPhase():
            # Once nobody is awaited, any player may move the game on.
            return hosts or not (awaited(position) or hindrance(position))
    return hosts and isinstance(command, commands.StartRound)
