"""Clocks run on the server, and stop for a pause, a restart or a shut lid."""

import pytest

from tests.kit import army, province, scenario, team

ARMIES = [army("a", "red", "south:0,0"), army("d", "blue", "south:9,0")]


def started(hall, armies=ARMIES, **more):
    game = hall.game(scenario(armies, **more))
    game.do("start_round")
    return game


def turn(game):
    turn = game.state()["turn"]
    return turn["team"], turn["seconds_left"], turn["running"]


@pytest.fixture
def two_tables(hall):
    pairs = [army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]
    game = started(hall, [*pairs, army("b", "red", "north:0,0"), army("e", "blue", "north:1,0")])
    game.do("move", army="a", to="south:1,0")
    game.do("move", army="b", to="north:1,0")
    game.finish_turns()
    for battle in ("b1", "b2"):
        game.do("open_battle", battle=battle, board="field")
    return game


def running(game):
    return [battle["clock"]["running"] for battle in game.state()["battles"].values()]


@pytest.mark.rule("S11", "S12")
def test_when_time_runs_out_the_next_clock_starts_after_the_handover(hall):
    game = started(hall, teams=[team("red"), team("blue", turn_seconds=60)])
    hall.wait(29.5)
    assert turn(game) == ("red", 0.5, True)
    hall.wait(0.5)
    assert turn(game) == ("blue", 60, False)
    hall.wait(4)
    assert turn(game) == ("blue", 59, True)
    assert [(entry["actor"], entry["command"]["type"]) for entry in game.journal()][-1] == ("server", "time_up")


@pytest.mark.rule("S12")
def test_a_command_that_comes_after_the_time_finds_the_turn_over_even_before_the_watchdog_does(hall):
    game = started(hall, settings={"turn_seconds": 1})
    hall.time.pass_(1.2)
    assert game.send("move", army="a", to="south:1,0").json()["rule"] == "S11"


def test_a_pause_stops_the_clock_and_the_teams_but_not_the_moderator_or_a_plan(hall):
    game = started(hall, settings={"team_control": "play"})
    hall.wait(4)
    game.do("pause")
    hall.wait(60)
    assert turn(game) == ("red", 26, False)
    refused = game.send("move", by="red", army="a", to="south:1,0")
    assert (refused.status_code, refused.json()["rule"]) == (409, None)
    game.do("plan", by="blue", army="d", to="south:8,0")
    game.do("end_turn")
    assert turn(game) == ("blue", 30, False)
    game.do("resume", countdown=5)
    hall.wait(7)
    assert turn(game) == ("blue", 28, True)


@pytest.mark.rule("S11")
def test_resume_never_starts_a_clock_that_a_question_holds(hall):
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]
    game = started(hall, armies, provinces=[province("home", "blue", "south:3,0")])
    game.do("move", army="a", to="south:1,0")
    game.do("pause")
    game.do("resume")
    hall.wait(19)
    assert turn(game) == ("red", 30, False)
    hall.wait(3)
    assert (turn(game), game.state()["prompts"]) == (("red", 28, True), [])


@pytest.mark.rule("S20")
def test_a_table_paused_by_name_stays_paused_until_it_is_resumed_by_name(two_tables):
    game = two_tables
    game.do("pause", battle="b1")
    assert running(game) == [False, True]
    game.do("pause")
    game.do("resume")
    assert running(game) == [False, True]
    game.do("pause")
    game.do("resume", battle="b1")
    assert running(game) == [True, False]
    game.do("deploy", by="red", battle="b1", unit="a.1", cell="a1")
    assert game.send("deploy", by="red", battle="b2", unit="b.1", cell="a1").status_code == 409


@pytest.mark.rule("T6")
def test_a_table_waits_half_a_second_for_a_tap_that_the_wifi_delayed(hall, two_tables):
    game = two_tables
    hall.wait(60.4)
    game.do("deploy", by="red", battle="b1", unit="a.1", cell="a1")
    hall.wait(0.2)
    assert game.state()["battles"]["b1"]["winner"] == "attacker"


def test_seconds_can_be_added_and_taken_off(hall):
    game = started(hall)
    game.do("add_seconds", seconds=15)
    game.do("take_seconds", seconds=5)
    assert turn(game) == ("red", 40, True)
    assert game.send("add_seconds", seconds=-1).status_code == 422
    game.do("take_seconds", seconds=100)
    hall.wait(0.25)
    assert turn(game)[0] == "blue"


def test_a_clock_can_wait_for_the_moderators_key(hall):
    game = started(hall, settings={"map_clock_start": "key"})
    hall.wait(45)
    assert turn(game) == ("red", 30, False)
    game.do("start_clock")
    hall.wait(1)
    assert turn(game) == ("red", 29, True)


def test_a_clock_that_only_sounds_the_horn_leaves_the_turn_to_the_moderator(hall):
    game = started(hall, settings={"map_clock_expiry": "horn", "team_control": "play"})
    hall.wait(45)
    assert turn(game)[:2] == ("red", 0)
    assert game.send("move", by="red", army="a", to="south:1,0").status_code == 409
    game.do("move", army="a", to="south:1,0")


@pytest.mark.parametrize(("monotonic", "wall"), [(600, 600), (0, 600), (0, -3600)])
def test_a_jump_in_time_pauses_the_game_as_of_the_last_tick(hall, monotonic, wall):
    game = started(hall)
    hall.wait(10)
    hall.time.monotonic += monotonic
    hall.time.wall += wall
    hall.wait(1)
    assert turn(game)[:1] + turn(game)[2:] == ("red", False)
    assert 19.5 <= turn(game)[1] <= 20
    assert game.journal()[-1]["command"]["type"] == "sleep"


def test_a_restart_keeps_the_time_that_was_left_and_pauses_everything(hall, two_tables):
    game = two_tables
    hall.wait(12)
    hall.restart()
    assert [battle["clock"]["seconds_left"] for battle in game.state()["battles"].values()] == [48, 48]
    assert running(game) == [False, False]
    game.do("resume")
    assert running(game) == [True, True]


def test_no_clock_runs_in_a_finished_game(hall):
    game = started(hall)
    game.do("finish_game")
    assert game.send("resume").status_code == 409
    hall.wait(60)
    game.do("finish_game", finished=False)
    assert turn(game) == ("red", 30, False)
