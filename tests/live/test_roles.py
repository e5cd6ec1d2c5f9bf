"""Whose command it is to give, and what each role's view hides."""

import pytest

from app.kernel.errors import Forbidden, Malformed, Refusal
from tests.kit import army, started

ARMIES = [army("a", "red", "south:0,0", ["foot"] * 2), army("d", "blue", "south:1,0")]
FROM_RED = [
    ({"type": "acknowledge", "team": "red"}, "view plan play"),
    ({"type": "plan", "army": "a", "to": "south:0,1"}, "plan play"),
    ({"type": "drop_plan", "army": "a"}, "plan play"),
    ({"type": "set_passing", "team": "red", "passing": True}, "plan play"),
    ({"type": "stand", "army": "a"}, "plan play"),
    ({"type": "move", "army": "a", "to": "south:0,1"}, "play"),
    ({"type": "split", "army": "a", "to": "south:0,1", "units": ["a.1"]}, "play"),
    ({"type": "play_plans"}, "play"),
    ({"type": "end_turn"}, "play"),
    ({"type": "move", "army": "a", "to": "south:0,1", "declare_war": True}, ""),
    ({"type": "set_relation", "teams": ["red", "green"], "relation": "war"}, ""),
    ({"type": "edit_army", "army": "a", "add": ["foot"]}, ""),
    ({"type": "award_points", "team": "red", "points": 1}, ""),
    ({"type": "change_settings", "settings": {}}, ""),
    ({"type": "start_round"}, ""),
]


def is_let_in(game, by, command):
    try:
        game.do(by=by, **command)
    except Forbidden:
        return False
    except Refusal:
        pass
    return True


@pytest.mark.parametrize(("command", "modes"), FROM_RED)
@pytest.mark.parametrize("control", ["view", "plan", "play"])
def test_a_team_gives_only_its_own_commands_as_far_as_team_control_allows(control, command, modes):
    game = started(ARMIES, settings={"team_control": control})
    assert not any(is_let_in(game, by, command) for by in ("blue", "projector", "corridor", "economy"))
    assert is_let_in(game, "red", command) == (control in modes)


@pytest.mark.parametrize("control", ["view", "plan", "play"])
def test_a_team_commands_its_own_units_in_battle_unless_it_only_watches(control):
    game = started(ARMIES, settings={"team_control": control})
    game.do("move", army="a", to="south:1,0")
    game.finish_turns()
    assert not is_let_in(game, "red", {"type": "record_result", "battle": "b1", "winner": "attacker"})
    game.do("open_battle", battle="b1", board="field")
    deploy = {"type": "deploy", "battle": "b1", "unit": "a.1", "cell": "e2"}
    assert [is_let_in(game, by, deploy) for by in ("blue", "red")] == [False, control != "view"]


def test_the_economy_room_asks_and_only_the_desk_applies():
    game, request = started(ARMIES), {"type": "request_healing", "army": "a"}
    assert [is_let_in(game, by, request) for by in ("red", "projector", "economy")] == [False, False, True]
    assert not is_let_in(game, "economy", {"type": "apply_requests"})


def test_a_teams_own_command_is_malformed_or_refused_like_anyones():
    game = started(ARMIES, settings={"team_control": "play"})
    game.refuses("S11", "move", by="blue", army="d", to="south:2,0")
    with pytest.raises(Malformed):
        game.do("move", by="red", army="nobody", to="south:2,0")


def test_no_key_can_send_a_clocks_expiry():
    rules = started(ARMIES).rules
    assert {rules.expiry(part).type for part in ("map", "battle:b1")}.isdisjoint(rules.commands)


def test_only_the_moderators_and_the_economy_room_see_the_books():
    game = started(ARMIES)
    game.do("request_healing", army="a")
    for field in ("requests", "ledger"):
        readers = [by for by in ("moderator", "economy", "red", "projector", "corridor") if game.state(by)[field]]
        assert readers == ["moderator", "economy"]


def test_a_deployment_is_hidden_from_all_but_its_side():
    game = started(ARMIES)
    game.do("move", army="a", to="south:1,0")
    game.finish_turns()
    game.do("open_battle", battle="b1", board="field")
    game.do("deploy", battle="b1", unit="a.1", cell="e2")
    cells = [game.state(by)["battles"]["b1"]["units"]["a.1"]["cell"] for by in ("red", "blue", "projector", "economy")]
    assert cells == ["e2", None, None, None]
