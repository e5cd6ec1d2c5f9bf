"""What happened, in ids and figures. Screens turn events into words; the journal keeps them for good."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, slots=True)
class Event:
    type: str
    facts: Mapping[str, Any]
    secret_to: tuple[str, ...] | None = None
    """The only teams that may learn of it, if it is a secret. Moderators see everything."""

    def to_json(self) -> dict[str, Any]:
        secrecy = {} if self.secret_to is None else {"secret_to": list(self.secret_to)}
        return {"type": self.type, **self.facts, **secrecy}


def event(type: str, /, *, secret_to: tuple[str, ...] | None = None, **facts: Any) -> Event:
    """Facts are plain JSON values."""
    return Event(type, facts, secret_to)
