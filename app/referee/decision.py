"""Who decides a command (the clocks, undo or the rules), and the journal entry that records it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from app.kernel.dice import Dice
from app.kernel.errors import Refusal
from app.kernel.events import Event, event
from app.kernel.inputs import Command
from app.kernel.ruleset import MAIN_PART, Ruleset
from app.kernel.text import _
from app.referee import clocks, undo
from app.referee.admission import addressee
from app.referee.situation import Situation
from app.store.tables import Entry


@dataclass(frozen=True, slots=True)
class Decision:
    situation: Situation
    events: Sequence[Event]
    on_map: bool = False
    restored: Collection[str] = ()
    """The parts that an undo gives a new moment."""


def decide(
    ruleset: Ruleset, before: Situation, command: Command, date: float, dice: Dice, reversal: undo.Reversal | None
) -> Decision:
    if isinstance(command, undo.Reversing) and reversal:
        decision = _reversed(ruleset, before, command, reversal)
    elif isinstance(command, clocks.ClockCommand):
        if isinstance(command, clocks.Resume) and ruleset.is_finished(before.parts):
            raise Refusal(None, _("The game is finished."))
        situation, happened = clocks.decide(before, command)
        decision = Decision(situation, [happened])
    else:
        outcome = ruleset.decide(before.parts, command, date, dice)
        decision = Decision(before.with_parts(outcome.parts), outcome.events, outcome.on_map)
    if ruleset.is_finished(decision.situation.parts):
        return replace(decision, situation=decision.situation.all_paused())
    return decision


def entry_of(
    ruleset: Ruleset,
    command: Command,
    decision: Decision,
    parts: list[str],
    *,
    game_id: str,
    seq: int,
    at: float,
    actor: str,
) -> Entry:
    scopes = {addressee(ruleset, command), *map(ruleset.scope_of, parts)} - {None}
    if isinstance(command, undo.Reversing):
        kind = "aside" if isinstance(command, undo.Redo) else "undo"
    elif isinstance(command, clocks.ClockCommand):
        kind = "act" if isinstance(command, clocks.AddSeconds | clocks.TakeSeconds) else "aside"
    else:
        kind = "act" if scopes else "aside"
    return Entry(
        game_id=game_id,
        seq=seq,
        at=at,
        actor=actor,
        request_id=command.request_id,
        command={"type": command.type, **command.model_dump(mode="json", exclude_unset=True)},
        events=[each.to_json() for each in decision.events],
        parts=parts,
        kind=kind,
        on_map=decision.on_map or MAIN_PART in scopes,
        battle=getattr(command, "battle", None),
    )


def _reversed(ruleset: Ruleset, before: Situation, command: undo.Reversing, reversal: undo.Reversal) -> Decision:
    redoing = isinstance(command, undo.Redo)
    seqs = [entry.seq for entry in (reversal.revived if redoing else reversal.entries)]
    happened = event("redone" if redoing else "undone", by=command.type, battle=command.battle, entries=seqs)
    restored = {command.part, *(part for part in reversal.earlier if ruleset.scope_of(part))}
    on_map = any(entry.on_map for entry in reversal.entries)
    return Decision(undo.carry_out(ruleset, before, command, reversal), [happened], on_map, restored)
