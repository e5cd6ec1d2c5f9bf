"""The economy room, the ledger, standings, announcements, settings and the end of the game."""

import pytest

from app.kernel.errors import Malformed
from app.live.standings import rounds_left
from tests.kit import army, province, started


def game_of(units=7, **more):
    armies = [army("a", "red", "south:0,0", ["foot"] * units), army("d", "blue", "south:1,0", ["bows"])]
    return started(armies, provinces=[province("far", "blue", "north:9,0")], **more)


@pytest.mark.rule("S2")
def test_recruits_are_checked_against_the_limit_together_with_earlier_requests():
    game = game_of()
    game.do("request_recruits", by="economy", army="a", units=["bows"])
    game.refuses("S2", "request_recruits", by="economy", army="a", units=["bows"])
    game.refuses("S2", "request_recruits", by="economy", team="red", hex="south:5,0", units=["bows"] * 9)
    game.do("request_disbanding", by="economy", army="a", units=["a.1"])
    game.do("request_recruits", by="economy", army="a", units=["bows"])
    game.finish_turns()
    game.do("apply_requests")
    assert list(game.health("a")) == [f"a.{number}" for number in range(2, 10)]


@pytest.mark.rule("S5")
def test_requests_are_applied_together_between_rounds_and_those_that_cannot_be_stay():
    game = game_of(1, settings={"healing": "never"})
    game.do("edit_army", army="a", health={"a.1": 1})
    game.do("request_healing", army="a")
    game.do("request_healing", army="d")
    game.do("request_recruits", team="green", hex="south:5,0", units=["foot"])
    game.refuses("S5", "apply_requests")
    game.do("disband_army", army="d")
    game.finish_turns()
    game.do("apply_requests")
    assert (game.health("a"), game.army("green-1")[0]) == ({"a.1": 9}, "south:5,0")
    game.refuses("S5", "apply_requests")
    game.do("cancel_request", by="economy", request=2)
    assert game.state()["requests"] == []


@pytest.mark.parametrize(
    "command",
    [
        {"type": "request_recruits", "units": ["foot"]},
        {"type": "request_recruits", "units": ["foot"], "hex": "south:5,0"},
        {"type": "request_recruits", "units": ["foot"], "army": "a", "hex": "south:5,0"},
        {"type": "request_recruits", "units": ["foot"], "army": "", "team": "red", "hex": "south:5,0"},
        {"type": "request_recruits", "units": ["dragons"], "army": "a"},
        {"type": "request_healing", "army": "a", "units": ["d.1"]},
        {"type": "cancel_request", "request": 1},
        {"type": "pay_fine", "round": 1, "fine": 0},
        {"type": "award_points", "team": "nobody", "points": 1},
        {"type": "announce", "text": " "},
        {"type": "announce", "text": "Lunch", "team": "nobody"},
        {"type": "take_down", "announcement": 1},
        {"type": "change_settings", "settings": {"turn_seconds": 0}},
        {"type": "change_settings", "settings": {"turn_second": 10}},
    ],
)
def test_a_command_of_the_wrong_shape_or_about_nothing_is_malformed(command):
    with pytest.raises(Malformed):
        game_of().do(**command)


@pytest.mark.rule("S14")
def test_the_ledger_keeps_each_rounds_provinces_captures_losses_and_fines():
    game = game_of()
    game.do("fine", team="red", reason="pushing", amount=5)
    game.do("move", army="a", to="south:1,0")
    game.win("attacker")
    game.next_round()
    game.do("capture", province="far", team="red")
    game.do("pay_fine", by="economy", round=1, fine=0)
    first, second = game.state("economy")["ledger"].values()
    assert (first["owners"], second["owners"]) == ({}, {"far": "red"})
    assert first["losses"] == [{"team": "blue", "army": "d", "type": "bows"}]
    assert first["fines"] == [{"team": "red", "reason": "pushing", "amount": 5, "paid": True}]
    assert (first["captures"], second["captures"]) == ([], [{"province": "far", "team": "red", "loser": "blue"}])


