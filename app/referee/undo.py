"""Taking things back. An undo is one more entry, which restores earlier states: nothing is inverted or deleted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from typing import Annotated, Literal

from pydantic import Field

from app.kernel.errors import Malformed, Refusal
from app.kernel.inputs import by_type
from app.kernel.roles import SERVER
from app.kernel.ruleset import MAIN_PART, Part, Ruleset, battle_part
from app.kernel.text import Text, _
from app.referee.commands import RefereeCommand
from app.referee.saving import part_from
from app.referee.situation import Situation
from app.store.history import History
from app.store.tables import Entry

_Seq = Annotated[int, Field(strict=True, ge=0, le=2**53)]


class Reversing(RefereeCommand):
    pass


class Undo(Reversing):
    type: Literal["undo"] = "undo"
    seq: _Seq | None = None
    """The entry that the sender believes it is taking back."""


class Redo(Reversing):
    type: Literal["redo"] = "redo"
    seq: _Seq | None = None
    """The undo that the sender believes it is taking back."""


class Rewind(Reversing):
    """Back to just after this entry, at the map and at every table."""

    type: Literal["rewind"] = "rewind"
    battle: None = None
    seq: _Seq


class Reset(Reversing):
    """After a rehearsal: back to just before the first round, with new dice."""

    type: Literal["reset"] = "reset"
    battle: None = None


COMMANDS = by_type(Undo, Redo, Rewind, Reset)


@dataclass(frozen=True, slots=True)
class Reversal:
    entries: Sequence[Entry]
    """What it takes back, oldest first. For a redo, that is one undo."""
    revived: Sequence[Entry]
    """What that undo had taken back."""
    earlier: Mapping[str, Part | None]
    expired: str | None
    """The part whose clock's expiry it takes back."""

    def marks(self, seq: int) -> dict[int, int | None]:
        return {**{entry.seq: seq for entry in self.entries}, **{entry.seq: None for entry in self.revived}}


def plan(history: History, ruleset: Ruleset, command: Reversing) -> Reversal:
    """Reads the disk, and changes nothing. It also tells the desk beforehand what would be taken back."""
    entries = _Chains(history, ruleset).taken_back_by(command)
    first_touch = {part: entry.seq for entry in reversed(entries) for part in entry.parts}
    by_the_clock = next((entry for entry in entries[:1] if entry.actor == str(SERVER)), None)
    expired = by_the_clock and (battle_part(by_the_clock.battle) if by_the_clock.battle else MAIN_PART)
    earlier: dict[str, Part | None] = {}
    for name, seq in first_touch.items():
        saved = history.before(name, seq)
        part = earlier[name] = (
            part_from(ruleset, saved.state, None if name == expired else saved.clock) if saved else None
        )
        if name == expired and part and part.clock:
            earlier[name] = part.with_clock(replace(part.clock, left=part.clock.total, delay=0, started=True))
    revived = history.undone_by(entries[0].seq) if isinstance(command, Redo) else []
    return Reversal(entries, revived, earlier, expired or None)


def carry_out(ruleset: Ruleset, now: Situation, command: Reversing, reversal: Reversal) -> Situation:
    parts = ruleset.restore(now.parts, reversal.earlier)
    after = now.with_parts(ruleset.wipe(parts) if isinstance(command, Reset) else parts)
    if reversal.expired and reversal.expired in after.statuses and not isinstance(command, Reset):
        status = after.statuses[reversal.expired]
        after = after.with_status(reversal.expired, replace(status, pause=status.pause or "game"))
    return after


class _Chains:
    def __init__(self, history: History, ruleset: Ruleset) -> None:
        self._history = history
        self._ruleset = ruleset

    def taken_back_by(self, command: Reversing) -> list[Entry]:
        match command:
            case Undo():
                entry = self._latest("act", command, _("There is nothing to undo."))
                return self._with_what_followed(entry) if command.battle is None else [self._alone(entry, "act")]
            case Redo():
                return [self._alone(self._latest("undo", command, _("There is nothing to redo.")), "act", "undo")]
            case Rewind():
                line = self._history.entry(command.seq)
                if command.seq and not line:
                    raise Malformed(_("The log has no line {seq}.", seq=command.seq))
                if line and line.kind == "act" and line.undone_by:
                    raise Refusal(None, _("That line has been undone. Redo brings it back."))
                return self._all_after(command.seq)
        rounds = (entry for entry in self._history.standing("act", 0) if entry.command["type"] == "start_round")
        first = next(rounds, None)
        return self._all_after(first.seq - 1) if first else []

    def _latest(self, kind: str, command: Undo | Redo, nothing: Text) -> Entry:
        entry = self._history.latest(kind, command.battle)
        if not entry:
            raise Refusal(None, nothing)
        if command.seq not in (None, entry.seq):
            raise Refusal(None, _("Something else has happened since, so nothing was taken back. Look again."))
        return entry

    def _all_after(self, seq: int) -> list[Entry]:
        if entries := list(self._history.standing("act", seq)):
            return entries
        raise Refusal(None, _("There is nothing to undo."))

    def _with_what_followed(self, entry: Entry) -> list[Entry]:
        """Every later entry is a table's own. It goes too if that table was touched."""
        scopes = self._scopes(entry)
        return [entry, *(later for later in self._history.standing("act", entry.seq) if scopes & self._scopes(later))]

    def _alone(self, entry: Entry, *kinds: str) -> Entry:
        """Refuse to pull an entry out from under a later one that rests on it."""
        scopes = self._scopes(entry)
        desks_own = entry.kind == "undo" and entry.on_map
        for later in chain.from_iterable(self._history.standing(kind, entry.seq) for kind in kinds):
            if scopes & self._scopes(later) or (desks_own and (later.on_map or entry.command["type"] != "undo")):
                if entry.kind == "undo":
                    raise Refusal(None, _("Play has gone on since that was undone, so it cannot be redone."))
                raise Refusal(None, _("The map has changed since. Undo that first, from the desk."))
        return entry

    def _scopes(self, entry: Entry) -> set[str]:
        scopes = {scope for part in entry.parts if (scope := self._ruleset.scope_of(part))}
        return scopes | {battle_part(entry.battle)} if entry.battle else scopes
