"""The one path that every command takes."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from unittest.mock import patch

import pytest

from app.store.statements import PUT_HEAD
from tests.kit import army, scenario


@pytest.fixture
def game(hall):
    game = hall.game(scenario([army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]))
    game.do("start_round")
    return game


def test_a_request_sent_again_acts_once_and_gets_its_first_answer_even_after_a_restart(hall, game):
    with ThreadPoolExecutor(4) as pool:
        answers = list(pool.map(lambda _: game.do("end_turn", request_id="tap"), range(4)))
    hall.restart()
    assert [*answers, game.do("end_turn", request_id="tap")] == [answers[0]] * 5
    assert game.state()["turn"]["team"] == "blue"


def test_a_repeat_that_the_rules_would_now_refuse_still_gets_its_first_answer(game):
    first = game.do("disband_army", army="a", request_id="tap")
    assert game.do("disband_army", army="a", request_id="tap") == first
    assert game.send("disband_army", army="a", request_id="another").status_code == 422


def test_a_reset_sent_again_neither_resets_nor_changes_the_dice(hall, game):
    first = game.do("reset", request_id="tap")
    game.do("start_round")
    running = hall.server.referee.running[game.id]
    dice = running.row.secret
    assert game.do("reset", request_id="tap") == first
    assert (running.row.secret, game.state()["round"]) == (dice, 1)


def test_two_keys_may_use_the_same_request_id(game):
    game.do("acknowledge", by="blue", team="blue", request_id="1")
    game.do("end_turn", request_id="1")
    assert game.state()["turn"]["team"] == "blue"


def test_a_late_space_cannot_end_the_next_teams_turn(game):
    moment = game.state()["moment"]
    game.do("end_turn", moment=moment)
    late = game.send("end_turn", moment=moment)
    assert (late.status_code, late.json()["rule"], game.state()["turn"]["team"]) == (409, None, "blue")


def test_a_colleagues_edit_moves_the_version_but_not_the_moment(game):
    before = game.state()
    game.do("set_relation", teams=["red", "green"], relation="allied")
    assert game.send("end_turn", version=before["version"]).status_code == 409
    game.do("end_turn", moment=before["moment"])


def test_a_plan_moves_no_counter_of_the_map(game):
    before = game.state()["version"]
    game.do("plan", by="blue", army="d", to="south:2,0")
    assert game.state()["version"] == before


def test_two_commanders_deploy_together_without_making_each_other_stale(game):
    game.do("move", army="a", to="south:1,0")
    game.finish_turns()
    game.do("open_battle", battle="b1", board="field")
    before = game.state()
    moment = before["battles"]["b1"]["moment"]
    game.do("deploy", by="red", battle="b1", unit="a.1", cell="a1", moment=moment)
    game.do("deploy", by="blue", battle="b1", unit="d.1", cell="a10", moment=moment)
    after = game.state()
    assert after["version"] == before["version"]
    assert after["battles"]["b1"]["version"] > before["battles"]["b1"]["version"]


def test_a_refused_command_changes_nothing(game):
    state, journal = game.state(), game.journal()
    assert game.send("move", army="a", path=["south:0,1", "south:5,1"]).status_code == 409
    assert (game.state(), game.journal()) == (state, journal)


def test_a_command_that_the_disk_will_not_take_is_refused_and_can_be_sent_again(hall, game):
    before = game.state()
    # The entry and its snapshot have been written by then, and must be taken back.
    with patch.object(PUT_HEAD, "run", side_effect=sqlite3.OperationalError("database or disk is full")):
        refused = game.send("end_turn", request_id="once")
    assert (refused.status_code, game.state(), len(game.journal())) == (507, before, 1)
    assert "disk is full" in refused.json()["message"]
    game.do("end_turn", request_id="once")
    assert game.state()["turn"]["team"] == "blue"


def test_the_journal_has_every_command_with_its_actor_and_no_key(game):
    game.do("acknowledge", by="blue", team="blue")
    game.do("end_turn")
    journal = game.journal()
    assert [(entry["seq"], entry["actor"]) for entry in journal] == [
        (1, "moderator"),
        (2, "team:blue"),
        (3, "moderator"),
    ]
    assert [entry["seq"] for entry in game.journal(after=1, limit=1)] == [2]
    assert not any(key in str(journal) for key in (game.key("moderator"), game.key("blue")))
