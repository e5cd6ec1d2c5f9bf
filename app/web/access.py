"""Who is asking. A page's address names its game and role, and each role has a cookie scoped to its own path."""

from typing import Any
from urllib.parse import quote

from fastapi import Request, Response
from fastapi.responses import RedirectResponse
from starlette.requests import ClientDisconnect, HTTPConnection

from app.kernel import limits
from app.kernel.errors import Forbidden, Malformed, NotFound, TooLarge
from app.kernel.json import parse_object
from app.kernel.roles import ADMIN, PUBLIC, Role, RoleKind
from app.kernel.text import _
from app.referee.game import RunningGame
from app.referee.keys import Holder
from app.web.server import server_of

HOME = "/home"
COOKIE_SECONDS = 365 * 24 * 3600


def route_prefix(kind: RoleKind) -> str:
    return "/games/{game}/teams/{team}" if kind == "team" else f"/games/{{game}}/{kind}"


def base_of(game: str | None, role: Role) -> str:
    """The path under which all of this role's pages lie."""
    return route_prefix(role.kind).format(game=game, team=quote(role.team or "")) if game else HOME


def sign_in(key: str, holder: Holder, page: str = "") -> Response:
    base = base_of(holder.game, holder.role)
    response = RedirectResponse(f"{base}/{page}", 303, headers={"Cache-Control": "no-store"})
    keep_key(response, key, base)
    return response


def keep_key(response: Response, key: str, base: str) -> None:
    response.set_cookie("key", key, max_age=COOKIE_SECONDS, path=base, httponly=True, samesite="lax")


def holder_of(connection: HTTPConnection) -> Holder:
    scheme, _space, key = connection.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer":
        return server_of(connection).referee.keys.holder(key.strip())
    origin = connection.headers.get("origin")
    if origin and origin.partition("://")[2] != connection.headers.get("host"):
        raise Forbidden(_("Another site may not use your key."))
    return server_of(connection).referee.keys.holder(connection.cookies.get("key"))


def require_admin(connection: HTTPConnection) -> None:
    if holder_of(connection).role != ADMIN:
        raise Forbidden(_("This needs the admin key."))


async def game_of(connection: HTTPConnection) -> tuple[RunningGame, Role]:
    """The game that the address names, and the caller's role in it."""
    holder = holder_of(connection)
    game = await server_of(connection).referee.game(connection.path_params["game"])
    if holder.game not in (None, game.id):
        raise Forbidden(_("This key belongs to another game."))
    return game, holder.role


async def seat_of(connection: HTTPConnection, kind: RoleKind) -> tuple[RunningGame, Role]:
    """The role is the one in the address, whoever opens it: the admin on a projector's page sees no secrets."""
    role = Role(kind, connection.path_params.get("team"))
    if role == PUBLIC:
        game = await server_of(connection).referee.game(connection.path_params["game"])
    else:
        game, _held = await game_of(connection)
    require_seat(connection, game, role)
    return game, role


def require_seat(connection: HTTPConnection, game: RunningGame, role: Role) -> None:
    """Asked again before every push, so that a key that is replaced shuts its open sockets too."""
    if role == PUBLIC:
        if not game.row.public:
            raise NotFound(_("This game’s public queue is switched off."))
    elif holder_of(connection).role not in (role, ADMIN):
        raise Forbidden(_("This page needs another key."))
    elif role not in game.roles:
        raise NotFound(_("This game has no such page."))


async def bytes_of(request: Request, limit: int) -> bytes:
    """A body that says it is too large is refused before any of it is read."""
    body, declared = bytearray(), int(request.headers.get("content-length", 0))
    try:
        if declared <= limit:
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    break
    except ClientDisconnect:
        raise Malformed(_("The request was cut short.")) from None
    if max(declared, len(body)) <= limit:
        return bytes(body)
    if limit % limits.MB:
        raise TooLarge(_("The request is over the limit of {limit} KB.", limit=limit // limits.KB))
    raise TooLarge(_("The request is over the limit of {limit} MB.", limit=limit // limits.MB))


async def body_of(request: Request, limit: int = limits.COMMAND_BYTES) -> dict[str, Any]:
    return parse_object(await bytes_of(request, limit))
