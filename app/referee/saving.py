"""A situation to and from what the store keeps."""

from collections.abc import Mapping
from dataclasses import asdict

from pydantic import TypeAdapter

from app.kernel.clock import Clock
from app.kernel.inputs import read
from app.kernel.ruleset import Part, Ruleset, Status
from app.referee.situation import Situation
from app.store.store import Change, Json, SavedPart

_CLOCK, _STATUS = TypeAdapter(Clock), TypeAdapter(Status)


def saved(ruleset: Ruleset, situation: Situation, name: str) -> SavedPart:
    part, status = situation.parts[name], situation.statuses[name]
    return SavedPart(seq=status.version, state=ruleset.dump_part(part), status=asdict(status), clock=_clock(part))


def changes(ruleset: Ruleset, before: Situation, after: Situation) -> dict[str, Change]:
    touched = [name for name, status in after.statuses.items() if status != before.statuses.get(name)]
    return {
        name: Change(saved(ruleset, after, name) if name in after.parts else None, _clock(before.parts.get(name)))
        for name in (*touched, *sorted(before.parts.keys() - after.parts.keys()))
    }


def part_from(ruleset: Ruleset, state: Json, clock: Json | None) -> Part:
    part = ruleset.load_part(state)
    return part.with_clock(read(_CLOCK, clock)) if clock else part


def loaded(ruleset: Ruleset, stored: Mapping[str, SavedPart]) -> Situation:
    return Situation(
        {name: part_from(ruleset, each.state, each.clock) for name, each in stored.items()},
        {name: read(_STATUS, each.status) for name, each in stored.items()},
    )


def _clock(part: Part | None) -> Json | None:
    return asdict(part.clock) if part and part.clock else None
