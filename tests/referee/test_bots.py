"""The bot's seat, on a real server."""

import asyncio

import pytest

from app.referee import bots
from app.tactical.commands import Advance, EndStep
from tests.browser.table_kit import battle_under_way, waiting_battle


@pytest.fixture
def thoughts(hall, monkeypatch):
    """It thinks in this process, to spare each test the start of another. A test may add what happens meanwhile."""
    meanwhile = []

    async def think(self, function, *args):
        while meanwhile:
            await asyncio.to_thread(meanwhile.pop())
        return function(*args)

    monkeypatch.setattr(bots.Thinker, "run", think)
    return meanwhile


def wait(hall, seconds=0):
    async def attend():
        await hall.server.bots.idle()
        hall.server.bots.tick()
        await hall.server.bots.idle()

    hall.run(attend())
    for _ in range(int(seconds * 2)):
        hall.wait(0.5)
        hall.run(attend())


def table(game):
    return game.state()["battles"]["b1"]


def by_the_bot(game):
    return [entry["command"]["type"] for entry in game.journal() if entry["actor"] == "server:bot"]


def seated(hall):
    game = battle_under_way(hall, {"d2": "foot", "e2": "foot"}, {"e9": "foot"})
    game.do("set_bot", battle="b1", team="red")
    return game


def test_it_counts_as_here_and_deploys_and_only_a_moderator_seats_it(hall, thoughts):
    game = waiting_battle(hall, ["foot"], ["foot"])
    assert game.send("set_bot", by="red", battle="b1", team="blue").status_code == 403
    assert game.send("set_bot", battle="b1", team="nobody").is_client_error
    game.do("set_bot", battle="b1", team="red")
    game.do("set_bot", battle="b1", team="red", playing=False)
    game.do("here", battle="b1", team="blue")
    assert table(game)["status"] == "waiting"
    game.do("set_bot", battle="b1", team="red")
    wait(hall)
    assert (by_the_bot(game), table(game)["ready"]) == (["deploy", "ready"], ["attacker"])
    assert game.state("blue")["battles"]["b1"]["units"]["r.1"]["cell"] is None


def test_it_moves_one_unit_at_a_time_and_not_in_a_pause_or_once_relieved(hall, thoughts):
    game = seated(hall)
    wait(hall, 1.5)
    assert by_the_bot(game) == ["advance"]
    game.do("pause")
    wait(hall, 3)
    game.do("set_bot", battle="b1", team="red", playing=False)
    game.do("resume")
    wait(hall, 3)
    assert by_the_bot(game) == ["advance"]


def test_it_hurries_to_finish_in_a_short_turn(hall, thoughts):
    game = battle_under_way(hall, {"d2": "foot", "e2": "foot"}, {"e9": "foot"}, settings={"tactical_seconds": 1})
    game.do("set_bot", battle="b1", team="red")
    wait(hall)
    assert by_the_bot(game) == ["advance", "advance", "end_step"]


def test_a_pause_that_comes_while_it_thinks_stops_it(hall, thoughts):
    game = battle_under_way(hall, {"d2": "foot"}, {"e9": "foot"}, settings={"tactical_seconds": 1})
    thoughts.append(lambda: game.do("pause"))
    game.do("set_bot", battle="b1", team="red")
    wait(hall, 1)
    assert (thoughts, by_the_bot(game)) == ([], [])


def test_after_an_undo_it_pauses_its_table_until_the_moderator_resumes(hall, thoughts):
    game = seated(hall)
    wait(hall, 1.5)
    game.do("undo", battle="b1")
    wait(hall, 5)
    assert by_the_bot(game) == ["advance", "pause"]
    game.do("resume", battle="b1")
    wait(hall, 4)
    assert by_the_bot(game)[2:] == ["advance", "advance", "end_step"]


def test_it_carries_on_after_a_restart_and_a_resume(hall, thoughts):
    game = seated(hall)
    wait(hall, 1.5)
    hall.restart()
    game.state()
    wait(hall, 2)
    assert by_the_bot(game) == ["advance"]
    game.do("resume")
    wait(hall, 4)
    assert by_the_bot(game) == ["advance", "advance", "end_step"]


def test_a_refused_command_is_dropped_and_the_step_goes_on(hall, thoughts, monkeypatch):
    asked = []

    def blunder(*args):
        asked.append(args)
        return [Advance(battle="b1", unit="r.1", to="j10"), EndStep(battle="b1")]

    monkeypatch.setattr(bots, "orders", blunder)
    game = seated(hall)
    wait(hall, 4)
    assert (by_the_bot(game), len(asked)) == (["end_step"], 1)


def settle(game, by="moderator"):
    return game.hall.call("POST", f"{game.base(by)}/tables/b1/settle", game.key(by), json={})


@pytest.mark.rule("T28")
def test_a_battle_is_settled_in_another_process_as_one_entry_that_undo_takes_back(hall):
    game = waiting_battle(hall, ["foot"] * 3, ["foot"])
    before = game.state()["armies"]
    assert settle(game, "red").is_client_error
    assert settle(game).status_code == 200
    assert (by_the_bot(game), table(game)["winner"]) == (["settle_battle"], "attacker")
    assert "b" not in game.state()["armies"]
    assert "The bot fights a battle out" in game.page("moderator").text
    assert settle(game).json()["rule"] == "T27"
    game.do("undo")
    assert (game.state()["armies"], table(game)["status"]) == (before, "waiting")


def test_a_battle_that_changes_meanwhile_is_not_settled(hall, thoughts):
    game = waiting_battle(hall, ["foot"] * 3, ["foot"])
    thoughts.append(lambda: game.do("choose_board", battle="b1", board="field"))
    assert "changed while the bot" in settle(game).json()["message"]
    assert table(game)["status"] == "waiting"


def test_it_cannot_play_with_matchboxes(hall, thoughts):
    game = waiting_battle(hall, ["foot"], ["foot"])
    game.do("open_battle", battle="b1", matchboxes=True)
    assert game.send("set_bot", battle="b1", team="red").json()["rule"] == settle(game).json()["rule"] == "T28"
