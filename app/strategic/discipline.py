"""Keeping order at the map: fines and the closed room (S14, S15)."""

from dataclasses import replace

from app.strategic import commands
from app.strategic.draft import Draft
from app.strategic.state import Penalty
from app.strategic.turns import set_penalty


def fine(draft: Draft, command: commands.Fine) -> None:
    team = draft.world.team(command.team).id
    owed = draft.state.penalties.get(team, Penalty())
    set_penalty(draft, team, Penalty(seconds=owed.seconds + command.seconds, turns=owed.turns + command.skip))
    draft.tell(
        "fined", team=team, reason=command.reason, amount=command.amount, seconds=command.seconds, skip=command.skip
    )


def close_room(draft: Draft, command: commands.CloseRoom) -> None:
    draft.state = replace(draft.state, room_closed=command.closed)
    draft.tell("room_closed", closed=command.closed)
