"""Which of the map's commands a team may give itself."""

from app.strategic import commands
from app.strategic.position import Position


def may_command(position: Position, command: commands.MapCommand, team: str) -> bool:
    """Ownership and `team_control` only. Whether the time is right is for the rules to say."""
    control, turn = position.world.settings.team_control, position.state.turn
    match command:
        case commands.Answer() if control != "view":
            return position.army(command.army).team == team
        case commands.Move() if control == "play":
            # S4: it is the moderator who records a war.
            return position.army(command.army).team == team and not command.declare_war
        case commands.Reorganising() if control == "play":
            return position.army(command.army).team == team
        case commands.EndTurn() if control == "play":
            return turn is not None and turn.team == team
    return False
