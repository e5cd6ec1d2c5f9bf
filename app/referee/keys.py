"""Keys, their short codes, and whom each one lets in."""

import asyncio
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import cast

from app.kernel.errors import Malformed, NoKey, NotFound, Refusal
from app.kernel.roles import ADMIN, MODERATOR, Role, RoleKind
from app.kernel.text import _
from app.referee.disk import Disk
from app.store.tables import Key

CODE_DIGITS = 8


@dataclass(frozen=True, slots=True)
class Holder:
    role: Role
    game: str | None
    """None for the admin, whose key fits every game."""
    name: str | None = None


def role_of(key: Key) -> Role:
    return Role(cast("RoleKind", key.kind), key.team)


class Keyring:
    def __init__(self, disk: Disk, admin_key: str) -> None:
        self._disk = disk
        self._admin_key = admin_key
        self._keys = {key.key: key for key in disk.store.all_keys()}
        self._lock = asyncio.Lock()

    def holder(self, key: str | None) -> Holder:
        if key is not None and secrets.compare_digest(key.encode(errors="replace"), self._admin_key.encode()):
            return Holder(ADMIN, None)
        if key is None or key not in self._keys:
            raise NoKey(_("This needs a valid key. Scan your code again, or ask a moderator for it."))
        found = self._keys[key]
        return Holder(role_of(found), found.game_id, found.name)

    def with_code(self, code: str) -> str | None:
        return next((key.key for key in self._keys.values() if key.code == code), None)

    def all_of(self, game: str) -> list[Key]:
        """Oldest first."""
        return sorted((key for key in self._keys.values() if key.game_id == game), key=lambda key: key.id or 0)

    def of_game(self, game: str) -> dict[Role, str]:
        """The first key of each role."""
        first: dict[Role, str] = {}
        for key in self.all_of(game):
            first.setdefault(role_of(key), key.key)
        return first

    def cut(self, game: str, roles: Iterable[Role]) -> list[Key]:
        """New keys, not yet saved."""
        taken, keys = {key.code for key in self._keys.values()}, []
        for role in roles:
            while (code := f"{secrets.randbelow(10**CODE_DIGITS):0{CODE_DIGITS}}") in taken:
                pass
            taken.add(code)
            keys.append(Key(game_id=game, key=secrets.token_urlsafe(12), code=code, kind=role.kind, team=role.team))
        return keys

    def for_import(self, keys: Sequence[Key]) -> list[Key]:
        """They are kept unless this server already has one of them, in which case all are new."""
        known = {self._admin_key, *self._keys, *(key.code for key in self._keys.values())}
        if not any(key.key in known or key.code in known for key in keys):
            return list(keys)
        fresh = self.cut(keys[0].game_id, map(role_of, keys))
        for new, old in zip(fresh, keys, strict=True):
            new.name = old.name
        return fresh

    def hang(self, keys: Iterable[Key]) -> None:
        """Keys that are on disk begin to work."""
        self._keys.update({key.key: key for key in keys})

    async def provide(self, game: str, roles: Iterable[Role]) -> None:
        """Give a key to each role that has none, such as a team added in mid-game."""
        async with self._lock:
            have = self.of_game(game)
            if missing := [role for role in roles if role not in have]:
                await self._save(*self.cut(game, missing))

    async def add_moderator(self, game: str, name: str) -> Key:
        async with self._lock:
            (key,) = self.cut(game, [MODERATOR])
            key.name = self._unused(game, name)
            return await self._save(key)

    async def rename(self, game: str, id: int, name: str) -> Key:
        async with self._lock:
            key = self._find(game, id)
            if role_of(key) != MODERATOR:
                raise Malformed(_("Only a moderator’s key has a name."))
            return key if name == key.name else await self._save(_copy(key, name=self._unused(game, name)))

    async def replace(self, game: str, id: int) -> Key:
        """The old key and its code stop working at once."""
        async with self._lock:
            old = self._find(game, id)
            (fresh,) = self.cut(game, [role_of(old)])
            new = await self._save(_copy(old, key=fresh.key, code=fresh.code))
            del self._keys[old.key]
            return new

    async def remove(self, game: str, id: int) -> None:
        async with self._lock:
            key = self._find(game, id)
            if self.of_game(game)[role_of(key)] == key.key:
                raise Refusal(None, _("A role’s first key can be replaced, but not removed."))
            await self._disk.run(self._disk.store.remove_key, key.id)
            del self._keys[key.key]

    def _find(self, game: str, id: int) -> Key:
        if found := next((key for key in self.all_of(game) if key.id == id), None):
            return found
        raise NotFound(_("This game has no such key."))

    def _unused(self, game: str, name: str) -> str:
        if any(key.name == name for key in self.all_of(game)):
            raise Malformed(_("Another moderator is already called {name}.", name=name))
        return name

    async def _save(self, *keys: Key) -> Key:
        saved: list[Key] = await self._disk.run(self._disk.store.put, *keys)
        self.hang(saved)
        return saved[0]


def _copy(key: Key, /, **fields: object) -> Key:
    return Key(**{**key.model_dump(), **fields})
