"""The moderator's two kindnesses to a team that S12 has passed over."""

from dataclasses import replace

from app.kernel.errors import Refusal
from app.kernel.text import _
from app.strategic import commands
from app.strategic.draft import Draft
from app.strategic.state import Penalty
from app.strategic.turns import begin, current_turn, set_penalty


def move_later(draft: Draft, command: commands.MoveLater) -> None:
    """Send a team whose turn went by with no move to the end of the queue."""
    state, team = draft.state, draft.world.team(command.team)
    if team.id not in state.skipped:
        raise Refusal("S12", _("Only a team that was skipped can move later, and {team} was not.", team=team.name))
    draft.state = replace(
        state,
        phase=state.last_turn.phase if state.last_turn else state.phase,
        queue=(*state.queue, team.id),
        skipped=tuple(id for id in state.skipped if id != team.id),
    )
    draft.tell("moves_later", team=team.id)


def extra_time(draft: Draft, command: commands.ExtraTime) -> None:
    """Hand the turn back to the team that just ran out. The team after it starts afresh afterwards."""
    last = draft.state.last_turn
    if not (last and last.ran_out):
        raise Refusal("S12", _("Extra time is for a team that has just run out, before anything else has happened."))
    if draft.state.turn:
        waiting = current_turn(draft)
        penalty = draft.state.penalties.get(waiting.team, Penalty())
        set_penalty(draft, waiting.team, replace(penalty, seconds=penalty.seconds + waiting.docked))
        draft.state = replace(draft.state, queue=(waiting.team, *draft.state.queue))
    draft.state = replace(
        draft.state,
        last_turn=None,
        pace=draft.state.pace[:-1],
        queue=tuple(team for team in draft.state.queue if team != last.team),
        skipped=tuple(team for team in draft.state.skipped if team != last.team),
    )
    draft.tell("extra_time", team=last.team, seconds=command.seconds)
    begin(draft, replace(last, ran_out=False, clock=last.clock.extended(command.seconds)))
