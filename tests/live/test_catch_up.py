"""Catching up with a game that went on on paper."""

import pytest

from app.kernel.inputs import Faulty
from tests.kit import army, province, scenario, started
from tests.live.test_rulings import health, table, timeless, to_the_table

ARMIES = [army("r", "red", "south:0,0", ["horse", "foot"]), army("b", "blue", "south:1,0", ["foot", "bows"])]
LAND = [province("far", "green", "south:9,0")]
PAPER = {
    "round": 3,
    "phase": "moves",
    "turn": "blue",
    "hexes": {"r": "North 3-2"},
    "movement": {"r": "1/4"},
    "health": {"r.1": 0, "r.2": 4},
    "owners": {"far": "red"},
}


@pytest.fixture
def game():
    return started(ARMIES, provinces=LAND)


def faults(game, **paper):
    before = game.parts
    with pytest.raises(Faulty) as caught:
        game.do("catch_up", **paper)
    assert game.parts is before
    return {fault.where for fault in caught.value.faults}


def test_it_all_is_entered_at_once_and_undone_at_once(hall):
    game = hall.game(scenario(ARMIES, provinces=LAND))
    game.do("start_round")
    before = timeless(game.state())
    game.do("catch_up", **PAPER)
    hall.wait(40)
    state = game.state()
    assert (state["round"], state["queue"], state["provinces"]["far"]["owner"]) == (3, ["green"], "red")
    assert state["turn"] == {"team": "blue", "seconds_left": 30, "running": False, "starts_in": None}
    red = state["armies"]["r"]
    assert (red["hex"], red["movement"], red["units"]) == ("north:2,1", "1/4", {"r.2": {"type": "foot", "health": 4}})
    game.do("undo")
    assert timeless(game.state()) == before


@pytest.mark.parametrize("label", ["south 4-2", "S 4–2", "4-2", "Somewhere (South 4-2)", "south:3,1"])
def test_a_hex_is_read_as_people_write_it(game, label):
    game.do("catch_up", round=1, phase="round_end", hexes={"r": label})
    assert game.army("r")[0] == "south:3,1"


def test_every_fault_is_named(game):
    wrong = {"hexes": {"r": "Mars 1-1", "b": "south 99-1"}, "movement": {"r": "5/4"}, "health": {"b.1": 10, "x": 1}}
    found = faults(game, round=0, phase="moves", owners={"far": "pink"}, battles={"b7": "drop"}, **wrong)
    assert found == {
        *("hexes.r", "hexes.b", "movement.r", "health.b.1", "health.x"),
        *("owners.far", "battles.b7", "round", "turn"),
    }


@pytest.mark.rule("S3")
def test_armies_may_change_places_but_not_share_a_hex(game):
    assert faults(game, round=1, phase="round_end", hexes={"r": "2-1"}) == {"hexes.r"}
    game.do("catch_up", round=1, phase="round_end", hexes={"r": "2-1", "b": "1-1"})
    assert (game.army("r")[0], game.army("b")[0]) == ("south:1,0", "south:0,0")


@pytest.mark.rule("S16")
def test_an_army_put_on_an_enemy_has_attacked_it(game):
    game.do("catch_up", round=2, phase="battles", hexes={"b": "1-1"})
    assert (game.sides(), game.phase) == ((["b"], ["r"]), "battles")


@pytest.mark.rule("T28")
def test_a_battle_is_settled_and_the_paper_says_where_the_loser_went(game):
    to_the_table(game)
    assert faults(game, round=1, phase="round_end") >= {"battles.b1"}
    paper = {"round": 1, "phase": "round_end", "battles": {"b1": "attacker"}, "health": {"b.1": 0}}
    assert faults(game, **paper) == {"hexes.b"}
    game.do("catch_up", **paper, hexes={"b": "5-1"})
    assert (table(game)["winner"], game.health("b"), game.prompts()) == ("attacker", {"b.2": 9}, [])


def test_a_battle_is_dropped(game):
    to_the_table(game).do("catch_up", round=2, phase="moves", turn="red", battles={"b1": "drop"}, hexes={"r": "1-1"})
    assert (game.state()["battles"], game.mover) == ({}, "red")


def test_a_battle_that_goes_on_takes_its_wounds_and_its_clock_waits(game):
    to_the_table(game).do("catch_up", round=1, phase="battles", health={"r.1": 2})
    assert (health(game), table(game)["turn"]["running"]) == ((2, 9), False)


@pytest.mark.rule("S5")
def test_armies_are_raised_even_on_a_hex_that_another_has_left(game):
    raised = [
        {"team": "green", "hex": "south 1-1", "units": ["bows", "foot"], "movement": "1/2", "name": "Levy"},
        {"team": "green", "hex": "North 2-1", "units": ["horse"]},
    ]
    game.do("catch_up", round=2, phase="round_end", hexes={"r": "5-1"}, raised=raised)
    assert (game.army("green-1"), game.army("green-2")) == (("south:0,0", "1/2"), ("north:1,0", "1"))
    assert game.health("green-1") == {"green-1.1": 9, "green-1.2": 9}
    assert game.state()["armies"]["green-1"]["name"] == "Levy"


@pytest.mark.rule("S16")
def test_a_new_army_attacks_or_is_attacked_in_turn_order(game):
    raised = [{"team": "red", "hex": hex, "units": ["foot"]} for hex in ("south 6-1", "south 9-1")]
    raised.append({"team": "blue", "hex": "south 1-1", "units": ["foot"]})
    game.do("catch_up", round=2, phase="battles", hexes={"b": "6-1"}, raised=raised)
    assert (game.sides("b1"), game.sides("b2")) == ((["b"], ["red-2"]), (["blue-2"], ["r"]))


@pytest.mark.rule("S2", "S3")
def test_every_fault_of_the_new_armies_and_recruits_is_named(game):
    sound = {"team": "red", "hex": "south 9-1", "units": ["foot"]}
    wrongs = [{"hex": "9-1", "movement": "2", "units": []}, {"hex": "south 2-1"}, {"units": ["foot"] * 9}]
    raised = [{**sound, **wrong} for wrong in (*wrongs, {"team": "pink"}, {"units": ["dragons"]}, {}, {})]
    assert faults(game, round=1, phase="round_end", raised=raised, recruits={"r": ["foot"] * 7, "x": ["foot"]}) == {
        *("raised.0.hex", "raised.0.movement", "raised.0.units", "raised.1.hex", "raised.2.units"),
        *("raised.3.units", "raised.4.units", "raised.6.hex", "recruits.r", "recruits.x"),
    }


@pytest.mark.rule("S2", "S5")
def test_recruits_take_the_places_of_the_fallen_and_join_an_open_battle(game):
    to_the_table(game).do("catch_up", round=1, phase="battles", health={"r.2": 0}, recruits={"r": ["bows"] * 7})
    assert list(game.health("r")) == ["r.1", *(f"r.{number}" for number in range(3, 10))]
    assert table(game)["units"]["r.9"]["type"] == "bows"
