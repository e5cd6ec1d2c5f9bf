"""What teams tell the desk from their phones: plans, passing, and that they have seen their call."""

import pytest

from app.live.phones import acknowledged_teams
from tests.kit import army, started, types


def planned(*more, to="south:6,0", **scenario):
    """Red is moving, and blue has planned a route for `d`."""
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:9,0"), *more], **scenario)
    game.do("plan", by="blue", army="d", to=to)
    return game


def test_a_plan_moves_nothing_until_it_is_played_on_its_teams_turn():
    game = planned()
    assert game.army("d") == ("south:9,0", "1")
    game.refuses("S11", "play_plans")
    game.do("end_turn")
    game.do("play_plans")
    assert (game.army("d"), game.state()["plans"]) == (("south:6,0", "5/8"), {})


def test_a_plan_is_known_only_to_its_team_and_the_moderators():
    game = planned()
    roles = ("moderator", "blue", "red", "projector", "corridor", "economy")
    assert [by for by in roles if game.state(by)["plans"]] == ["moderator", "blue"]
    events = game.do("plan", by="blue", army="d", to="south:7,0") + game.do("drop_plan", by="blue", army="d")
    assert ([event["secret_to"] for event in events], game.state()["plans"]) == ([["blue"], ["blue"]], {})


def test_an_illegal_route_cannot_be_planned():
    planned().refuses("S7", "plan", army="d", to="south:0,2")


@pytest.mark.parametrize(
    ("rule", "change"),
    [
        ("S16", {"type": "move", "army": "a", "to": "south:6,0"}),
        ("S16", {"type": "relocate_army", "army": "a", "to": "south:7,0"}),
        ("S3", {"type": "raise_army", "team": "green", "hex": "south:6,0", "units": ["foot"]}),
        ("S6", {"type": "relocate_army", "army": "d", "to": "south:8,1"}),
    ],
    ids=["an unintended battle", "an enemy in the way", "no room", "the army was moved"],
)
def test_a_plan_that_no_longer_holds_is_flagged_and_not_played(rule, change):
    game = planned()
    game.do(**change)
    game.do("end_turn")
    assert game.state("blue")["plans"]["d"]["flag"] == rule
    game.refuses(rule, "play_plans")


def test_a_plan_does_not_ride_into_a_battle_that_it_did_not_intend():
    game = planned(army("e", "blue", "north:5,0"))
    game.do("relocate_army", army="e", to="south:6,0")
    game.do("move", army="a", to="south:6,0")
    assert game.state()["plans"]["d"]["flag"] == "S17"


def test_an_intended_attack_is_played_and_a_second_army_follows_it_in():
    game = planned(army("b", "red", "south:6,0"), army("e", "blue", "south:9,2"))
    game.do("plan", army="e", to="south:6,0")
    game.do("end_turn")
    game.do("play_plans")
    assert game.sides() == (["d", "e"], ["b"])


def test_plans_are_played_in_order_until_a_question_halts_one():
    game = planned(army("b", "red", "south:6,1"), army("e", "blue", "south:11,0"), to="south:4,0")
    game.do("plan", army="e", to="south:9,0")
    game.do("end_turn")
    game.do("play_plans")
    assert (game.prompt(), list(game.state()["plans"])) == (("interception", "b"), ["e"])
    game.do("let_pass", army="b")
    game.do("play_plans")
    assert (game.army("d")[0], game.army("e")[0]) == ("south:4,0", "south:9,0")


def test_a_plan_is_forgotten_when_the_desk_moves_the_army_or_the_turn_goes_by():
    game = planned()
    game.do("end_turn")
    game.do("move", army="d", to="south:10,0")
    assert game.state()["plans"] == {}
    game = planned()
    game.next_round()
    assert game.state()["plans"] == {}


def test_a_team_that_has_moved_plans_the_next_round_with_full_movement():
    game = started([army("a", "red", "south:0,0")])
    game.do("move", army="a", to="south:7,0")
    game.do("end_turn")
    game.do("plan", army="a", to="south:15,0")
    game.next_round()
    game.do("play_plans")
    assert game.army("a") == ("south:15,0", "0")


def test_a_plan_for_the_follow_up_leaves_those_for_the_next_round_alone():
    game = started([army("a", "red", "south:0,0"), army("b", "red", "north:0,0"), army("d", "blue", "south:1,0")])
    game.do("move", army="a", to="south:1,0")
    game.do("end_turn")
    game.refuses("S16", "plan", army="a", to="south:2,0")
    game.do("plan", army="b", to="north:5,0")
    game.win("attacker")
    game.refuses("S21", "plan", army="b", to="north:4,0")
    game.do("plan", army="a", to="south:2,0")
    game.do("play_plans")
    game.next_round()
    assert list(game.state()["plans"]) == ["b"]


def test_a_passing_team_is_not_called_or_waited_for_in_that_round():
    game = started([])
    game.do("set_passing", by="blue", team="blue", passing=True)
    assert (game.state()["passing"], game.view().hall.waits) == (["blue"], {"green": 30})
    assert game.state()["calls"] == {"red": "moving", "green": "next"}
    game.next_round()
    assert game.state()["passing"] == []


def test_drawing_a_plan_ends_passing():
    game = planned()
    game.do("set_passing", team="blue", passing=True)
    game.do("plan", army="d", to="south:8,0")
    assert game.state()["passing"] == []


def test_an_acknowledged_call_holds_for_one_turn():
    game = planned()
    assert types(game.do("acknowledge", by="blue", team="blue")) == ["call_acknowledged"]
    assert acknowledged_teams(game.live) == {"blue"}
    game.turn_of("green")
    assert acknowledged_teams(game.live) == set()
