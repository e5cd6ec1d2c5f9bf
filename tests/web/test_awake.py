"""The laptop is kept awake while a game is unfinished."""

from contextlib import contextmanager
from queue import Queue

import pytest

from app.referee.awake import Vigil, system_awake
from tests.kit import army, scenario

SCENARIO = scenario([army("a", "red", "south:0,0")])


@pytest.fixture
def vigil_by(hall):
    def replace(wakefulness):
        hall.server.vigil.close()
        hall.server.vigil = Vigil(hall.server.referee, wakefulness)
        return hall.server.vigil

    yield replace
    hall.server.vigil.close()


def test_it_stays_awake_from_the_first_game_until_the_last_is_finished(hall, vigil_by):
    system = Queue()

    @contextmanager
    def wakefulness():
        system.put("awake")
        yield
        system.put("may sleep")

    vigil = vigil_by(wakefulness)
    first, second = hall.game(SCENARIO), hall.game(SCENARIO)
    assert system.get(timeout=30) == "awake"
    first.do("finish_game")
    second.do("pause")
    assert system.empty()
    second.do("finish_game")
    assert system.get(timeout=30) == "may sleep"
    second.do("finish_game", finished=False)
    assert system.get(timeout=30) == "awake"
    assert "cannot keep" not in second.page("moderator").text
    vigil.close()
    assert system.get(timeout=30) == "may sleep"


def test_a_system_that_refuses_stops_nothing_and_is_shown_until_acknowledged(hall, vigil_by, monkeypatch, caplog):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    vigil = vigil_by(system_awake)
    game = hall.game(SCENARIO)
    vigil._thread.join(30)
    game.do("start_round")

    def warned():
        return ["cannot keep this laptop" in page.text for page in (game.page("moderator"), hall.call("GET", "/home/"))]

    assert warned() == [True, True]
    assert hall.call("POST", "/home/awake", game.key("red")).status_code == 403
    hall.call("POST", game.base("moderator") + "/awake", game.key("moderator")).raise_for_status()
    assert warned() == [False, False]
    assert caplog.text.count("Turn sleep off") == 1
