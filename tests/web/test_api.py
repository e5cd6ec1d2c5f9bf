"""The JSON API: who may call it, and what it says of bad input."""

import pytest

from tests.hall import ADMIN_KEY
from tests.kit import army, scenario, teams

SCENARIO = scenario([army("a", "red", "south:0,0"), army("d", "blue", "south:9,0")])


@pytest.fixture
def game(hall):
    game = hall.game(SCENARIO)
    game.do("start_round")
    return game


def test_the_bundled_scenarios_are_listed_and_can_be_fetched(hall):
    listed = {each["id"]: each["ruleset"] for each in hall.call("GET", "/api/scenarios").json()}
    assert listed == {"1462": "live", "campaign-demo": "campaign", "tabletop-demo": "tabletop"}
    assert len(hall.call("GET", "/api/scenarios/1462").json()["teams"]) >= 24
    assert hall.call("GET", "/api/scenarios/1463").status_code == 404


@pytest.mark.rule("S11")
def test_a_new_game_takes_the_teams_that_are_present_in_their_order(hall):
    game = hall.game(SCENARIO, teams=["green", "red"])
    assert (game.state()["phase"], game.state()["round"], game.state()["order"]) == ("setup", 0, ["green", "red"])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ({}, "scenario: is missing"),
        ({"scenario": 1462}, "as text"),
        ({"scenario": "1463"}, "no scenario “1463”"),
        ({"scenario": {"ruleset": "chess"}}, "ruleset: must be one of: live"),
        ({"scenario": {**SCENARIO, "teams": teams("red")}}, "no team “blue”"),
        ({"scenario": SCENARIO, "teams": []}, "at least one team"),
        ({"scenario": SCENARIO, "teams": ["red", "pink"]}, "no team “pink”"),
    ],
)
def test_a_faulty_new_game_is_refused_with_its_cause(hall, body, cause):
    response = hall.call("POST", "/api/games", json=body)
    assert (response.status_code, hall.server.referee.game_ids) == (422, [])
    assert cause in response.json()["message"]


def test_each_key_opens_only_its_own_doors(hall, game):
    other = hall.game(SCENARIO)

    def status(method, path, key):
        return hall.call(method, path, key, json={"type": "end_turn"} if method == "POST" else None).status_code

    assert [status("GET", game.path, key) for key in (None, "wrong", other.key("moderator"))] == [401, 401, 403]
    assert [status("GET", game.path, key) for key in (ADMIN_KEY, game.key("projector"), game.key("red"))] == [200] * 3
    assert status("GET", "/api/games/none", ADMIN_KEY) == 404
    assert status("GET", f"{game.path}/journal", game.key("red")) == 403
    assert status("GET", "/api/scenarios", game.key("moderator")) == 403
    for role in ("projector", "corridor", "economy", "assistant", "red"):
        assert status("POST", f"{game.path}/commands", game.key(role)) == 403
        assert game.send("pause", by=role).status_code == 403


@pytest.mark.parametrize(
    ("content", "status", "cause"),
    [
        (b"", 422, "empty"),
        (b"[]", 422, "JSON object"),
        (b'{"type": ["move"]}', 422, "needs a “type”"),
        (b'{"type": "time_up"}', 422, "no command “time_up”"),
        (b'{"type": "restart"}', 422, "no command “restart”"),
        (b'{"type": "move", "army": "a"}', 422, "either “to” or “path”"),
        (b'{"type": "move", "army": "a", "too": "south:1,0"}', 422, "too: is not a known field"),
        (b'{"type": "move", "army": "a", "to": "south:99,0"}', 422, "no hex “south:99,0”"),
        (b'{"type": "move", "army": "\\ud800", "to": "south:1,0"}', 422, "UTF-8"),
        (b'{"type": "fine", "team": "red", "reason": " "}', 422, "reason: must not be blank"),
        (b'{"type": "pause", "battle": "b9"}', 422, "no battle “b9”"),
        (b"[" * 100_000, 422, "nested too deeply"),
        (b" " * 300_000, 413, "256 KB"),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_malformed_command_is_refused_with_its_cause(hall, game, content, status, cause):
    before = game.state()
    response = hall.call("POST", f"{game.path}/commands", content=content)
    assert (response.status_code, game.state()) == (status, before)
    assert cause in response.json()["message"]


def test_every_other_error_is_json_with_a_message_too(hall, game):
    answers = [
        hall.call("GET", "/api/nothing"),
        hall.call("DELETE", game.path),
        hall.call("GET", f"{game.path}/journal?after=x"),
    ]
    assert [(each.status_code, "message" in each.json()) for each in answers] == [(404, True), (405, True), (422, True)]
