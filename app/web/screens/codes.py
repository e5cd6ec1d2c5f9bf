"""The join links and QR codes of a game, and the choice of the address that they use."""

from typing import Any

import segno
from fastapi import Request, Response
from fastapi.responses import JSONResponse
from markupsafe import Markup

from app.kernel.errors import Malformed
from app.kernel.inputs import Input, read
from app.kernel.text import _
from app.web.access import body_of
from app.web.page import Page
from app.web.routing import Screens

screens = Screens()


class Choice(Input):
    address: str


@screens.screen("/codes", "codes.html", "moderator")
def codes(page: Page) -> dict[str, Any]:
    addresses, keys = page.server.addresses, page.server.referee.keys.of_game(page.stage.game.id)
    address = addresses.current()

    def qr(key: str) -> Markup:
        link = f"{address.url}/join/{key}"
        if link not in page.stage.kept:
            page.stage.kept[link] = segno.make_qr(link, error="m").svg_inline(omitsize=True, border=2, light="#fff")
        return Markup(page.stage.kept[link])

    return {
        "addresses": addresses.all(),
        "address": address,
        "staff_keys": {role.kind: key for role, key in keys.items() if not role.team},
        "team_keys": {role.team: key for role, key in keys.items() if role.team},
        "connected": {role.team for role in +page.stage.connected},
        "qr": qr,
    }


@screens.route("POST", "/address", "moderator")
async def choose_address(page: Page, request: Request) -> Response:
    chosen, server = read(Choice, await body_of(request)).address, page.server
    if chosen not in [address.url for address in server.addresses.all()]:
        raise Malformed(_("This laptop does not have the address {address}.", address=chosen))
    await server.referee.disk.run(server.referee.disk.store.set_preference, "address", chosen)
    server.addresses.chosen = chosen
    page.stage.changed(for_moderators=True)
    return JSONResponse({})
