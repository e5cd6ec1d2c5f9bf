"""Whose turn it is, and how one turn gives way to the next (S11, S12, S14, S21)."""

from dataclasses import replace

from app.kernel.clock import Clock
from app.kernel.errors import Refusal
from app.kernel.text import _
from app.strategic import commands
from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.state import Army, Penalty, Turn

_PACE_TURNS = 30


def current_turn(position: Position) -> Turn:
    """The turn under way, provided that no question holds it."""
    state = position.state
    if not state.turn:
        raise Refusal("S11", _("It is no team's turn now."))
    if state.questions:
        name = position.army_name(state.questions[0].army)
        raise Refusal("S11", _("The question to {army} must be answered first.", army=name))
    return state.turn


def require_turn(position: Position, army: Army) -> None:
    """Refuse unless this army may act now."""
    name = position.army_name(army.id)
    turn = position.state.turn
    if turn and turn.team != army.team:
        team = position.team_name(turn.team)
        raise Refusal("S11", _("{army} must wait for its turn. Now moving: {team}.", army=name, team=team))
    if position.battle_of(army.id):
        raise Refusal("S16", _("{army} is in a battle and cannot move.", army=name))
    if current_turn(position).phase == "follow_up" and army.id not in position.state.pursuers:
        raise Refusal("S21", _("Only an army that won its battle moves now, and {army} did not.", army=name))


def note_action(draft: Draft) -> None:
    draft.state = replace(draft.state, turn=replace(current_turn(draft), acted=True), last_turn=None)


def end_turn(draft: Draft, command: commands.EndTurn) -> None:
    close_turn(draft, ran_out=False)


def close_turn(draft: Draft, *, ran_out: bool) -> None:
    state, turn = draft.state, replace(current_turn(draft), ran_out=ran_out)
    others = tuple(team for team in state.skipped if team != turn.team)
    draft.state = replace(
        state,
        turn=None,
        last_turn=turn,
        skipped=others if turn.acted else (*others, turn.team),
        pace=(*state.pace, round(turn.clock.spent / draft.world.turn_seconds(turn.team), 3))[-_PACE_TURNS:],
    )
    draft.tell("turn_ended", team=turn.team, ran_out=ran_out)


def call_next_team(draft: Draft) -> None:
    """Give the first team in the queue its turn, unless a fine takes it or it has no winner left to move."""
    team, *rest = draft.state.queue
    draft.state = replace(draft.state, queue=tuple(rest))
    if draft.state.phase == "follow_up" and not has_pursuer(draft, team):
        return
    penalty, seconds = draft.state.penalties.get(team, Penalty()), draft.world.turn_seconds(team)
    if forfeits_turn(draft, team):
        set_penalty(draft, team, replace(penalty, turns=penalty.turns - 1) if penalty.turns else Penalty())
        draft.tell("turn_forfeited", team=team)
        return
    set_penalty(draft, team, Penalty())
    late = draft.state.last_turn and draft.state.last_turn.ran_out
    settings = draft.world.settings
    clock = Clock.of(seconds - penalty.seconds, delay=settings.handover_seconds if late else 0)
    clock = clock.run_by(settings.map_clock_start, settings.map_clock_expiry)
    begin(draft, Turn(team=team, phase=draft.state.phase, number=0, clock=clock, docked=penalty.seconds))


def begin(draft: Draft, turn: Turn) -> None:
    number = draft.state.turns_begun + 1
    draft.state = replace(draft.state, turn=replace(turn, number=number), turns_begun=number, phase=turn.phase)
    draft.tell("turn_began", team=turn.team, seconds=turn.clock.left)


def forfeits_turn(position: Position, team: str) -> bool:
    """S14: a fine takes the team's next turn, or every second of it."""
    penalty = position.state.penalties.get(team, Penalty())
    return bool(penalty.turns) or penalty.seconds >= position.world.turn_seconds(team)


def has_pursuer(position: Position, team: str) -> bool:
    """S21: a winner with movement left, that is in no new battle."""
    return any(
        army.id in position.state.pursuers and position.has_movement(army) and not position.battle_of(army.id)
        for army in position.armies_of(team)
    )


def set_penalty(draft: Draft, team: str, penalty: Penalty) -> None:
    penalties = {**draft.state.penalties, team: penalty}
    draft.state = replace(draft.state, penalties={id: each for id, each in penalties.items() if each != Penalty()})