def test_the_state_leaves_out_old_pages_of_the_ledger_unless_a_fine_is_owed():
    game = game_of()
    game.do("fine", team="red", reason="pushing", amount=5)
    for _ in range(7):
        game.next_round()
    assert list(game.state("economy")["ledger"]) == ["1", "4", "5", "6", "7", "8"]
    game.do("pay_fine", by="economy", round=1, fine=0)
    assert list(game.state("economy")["ledger"]) == ["4", "5", "6", "7", "8"]


def test_standings_go_by_points_then_provinces_then_battles_won():
    game = game_of()
    game.do("move", army="a", to="south:1,0")
    game.win("attacker")
    game.do("award_points", team="green", points=3)
    game.do("award_points", team="green", points=-1)
    rows = [
        (each["team"], each["points"], each["provinces"], each["battles_won"]) for each in game.state()["standings"]
    ]
    assert rows == [("green", 2, 0, 0), ("blue", 0, 1, 0), ("red", 0, 0, 1)]


def test_teams_that_are_level_share_a_place():
    standings = started([army("n", "green", "south:0,0")]).state("projector")["standings"]
    assert [each["place"] for each in standings] == [1, 2, 2]


def test_the_rounds_left_are_estimated_from_the_rounds_played():
    game = game_of()
    assert rounds_left(game.live, game.now, 1000) is None
    game.wait(100)
    game.finish_turns()
    assert rounds_left(game.live, game.now, 1000) == 9
    game.do("start_round")
    assert [rounds_left(game.live, game.now, closing) for closing in (1000, 50)] == [8, 0]


def test_finishing_locks_play_but_not_the_points_and_can_be_taken_back():
    game = game_of()
    game.do("finish_game")
    assert (game.rules.is_finished(game.parts), game.state()["calls"]) == (True, {})
    game.refuses(None, "end_turn")
    game.do("award_points", team="red", points=1)
    game.do("finish_game", finished=False)
    assert (game.rules.is_finished(game.parts), game.mover) == (False, "red")


def test_an_announcement_reaches_all_phones_or_one_teams_until_it_is_taken_down():
    game = game_of()
    game.do("announce", text="Lunch")
    assert game.do("announce", text="Come", team="red")[0]["secret_to"] == ["red"]
    assert [len(game.state(by)["announcements"]) for by in ("moderator", "red", "blue", "projector")] == [2, 2, 1, 1]
    game.do("take_down", announcement=1)
    assert [each["text"] for each in game.state("red")["announcements"]] == ["Come"]


def test_changed_settings_add_up_and_apply_from_the_next_clock():
    game = game_of()
    game.do("change_settings", settings={"turn_seconds": 45})
    game.do("change_settings", settings={"closing_time": "18:00"})
    assert game.clock().left == 30
    game.do("end_turn")
    assert (game.clock().left, game.state()["settings"]["closing_time"]) == (45, "18:00")


def test_the_maps_clock_may_wait_for_the_moderators_key():
    game = game_of(settings={"map_clock_start": "key"})
    game.wait(99)
    assert game.state()["turn"] == {"team": "red", "seconds_left": 30, "running": False, "starts_in": None}


def test_the_maps_clock_may_only_sound_the_horn():
    game = game_of(settings={"map_clock_expiry": "horn"})
    game.wait(99)
    game.do("move", army="a", to="south:1,0")
    assert (game.clock().due_in, game.clock().in_overtime, game.mover) == (None, True, "red")


@pytest.mark.parametrize("type", ["request_healing", "request_disbanding"])
def test_a_request_with_no_unit_ticked_is_not_one_for_the_whole_army(type):
    with pytest.raises(Malformed):
        game_of().do(type, by="economy", army="a", units=[])
