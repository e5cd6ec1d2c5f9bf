"""A screen that skips entries and shares pieces with other roles shows just what it would if rendered from nothing."""

import asyncio
import re
from collections import Counter
from contextlib import ExitStack
from dataclasses import replace
from unittest.mock import patch

from app.bots.tactical import has_the_step
from app.bots.tactical.baselines import random_play
from app.main import create_app
from app.web.addresses import Addresses
from app.web.dispatch import audience_of
from app.web.games import page_of
from app.web.memo import Memo
from app.web.routing import SOCKET, render
from app.web.screens import desk, hall, phone, table
from tests.hall import ADMIN_KEY
from tests.kit import army, role, scenario, teams
from tests.live.test_random_games import DENSE, hexes_of, way_on, whim
from tests.referee.test_random_days import Day

FEEDS = {
    route.answer.template: route.answer
    for module in (desk, hall, phone, table)
    for route in module.screens.routes
    if route.method == SOCKET
}
DESK, PROJECTOR, CORRIDOR = (
    ("moderator", "desk/desk.html"),
    ("projector", "projector.html"),
    ("public", "corridor.html"),
)
QUEUE, MAP, TABLE = "phone/queue.html", "phone/map.html", "table/table.html"


def as_seen(fragments):
    """A clock carries the game's version only so that one that is set anew is read anew."""
    return {id: re.sub(r',"version":\d+}', "}", html) for id, html in fragments.items()}


class WatchedDay(Day):
    """Every screen is checked after every command."""

    def _referee(self):
        self.server = create_app(self.database, ADMIN_KEY, Addresses("127.0.0.1", 0), self.time.keeper()).state.server
        self.screens, self.shown, self.wakings, self.sockets = [], {}, Counter(), ExitStack()
        return self.server.referee

    async def begin(self, data):
        self.game = await self.referee.create(data, None, None)
        await self.game.set_options(secret=b"seeded")

    def watch(self, who, template, **params):
        seat = role(who) if who != "public" else replace(role("corridor"), kind="public")
        page = page_of(self.server, self.game, seat, "en", {"team": who, **params})
        changed, view = asyncio.Event(), (who, template, *params.values())
        audience = self.sockets.enter_context(page.stage.watching(view, audience_of(page, FEEDS[template]), changed))
        changed.set()
        self.screens.append((view, page, audience, changed))

    async def send(self, type, by="moderator", **fields):
        await super().send(type, by, **fields)
        for view, _page, audience, changed in self.screens:
            if changed.is_set():
                changed.clear()
                self.shown[view] = await audience.fragments()
                self.wakings[view] += 1
        with patch.object(Memo, "recall", lambda _memo, _key, render: render()):
            for view, page, _audience, _changed in self.screens:
                feed = FEEDS[view[1]]
                with patch.object(page.stage, "once", lambda _key, make: make()), patch.object(page.stage, "kept", {}):
                    fresh = render(replace(page), feed.template, feed.context).fragments
                assert as_seen(self.shown[view]) == as_seen(fresh), (view, type)

    def close(self):
        self.sockets.close()
        self.referee.disk.close()


async def on_the_map(day, steps):
    await day.begin(DENSE)
    for screen in (DESK, PROJECTOR, ("red", QUEUE), ("blue", QUEUE), ("green", MAP)):
        day.watch(*screen)
    await day.send("close_room", closed=day.chance.random() < 0.5)
    for _ in range(steps):
        await day.send(**way_on(day.rules(), day.chance))
        await day.attempt(**whim(day.rules(), day.chance, hexes_of(DENSE)))
        if day.chance.random() < 0.1:
            await day.attempt("undo")
    day.close()


async def at_two_tables(day, steps):
    units, places = ["horse", "bows"], ("south:0,0", "south:1,0", "north:0,0", "north:1,0")
    names = ("red", "blue", "green", "white")
    armies = [army(name, name, hex, units) for name, hex in zip(names, places, strict=True)]
    await day.begin(
        scenario(armies, teams=teams(*names), wars=[names[:2], names[2:]], settings={"team_control": "play"})
    )
    await day.send("start_round")
    for mover, hex in (("red", places[1]), ("blue", None), ("green", places[3]), ("white", None)):
        await day.attempt("move", army=mover, to=hex or "south:9,9")
        await day.send("end_turn")
    for battle in ("b1", "b2"):
        await day.send("open_battle", battle=battle, board="field")
    for screen in (DESK, PROJECTOR, CORRIDOR, ("red", QUEUE), ("green", QUEUE)):
        day.watch(*screen)
    for who, battle in (("moderator", "b1"), ("red", "b1"), ("blue", "b1"), ("green", "b2")):
        day.watch(who, TABLE, battle=battle)
    for step in range(steps):
        view, id = day.game.view(role("moderator")), ("b1", "b1", "b2")[step % 3]
        battle = view.state.tables[id]
        for side in [side for side in ("attacker", "defender") if has_the_step(battle, side)][:1]:
            for command in random_play(battle, view.rulebook.tables, id, side, day.chance.random()):
                await day.send(command.type, **command.model_dump(mode="json", exclude_unset=True))
    for type in ("undo", "undo", "redo"):
        await day.send(type, battle="b1")
    await day.send("correct_unit_type", unit_type="horse", attack=9, reason="a misprint")
    await day.send("record_result", battle="b2", winner="defender")
    await day.send("undo")
    day.close()


def test_no_screen_goes_stale_or_shows_anothers_piece_through_moves_rulings_and_undo(tmp_path):
    asyncio.run(on_the_map(WatchedDay(tmp_path / "voevoda.sqlite", 1), 20))


async def marching_past(day):
    armies = [army("red", "red", "south:0,0", ["horse"]), army("blue", "blue", "south:5,0", ["bows"])]
    await day.begin(scenario(armies, teams=teams("red", "blue", "green"), wars=[("red", "blue")]))
    for screen in (DESK, ("red", QUEUE), ("green", QUEUE), ("blue", QUEUE), ("blue", MAP)):
        day.watch(*screen)
    await day.send("start_round")
    await day.server.safekeeping.idle()  # the round's backup, which is news to all
    for hex in ("south:1,0", "south:2,0"):
        day.wakings.clear()
        await day.send("move", army="red", to=hex)
    day.close()


def test_a_march_wakes_the_movers_phone_and_every_map_but_not_the_other_queues(tmp_path):
    day = WatchedDay(tmp_path / "voevoda.sqlite", 1)
    asyncio.run(marching_past(day))
    assert [day.wakings[screen] for screen in (("red", QUEUE), ("blue", MAP), ("green", QUEUE))] == [1, 1, 0]


def test_nor_through_secret_deployments_and_battles_and_yet_most_screens_sleep_through_them(tmp_path):
    day = WatchedDay(tmp_path / "voevoda.sqlite", 1)
    asyncio.run(at_two_tables(day, 12))
    assert day.seen["unit_deployed"] >= 8
    assert day.seen["unit_moved"] >= 5
    assert day.wakings["green", QUEUE] < day.wakings[DESK] < day.wakings["red", TABLE, "b1"]
    assert day.wakings["green", TABLE, "b2"] < day.wakings["red", TABLE, "b1"]


def test_the_memo_forgets_only_what_is_no_longer_asked_for():
    memo, made = Memo(), Counter()

    def recall(key):
        return memo.recall(key, lambda: made.update([key]) or "x" * 100_000)

    for key in (0, *(each for other in range(1, 100) for each in (other, "often")), 0):
        recall(key)
    assert (made["often"], made[0]) == (1, 2)
