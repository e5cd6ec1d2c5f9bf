"""Order, time, calls, fines and the closed room (S11 to S15)."""

import pytest

from app.kernel.errors import Malformed
from tests.kit import Game, army, province, role, scenario, started, team, teams, types

rule = pytest.mark.rule
FAR_APART = [army("a", "red", "south:0,0"), army("d", "blue", "north:9,0")]
FOUR = teams("red", "blue", "green", "white")


def attacked(**more):
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]
    game = started(armies, provinces=[province("home", "blue", "south:4,0")], **more)
    game.wait(10)
    game.do("move", army="a", to="south:1,0")
    return game


def turn(game):
    turn = game.state()["turn"]
    return turn["team"], turn["seconds_left"], turn["running"]


@rule("S11")
def test_teams_move_in_order_each_with_its_time_even_with_no_armies():
    game = started(FAR_APART, teams=[team("red"), team("blue", turn_seconds=60), team("green")])
    turns = []
    while game.mover:
        turns.append(turn(game))
        game.do("end_turn")
    assert turns == [("red", 30, True), ("blue", 60, True), ("green", 30, True)]
    assert game.phase == "round_end"


@rule("S11")
def test_a_team_moves_all_its_armies_in_any_order_and_in_several_legs_and_nobody_else_moves():
    game = started([*FAR_APART, army("b", "red", "south:0,2")])
    for id, hex in (("b", "south:1,2"), ("a", "south:2,0"), ("b", "south:4,2")):
        game.do("move", army=id, to=hex)
    assert (game.army("a")[1], game.army("b")[1]) == ("3/4", "1/2")
    game.refuses("S11", "move", army="d", to="north:8,0")


@rule("S11")
def test_the_moderator_starts_each_round_and_changes_the_order_between_rounds():
    game = Game(scenario(FAR_APART))
    assert (game.phase, game.state()["round"]) == ("setup", 0)
    game.refuses("S11", "move", army="a", to="south:1,0")
    game.refuses("S11", "end_turn")
    game.do("start_round")
    game.refuses("S11", "start_round")
    game.refuses("S11", "set_order", teams=["blue", "red"])
    game.finish_turns()
    game.do("set_order", teams=["blue", "red"])
    game.do("start_round")
    assert (game.state()["round"], game.mover, game.state()["queue"]) == (2, "blue", ["red"])


@rule("S11")
@pytest.mark.parametrize("order", [[], ["red", "red"], ["nobody"]])
def test_an_order_names_known_teams_once_each(order):
    with pytest.raises(Malformed):
        Game(scenario([])).do("set_order", teams=order)


@rule("S11")
def test_while_a_question_is_open_the_clock_stands_still_and_the_turn_cannot_be_ended():
    game = attacked()
    game.wait(15)
    assert (turn(game), game.state()["prompts"][0]["seconds_left"]) == (("red", 20, False), 5)
    game.refuses("S11", "end_turn")
    game.refuses("S11", "move", army="a", to="south:0,0")
    game.do("retreat", army="d", to="south:4,0")
    assert turn(game) == ("red", 20, True)


@rule("S11", "S16")
def test_an_unanswered_attack_means_stand():
    game = attacked()
    assert game.clock().due_in == 20
    assert types(game.expire()) == ["unanswered", "battle_set"]
    assert turn(game) == ("red", 20, True)


@rule("S11", "S18")
def test_an_unanswered_chance_to_intercept_means_let_pass():
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:3,1")])
    game.do("move", army="a", to="south:6,0")
    assert types(game.expire()) == ["unanswered", "let_pass", "moved"]
    assert game.army("a") == ("south:6,0", "1/4")


@rule("S11")
def test_a_question_has_no_limit_if_the_setting_is_0_or_in_the_battles_phase():
    game = attacked(settings={"question_seconds": 0})
    game.wait(500)
    assert (game.clock().due_in, turn(game)) == (None, ("red", 20, False))
    game = attacked()
    game.do("stand", army="d")
    game.win("attacker")
    assert (game.prompt(), game.clock()) == (("retreat", "d"), None)


@rule("S12")
def test_when_time_runs_out_the_moves_stand_and_the_next_clock_starts_after_the_handover():
    game = started(FAR_APART)
    game.do("move", army="a", to="south:2,0")
    game.expire()
    assert (game.army("a")[0], turn(game)) == ("south:2,0", ("blue", 30, False))
    game.refuses("S11", "move", army="a", to="south:3,0")
    game.wait(4)
    assert turn(game) == ("blue", 29, True)


@rule("S12")
def test_a_skipped_team_may_move_later_but_one_that_moved_may_not():
    game = started(FAR_APART)
    game.expire()
    game.do("move", army="d", to="north:8,0")
    game.do("end_turn")
    game.refuses("S12", "move_later", team="blue")
    game.do("move_later", team="red")
    game.refuses("S12", "move_later", team="red")
    game.do("end_turn")
    assert turn(game) == ("red", 30, True)


@rule("S12")
def test_a_latecomer_opens_the_round_again():
    game = started(FAR_APART)
    game.finish_turns()
    game.do("move_later", team="blue")
    assert (game.phase, game.mover, game.live.ledger[1].ended_at) == ("moves", "blue", None)
    game.do("end_turn")
    assert game.phase == "round_end"


