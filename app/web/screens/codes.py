"""A game's keys: their links, QR codes and short codes, the address that they use, and replacing one."""

from typing import Annotated, Any

from fastapi import Request, Response
from fastapi.responses import JSONResponse
from markupsafe import Markup
from pydantic import Field

from app.kernel.errors import Malformed
from app.kernel.inputs import Count, Flag, Input, Words, read
from app.kernel.roles import PUBLIC
from app.kernel.text import _
from app.web.access import base_of, body_of, keep_key
from app.web.games import presentation_of
from app.web.games.page import AnyPage
from app.web.qr import qr_svg
from app.web.routing import SharedScreens

screens = SharedScreens()


class Options(Input):
    address: str | None = None
    public: Flag | None = None


class WhichKey(Input):
    key: Count


class Naming(Input):
    key: Count | None = None
    """Left out, a key is made for another moderator."""
    name: Annotated[Words, Field(max_length=30)]


@screens.screen("/codes", "codes.html", "moderator")
def codes(page: AnyPage) -> dict[str, Any]:
    game, addresses, keyring = page.stage.game, page.server.addresses, page.server.referee.keys
    address, first = addresses.current(game.row.address), keyring.of_game(game.id)

    def qr_of(path: str) -> Markup:
        link = address.url + path
        if link not in page.stage.kept:
            page.stage.kept[link] = qr_svg(link)
        return Markup(page.stage.kept[link])

    return {
        "addresses": addresses.all(),
        "address": address,
        "keys": keyring.all_of(game.id),
        "staff_keys": {role.kind: key for role, key in first.items() if not role.team},
        "team_keys": {role.team: key for role, key in first.items() if role.team},
        "connected": {role.team for role in +page.stage.connected},
        "presentation": presentation_of(page),
        "public_path": f"{base_of(game.id, PUBLIC)}/",
        "qr": lambda key: qr_of(f"/join/{key}"),
        "qr_of": qr_of,
    }


@screens.route("POST", "/options", "moderator")
async def set_options(page: AnyPage, request: Request) -> Response:
    options = read(Options, await body_of(request))
    if options.address not in [None, *(address.url for address in page.server.addresses.all())]:
        raise Malformed(_("This laptop does not have the address {address}.", address=options.address))
    await page.stage.game.set_options(**options.model_dump(exclude_none=True))
    return JSONResponse({})


@screens.route("POST", "/keys/name", "moderator")
async def name_a_moderator(page: AnyPage, request: Request) -> Response:
    naming, keyring, game = read(Naming, await body_of(request)), page.server.referee.keys, page.stage.game
    if naming.key is None:
        await keyring.add_moderator(game.id, naming.name)
    else:
        await keyring.rename(game.id, naming.key, naming.name)
    game.changed()
    return JSONResponse({})


@screens.route("POST", "/keys/replace", "moderator")
async def replace_key(page: AnyPage, request: Request) -> Response:
    """A moderator who replaces the key in their own hand is given the new one, and everyone else with it is out."""
    id, keyring, game = read(WhichKey, await body_of(request)).key, page.server.referee.keys, page.stage.game
    own = any(key.id == id and key.key == request.cookies.get("key") for key in keyring.all_of(game.id))
    new = await keyring.replace(game.id, id)
    response = JSONResponse({})
    if own:
        keep_key(response, new.key, page.base)
    game.changed()
    return response


@screens.route("POST", "/keys/remove", "moderator")
async def remove_key(page: AnyPage, request: Request) -> Response:
    await page.server.referee.keys.remove(page.stage.game.id, read(WhichKey, await body_of(request)).key)
    page.stage.game.changed()
    return JSONResponse({})
