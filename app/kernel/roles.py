"""Who holds a key."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

RoleKind = Literal["admin", "moderator", "projector", "corridor", "economy", "assistant", "public", "team", "server"]


@dataclass(frozen=True, slots=True)
class Role:
    kind: RoleKind
    team: str | None = None

    def __str__(self) -> str:
        return f"team:{self.team}" if self.team else self.kind

    @property
    def moderates(self) -> bool:
        return self.kind in ("admin", "moderator", "server")

    def may_know(self, secret_to: Sequence[str] | None) -> bool:
        return secret_to is None or self.moderates or self.team in secret_to


ADMIN = Role("admin")
MODERATOR = Role("moderator")
PROJECTOR = Role("projector")
PUBLIC = Role("public")
"""Anyone at all, with no key."""
SERVER = Role("server")
"""The actor of what nobody commands: a clock's expiry, and the pause after a restart."""
