"""Whose command it is to give, for every role but the moderators', who may give any."""

from app.kernel.inputs import Command
from app.kernel.roles import Role
from app.live import commands
from app.live.play import table_of
from app.live.state import LiveState
from app.strategic import authority as on_the_map
from app.strategic.ambush import ambushing_sides
from app.strategic.commands import MapCommand
from app.strategic.position import Position
from app.strategic.state import SIDES
from app.tactical import authority as at_the_table
from app.tactical.commands import TableCommand


def may_command(position: Position, state: LiveState, command: Command, role: Role) -> bool:
    if role.kind == "assistant":
        return _assistant_may(state, command)
    if role.team is None:
        return role.kind == "economy" and isinstance(command, commands.EconomyCommand)
    if position.standing(role.team) == "retired":
        return False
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
        case commands.QueueOrder():
            return at_the_table.may_command(table_of(state, command.battle), command.order, role.team)
        case commands.SendOrders() | commands.CancelOrders() | commands.SetAnswers():
            return command.team == role.team
        case commands.DrawPlan() | commands.DropPlan():
            return position.army(command.army).team == role.team
        case commands.SetPassing() | commands.Here():
            return command.team == role.team
        case commands.RollAmbush(roll=None):
            # S19: the side's lead rolls, and only a moderator types in a real die.
            battle = position.engagement(command.battle)
            sides = [
                side for side in SIDES if battle.side(side) and position.army(battle.side(side)[0]).team == role.team
            ]
            rolling = command.side or next(iter(ambushing_sides(position, battle)), None)
            return bool(sides) and rolling in (None, *sides)
        case commands.PlayPlans():
            return control == "play" and turn is not None and turn.team == role.team
    return False


def _assistant_may(state: LiveState, command: Command) -> bool:
    """An assistant referees real tables, and has no say in a battle that is being fought on the screen."""
    match command:
        case commands.OpenBattle():
            return command.matchboxes
        case commands.RecordResult():
            return not table_of(state, command.battle).is_open or state.seating(command.battle).matchboxes
    return isinstance(command, commands.RollAmbush | commands.NextTurn | commands.RestartClock | commands.NoteHealth)
