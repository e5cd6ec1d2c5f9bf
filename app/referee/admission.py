"""What a command must get past before the rules see it: its shape, its sender's role, staleness and a pause."""

from collections.abc import Mapping
from typing import Any

from app.kernel.errors import Forbidden, Malformed, Refusal
from app.kernel.inputs import Command, read
from app.kernel.roles import Role
from app.kernel.ruleset import Hosted, Ruleset
from app.kernel.text import _
from app.referee import clocks, undo
from app.referee.commands import RefereeCommand
from app.referee.situation import Situation


def read_command(ruleset: Ruleset, data: Mapping[str, Any]) -> Command:
    type = data.get("type")
    if not isinstance(type, str):
        raise Malformed(_("A command needs a “type”, such as “move”."))
    if shape := clocks.COMMANDS.get(type) or undo.COMMANDS.get(type) or ruleset.commands.get(type):
        return read(shape, data)
    raise Malformed(_("There is no command “{type}”.", type=type[:80]))


def addressee(ruleset: Ruleset, command: Command) -> str | None:
    return command.part if isinstance(command, RefereeCommand) else ruleset.part_of(command)


def admit(ruleset: Ruleset, situation: Situation, command: Command, role: Role) -> None:
    host = ruleset.host(situation.parts) if role.team and isinstance(ruleset, Hosted) else None
    host_resumes = host is not None and host == role.team and isinstance(command, clocks.Resume)
    if not role.moderates and not host_resumes:
        if isinstance(command, RefereeCommand):
            raise Forbidden(_("Only a moderator works the clocks and takes things back."))
        ruleset.authorise(situation.parts, command, role)
    part = addressee(ruleset, command)
    if isinstance(command, RefereeCommand) and part not in situation.parts:
        raise Malformed(_("There is no battle “{id}”.", id=command.battle))
    if part is None or part not in situation.parts:
        return
    status, clock = situation.statuses[part], situation.parts[part].clock
    if command.version not in (None, status.version) or command.moment not in (None, status.moment):
        raise Refusal(None, _("The game has moved on since that was sent, so nothing was done. Look again."))
    if role.team and status.pause and not host_resumes:
        raise Refusal(None, _("The game is paused."))
    if role.team and clock and clock.in_overtime:
        raise Refusal(None, _("Time is up. Only the moderator can finish the turn."))
