"""Battles between the map and the tables, while the moderator edits their armies."""

import pytest

from app.kernel.errors import Malformed
from tests.kit import army, started

pytestmark = pytest.mark.rule("S5", "S26")


def battle(status, **more):
    """Red's `a` and `b` against blue's `d`, in the battles phase."""
    armies = [army("a", "red", "south:0,0", ["foot"] * 2), army("b", "red", "south:0,1")]
    game = started([*armies, army("d", "blue", "south:1,0", ["foot"] * 2)], **more)
    game.do("move", army="a", to="south:1,0")
    game.do("move", army="b", to="south:1,0")
    game.finish_turns()
    if status != "waiting":
        game.do("open_battle", battle="b1", board="field")
    for side in ("attacker", "defender") if status == "fighting" else ():
        game.do("fill", battle="b1", side=side)
        game.do("ready", battle="b1", side=side)
    assert game.live.tables["b1"].status == status
    return game


at_every_stage = pytest.mark.parametrize("status", ["waiting", "deploying", "fighting"])


@at_every_stage
def test_an_edit_reaches_the_table_and_outlives_the_battle(status):
    game = battle(status)
    game.do("edit_army", army="a", health={"a.1": 2}, remove=["a.2"], add=["bows"])
    living = {id: unit.health for id, unit in game.live.tables["b1"].units.items() if unit.army == "a" and unit.health}
    assert living == {"a.1": 2, "a.3": 9}
    game.win("attacker")
    assert game.health("a") == living


def test_an_edit_does_not_undo_the_tables_wounds():
    game = battle("fighting")
    game.do("set_unit", battle="b1", unit="a.1", health=3, reason="arrows")
    game.do("edit_army", army="a", health={"a.2": 5})
    game.win("attacker")
    assert game.health("a") == {"a.1": 3, "a.2": 5}


@at_every_stage
def test_a_side_fights_on_without_a_disbanded_army_and_loses_with_its_last(status):
    game = battle(status)
    game.do("disband_army", army="a")
    assert game.live.tables["b1"].status == status
    game.do("disband_army", army="b")
    assert (game.live.tables["b1"].winner, game.phase, game.mover) == ("defender", "follow_up", "blue")


def test_an_army_whose_enemy_is_disbanded_during_the_moves_is_free_again():
    game = started([army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")])
    game.do("move", army="a", to="south:1,0")
    game.do("disband_army", army="d")
    game.do("move", army="a", to="south:2,0")
    game.finish_turns()
    assert game.phase == "round_end"


def test_a_battle_that_ends_at_the_table_comes_back_to_the_map():
    game = battle("fighting")
    game.do("withdraw", battle="b1", side="attacker")
    assert (list(game.state()["armies"]), game.phase) == (["d"], "follow_up")


def test_a_waiting_battle_follows_a_changed_army_limit():
    game = battle("waiting")
    game.do("change_settings", settings={"army_limit": 2})
    assert game.live.tables["b1"].limit("attacker") == 2


@pytest.mark.parametrize(
    "command",
    [
        {"type": "open_battle", "battle": "b9"},
        {"type": "open_battle", "battle": "b1", "board": "moon"},
        {"type": "end_step", "battle": "b9"},
        {"type": "record_result", "battle": "b1", "winner": "attacker", "health": {"x.1": 1}},
        {"type": "record_result", "battle": "b1", "winner": "attacker", "health": {"a.1": 10}},
    ],
)
def test_a_battle_board_or_unit_that_does_not_exist_is_malformed(command):
    with pytest.raises(Malformed):
        battle("waiting").do(**command)


@pytest.mark.parametrize("setting", [{"table_clock_start": "key"}, {"table_clock_expiry": "horn"}])
def test_the_tables_clock_settings_leave_the_maps_alone(setting):
    game = battle("deploying", settings=setting)
    assert game.clock("battle:b1").due_in is None
    game.win("attacker")
    assert game.clock().due_in == 30


def test_a_tables_clock_runs_out_into_its_next_step():
    game = battle("fighting")
    game.expire("battle:b1")
    assert game.state()["battles"]["b1"]["turn"]["side"] == "defender"
