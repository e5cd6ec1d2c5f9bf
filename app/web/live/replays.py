"""The dialog in which a replay's reader chooses a battle, of any round."""

from bisect import bisect_right
from dataclasses import dataclass

from fastapi import Request, Response

from app.kernel.ruleset import battle_part
from app.tactical.battle import Battle
from app.web.page import Page
from app.web.past.records import Records
from app.web.routing import Screens, html, render

screens = Screens()


@dataclass(frozen=True, slots=True)
class PastBattle:
    id: str
    round: int
    battle: Battle
    """As it ended, or as it stands."""


@screens.route("GET", "/dialogs/replays", "moderator")
async def choices(page: Page, request: Request) -> Response:
    battles = await _battles(Records(page))
    return html(request, render(page, "replay/choices.html", lambda page: {"battles": battles}).html)


async def _battles(records: Records[Page]) -> list[PastBattle]:
    """In the order in which they were set."""
    prefix, rounds = battle_part(""), await records.rounds()
    starts = [each.first for each in rounds]
    battles = [
        PastBattle(name.removeprefix(prefix), rounds[bisect_right(starts, seq) - 1].number, part)
        for name, seq, part in await records.last_states(prefix)
        if isinstance(part, Battle)
    ]
    return sorted(battles, key=lambda each: (len(each.id), each.id))
