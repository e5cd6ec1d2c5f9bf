import asyncio

import pytest

from app.kernel.roles import PROJECTOR
from app.referee import demonstration
from app.web.audience import Audience
from tests.bots.kit import think_here
from tests.bots.test_simulation import WAR
from tests.hall import ServedGame


class Show:
    """A demonstration whose pauses last until the test lets it go on."""

    def __init__(self, hall):
        self.hall, self._resting, self._go = hall, asyncio.Event(), asyncio.Event()
        think_here(hall)
        hall.app.state.demonstrations.sleep = self._rest
        self.id = hall.call("POST", "/home/demonstration").raise_for_status().json()["id"]
        self.running = hall.server.referee.running[self.id]
        keys = hall.server.referee.keys.of_game(self.id)
        self.game = ServedGame(hall, self.id, {"teams": {}, **{str(role): key for role, key in keys.items()}})
        hall.run(self._resting.wait())

    async def _rest(self, seconds):
        self._go.clear()
        self._resting.set()
        await self._go.wait()

    def play_until(self, done):
        async def play():
            while not done():
                self._resting.clear()
                self._go.set()
                await self._resting.wait()

        self.hall.run(play())

    def watched(self):
        projector = Audience(PROJECTOR, render=None, heeds=lambda entry: False)
        return self.hall.server.stage(self.running).watching("the map", projector, asyncio.Event())

    def last(self):
        return self.running.recent[-1].command["type"]


@pytest.fixture
def show(hall, monkeypatch):
    async def named(server, id):
        return WAR

    monkeypatch.setattr("app.web.screens.demonstration.scenario_named", named)
    return Show(hall)


def test_it_plays_to_the_end_and_leaves_no_backups_or_copies(hall, show, tmp_path, monkeypatch):
    monkeypatch.setattr(demonstration, "ROUNDS", 2)
    stick = tmp_path / "stick"
    stick.mkdir()
    hall.call("POST", "/home/folder", json={"path": str(stick)}).raise_for_status()
    backup = hall.server.safekeeping.last_backup
    with show.watched():
        show.play_until(lambda: show.running.is_finished)
    hall.run(hall.server.safekeeping.idle())
    assert {"move", "deploy", "advance", "finish_game"} <= {entry["command"]["type"] for entry in show.game.journal()}
    assert "Demonstration: Test" in hall.call("GET", "/home/").text
    assert hall.server.safekeeping.last_backup is backup
    assert not list(stick.iterdir())
    assert hall.call("POST", "/home/demonstration").json()["id"] != show.id


def test_it_waits_while_nobody_watches_and_settles_battles_beyond_those_on_show(show, monkeypatch):
    monkeypatch.setattr(demonstration, "UNWATCHED_SECONDS", 1)
    monkeypatch.setattr(demonstration, "STAGED", 0)
    show.play_until(lambda: show.last() == "pause")
    with show.watched():
        show.play_until(lambda: show.last() == "record_result")
    assert "resume" in {entry["command"]["type"] for entry in show.game.journal()}


def test_a_moderator_may_interfere_and_it_goes_on_after_a_restart(hall, show):
    with show.watched():
        show.play_until(lambda: show.last() == "deploy")
        show.game.do("record_result", battle=next(iter(show.game.state()["battles"])), winner="defender")
        show.play_until(lambda: show.last() == "start_round")
    hall.restart()
    assert show.game.journal()[-1]["command"]["type"] == "restart"
    again = Show(hall)
    assert again.id == show.id
    assert again.running.recent[-2].command["type"] == "resume"


def test_it_stands_still_while_paused(hall, show):
    show.game.do("pause")

    async def wind_down():
        show._go.set()
        await hall.app.state.demonstrations._playing[show.id]

    hall.run(wind_down())
    assert show.last() == "pause"


def test_only_the_admin_starts_one(hall):
    assert hall.call("POST", "/home/demonstration", key=None).status_code == 401
    assert hall.call("POST", "/home/demonstration", json={"scenario": "nothing"}).status_code == 404
