"""What a command must get past before the rules see it: its shape, its sender's role, staleness and a pause."""

from collections.abc import Mapping
from typing import Any

from app.kernel.errors import Forbidden, Malformed, Refusal
from app.kernel.inputs import Command, read
from app.kernel.roles import Role
from app.kernel.ruleset import Ruleset
from app.kernel.text import _
from app.referee import clocks
from app.referee.situation import Situation


def read_command(ruleset: Ruleset, data: Mapping[str, Any]) -> Command:
    type = data.get("type")
    if not isinstance(type, str):
        raise Malformed(_("A command needs a “type”, such as “move”."))
    if shape := clocks.COMMANDS.get(type) or ruleset.commands.get(type):
        return read(shape, data)
    raise Malformed(_("There is no command “{type}”.", type=type[:80]))


def admit(ruleset: Ruleset, situation: Situation, command: Command, role: Role) -> None:
    if not role.moderates:
        if isinstance(command, clocks.ClockCommand):
            raise Forbidden(_("Only a moderator works the clocks."))
        ruleset.authorise(situation.parts, command, role)
    part = command.part if isinstance(command, clocks.ClockCommand) else ruleset.part_of(command)
    if part is None or part not in situation.parts:
        return
    status, clock = situation.statuses[part], situation.parts[part].clock
    if command.version not in (None, status.version) or command.moment not in (None, status.moment):
        raise Refusal(None, _("The game has moved on since that was sent, so nothing was done. Look again."))
    if role.team and status.pause:
        raise Refusal(None, _("The game is paused."))
    if role.team and clock and clock.in_overtime:
        raise Refusal(None, _("Time is up. Only the moderator can finish the turn."))
