"""The map's rules as one function: carry out a command, then everything that follows from it."""

from collections.abc import Callable, Mapping
from typing import Any

from app.strategic import (
    aftermath,
    armies,
    attack,
    diplomacy,
    discipline,
    latecomers,
    march,
    reorganising,
    roll,
    rounds,
    turns,
)
from app.strategic import commands as c
from app.strategic.draft import Draft
from app.strategic.retreat import retreat
from app.strategic.silence import answer_by_default

_RULES: Mapping[type[c.MapCommand], Callable[[Draft, Any], None]] = {
    c.StartRound: rounds.start_round,
    c.SetOrder: roll.set_order,
    c.FinishGame: rounds.finish_game,
    c.EndTurn: turns.end_turn,
    c.MoveLater: latecomers.move_later,
    c.ExtraTime: latecomers.extra_time,
    c.Move: march.move,
    c.Intercept: march.intercept,
    c.LetPass: march.let_pass,
    c.Stand: attack.stand,
    c.Retreat: retreat,
    c.Transfer: reorganising.transfer,
    c.Merge: reorganising.merge,
    c.Split: reorganising.split,
    c.SetRelation: diplomacy.set_relation,
    c.SetPassage: diplomacy.set_passage,
    c.Capture: diplomacy.capture,
    c.Fine: discipline.fine,
    c.CloseRoom: discipline.close_room,
    c.RaiseArmy: armies.raise_army,
    c.EditArmy: armies.edit_army,
    c.DisbandArmy: armies.disband_army,
    c.RelocateArmy: armies.relocate_army,
}

COMMANDS = tuple(_RULES)
"""Those that a key may send."""

_REVIEWS = {
    "interception": march.review_interception,
    "stand_or_retreat": attack.review_attack,
    "retreat": aftermath.review_retreat,
}


def decide(draft: Draft, command: c.MapCommand) -> None:
    if isinstance(command, c.TimeUp):
        _time_up(draft)
    else:
        _RULES[type(command)](draft, command)
    settle(draft)


def settle(draft: Draft) -> None:
    """Let the game run on by itself until it needs somebody. Open questions are worked out afresh (S4)."""
    before = None
    while draft.state != before:
        before = draft.state
        for question in draft.state.questions:
            _REVIEWS[question.kind](draft, question)
        if draft.state.march:
            march.review_march(draft, draft.state.march)
        for battle in draft.battles():
            if battle.winner:
                aftermath.clear_the_field(draft, battle, battle.winner)
        if draft.state.phase == "moves" and draft.state.turn and not draft.state.questions:
            attack.fight_over_shared_hex(draft)
        rounds.advance(draft)


def _time_up(draft: Draft) -> None:
    """S11: an open question is answered. S12: otherwise the turn is over."""
    if not draft.state.questions:
        turns.close_turn(draft, ran_out=True)
        return
    question = draft.state.questions[0]
    draft.tell_of(draft.army(question.army), "unanswered", kind=question.kind)
    answer_by_default(draft, question)
