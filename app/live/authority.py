"""Whose command it is to give, for every role but the moderators', who may give any."""

from app.kernel.inputs import Command
from app.kernel.roles import Role
from app.live import commands
from app.live.play import table_of
from app.live.state import LiveState
from app.strategic import authority as on_the_map
from app.strategic.commands import MapCommand
from app.strategic.position import Position
from app.tactical import authority as at_the_table
from app.tactical.commands import TableCommand


def may_command(position: Position, state: LiveState, command: Command, role: Role) -> bool:
    if role.team is None:
        return role.kind == "economy" and isinstance(command, commands.EconomyCommand)
    control, turn = position.world.settings.team_control, state.map.turn
    match command:
        case commands.Acknowledge():
            return command.team == role.team
        case _ if control == "view":
            return False
        case MapCommand():
            return on_the_map.may_command(position, command, role.team)
        case TableCommand():
            return at_the_table.may_command(table_of(state, command.battle), command, role.team)
        case commands.DrawPlan() | commands.DropPlan():
            return position.army(command.army).team == role.team
        case commands.SetPassing():
            return command.team == role.team
        case commands.PlayPlans():
            return control == "play" and turn is not None and turn.team == role.team
    return False