@rule("S12", "S14")
def test_extra_time_hands_the_turn_back_and_the_next_team_starts_afresh_with_its_fine():
    game = started(FAR_APART)
    game.do("fine", team="blue", reason="pushing", seconds=10)
    game.expire()
    game.wait(8)
    game.do("extra_time")
    assert turn(game) == ("red", 5, True)
    game.do("end_turn")
    assert (turn(game), game.state()["queue"]) == (("blue", 20, True), ["green"])


@rule("S12")
def test_extra_time_is_only_for_a_team_that_has_just_run_out():
    game = started(FAR_APART)
    game.refuses("S12", "extra_time")
    game.expire()
    game.do("move", army="d", to="north:8,0")
    game.refuses("S12", "extra_time")
    game.do("end_turn")
    game.refuses("S12", "extra_time")


@rule("S12", "S20")
def test_the_moves_can_be_taken_up_again_only_until_a_battle_begins():
    game = attacked()
    game.do("stand", army="d")
    game.turn_of("green")
    game.expire()
    game.do("extra_time", seconds=7)
    assert (game.phase, turn(game)) == ("moves", ("green", 7, True))
    game.expire()
    game.do("open_battle", battle="b1")
    game.refuses("S20", "extra_time")
    game.refuses("S20", "move_later", team="green")
    game.do("record_result", battle="b1", winner="attacker")
    game.refuses("S12", "move_later", team="green")


@rule("S13")
def test_the_moving_team_the_next_two_and_an_enemy_near_the_route_are_called():
    armies = [army("a", "red", "south:0,0"), army("w", "white", "south:9,0")]
    game = started(armies, teams=FOUR, wars=[["red", "white"]])
    assert game.state("projector")["calls"] == {"red": "moving", "blue": "next", "green": "second", "white": "near"}
    game.do("move", army="a", to="south:8,0")
    assert game.state()["calls"]["white"] == "intercept"
    game.do("let_pass", army="w")
    assert "white" not in game.state()["calls"]


@rule("S13", "S14")
@pytest.mark.parametrize("fine", [{"skip": True}, {"seconds": 30}])
def test_a_team_whose_turn_a_fine_takes_is_not_called_and_does_not_move(fine):
    game = started([], teams=FOUR)
    game.do("fine", team="blue", reason="pushing", **fine)
    assert game.state()["calls"] == {"red": "moving", "green": "next", "white": "second"}
    assert types(game.do("end_turn")) == ["turn_ended", "turn_forfeited", "turn_began"]
    game.next_round()
    game.do("end_turn")
    assert turn(game) == ("blue", 30, True)


@rule("S13")
def test_the_wait_is_estimated_from_how_long_turns_have_really_taken():
    game = started([], teams=FOUR)
    assert game.view().hall.waits == {"blue": 30, "green": 60, "white": 90}
    game.wait(15)
    game.do("end_turn")
    game.wait(5)
    assert game.view().hall.waits == {"green": 10, "white": 25}


@rule("S14")
def test_fines_add_up_and_take_seconds_off_the_next_turn_alone():
    game = started([])
    game.do("fine", team="red", reason="pushing", seconds=4)
    game.do("fine", team="red", reason="shouting", seconds=6)
    assert turn(game) == ("red", 30, True)
    game.next_round()
    assert turn(game) == ("red", 20, True)
    game.next_round()
    assert turn(game) == ("red", 30, True)


@rule("S14")
@pytest.mark.parametrize("fault", [{"reason": "  "}, {"amount": -1}, {"seconds": -1}, {"team": "nobody"}, {"skip": 1}])
def test_a_fine_has_a_reason_and_no_negative_figure(fault):
    with pytest.raises(Malformed):
        started([]).do("fine", **{"team": "red", "reason": "pushing", **fault})


@rule("S15")
def test_in_a_closed_room_the_others_see_the_queue_without_the_map():
    game = started(FAR_APART)
    game.do("close_room", closed=True)
    seen = {by: list(game.state(by)["armies"]) for by in ("moderator", "red", "blue", "projector", "corridor")}
    assert seen == {"moderator": ["a", "d"], "red": ["a", "d"], "blue": ["d"], "projector": [], "corridor": []}
    assert game.state("projector")["queue"] == ["blue", "green"]
    game.refuses("S15", "plan", by="blue", army="d", to="north:8,0")
    game.do("close_room", closed=False)
    assert list(game.state("projector")["armies"]) == ["a", "d"]


@rule("S15")
def test_in_a_closed_room_neither_events_nor_questions_give_the_map_away():
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:3,0")]
    game = started(armies, provinces=[province("home", "blue", "south:5,0")])
    game.do("close_room", closed=True)
    events = game.do("move", army="a", to="south:1,0") + game.do("move", army="a", to="south:3,0")
    assert [game.state(by)["prompts"][0]["options"] for by in ("blue", "green")] == [["south:5,0"], []]
    events += game.do("stand", army="d")

    def told(by):
        return [event["type"] for event in events if role(by).may_know(event.get("secret_to"))]

    assert told("red") == ["moved", "moved", "attacked", "battle_set"]
    assert told("blue") == ["moved", "attacked", "battle_set"]
    assert told("green") == told("projector") == []
    assert game.state("green")["battles"]["b1"]["hex"] is None


@rule("S15", "S18")
def test_in_a_closed_room_nobody_intercepts():
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:3,1")])
    game.do("move", army="a", to="south:6,0")
    game.do("close_room", closed=True)
    assert (game.prompt(), game.army("a")[0]) == (None, "south:6,0")
    game.next_round()
    game.do("move", army="a", to="south:0,0")
    assert (game.prompt(), game.army("a")[0]) == (None, "south:0,0")
