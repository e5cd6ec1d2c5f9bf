"""A situation to and from what the store keeps."""

from collections.abc import Mapping
from dataclasses import asdict

from app.kernel.clock import Clock
from app.kernel.ruleset import Ruleset, Status
from app.referee.situation import Situation
from app.store.store import SavedPart


def saved(ruleset: Ruleset, situation: Situation, name: str) -> SavedPart:
    part, status = situation.parts[name], situation.statuses[name]
    clock = asdict(part.clock) if part.clock else None
    return SavedPart(seq=status.version, state=ruleset.dump_part(part), status=asdict(status), clock=clock)


def changes(ruleset: Ruleset, before: Situation, after: Situation) -> dict[str, SavedPart | None]:
    touched = (name for name, status in after.statuses.items() if status != before.statuses.get(name))
    gone = dict.fromkeys(before.parts.keys() - after.parts.keys())
    return {**{name: saved(ruleset, after, name) for name in touched}, **gone}


def loaded(ruleset: Ruleset, stored: Mapping[str, SavedPart]) -> Situation:
    parts = {}
    for name, each in stored.items():
        part = ruleset.load_part(each.state)
        parts[name] = part.with_clock(Clock(**each.clock)) if each.clock else part
    return Situation(parts, {name: Status(**each.status) for name, each in stored.items()})
