"""Keys, and whom each one lets in."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import cast

from app.kernel.errors import NoKey
from app.kernel.roles import ADMIN, Role, RoleKind
from app.kernel.text import _
from app.store.tables import Key


@dataclass(frozen=True, slots=True)
class Holder:
    role: Role
    game: str | None
    """None for the admin, whose key fits every game."""


def new_keys(game: str, roles: Iterable[Role]) -> list[Key]:
    return [Key(key=secrets.token_urlsafe(12), game_id=game, kind=role.kind, team=role.team) for role in roles]


class Keyring:
    def __init__(self, admin_key: str, keys: Iterable[Key]) -> None:
        self._holders = {admin_key: Holder(ADMIN, None)}
        self.add(keys)

    def add(self, keys: Iterable[Key]) -> None:
        self._holders.update({key.key: Holder(Role(cast("RoleKind", key.kind), key.team), key.game_id) for key in keys})

    def holder(self, key: str | None) -> Holder:
        if key is None or key not in self._holders:
            raise NoKey(_("This needs a valid key. Scan your code again, or ask a moderator for it."))
        return self._holders[key]

    def of_game(self, game: str) -> dict[Role, str]:
        return {holder.role: key for key, holder in self._holders.items() if holder.game == game}
