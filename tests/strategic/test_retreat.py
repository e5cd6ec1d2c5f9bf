"""Retreat, the last hex, and nowhere to go (S22 to S24)."""

import pytest

from app.strategic.options import retreats
from tests.kit import NITRA, army, hex_map, province, split_hex, started, teams, types

rule = pytest.mark.rule


def attacked(provinces, *more, **scenario):
    """Red's `a` has attacked blue's `d` at south:1,0."""
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:1,0"), *more]
    game = started(armies, provinces=provinces, **scenario)
    game.do("move", army="a", to="south:1,0")
    return game


def home(*columns):
    return [province("home", "blue", *(f"south:{column},0" for column in columns))]


def spent(provinces):
    """As `attacked`, but `d` has used all its movement."""
    armies = [army("d", "blue", "south:9,0"), army("a", "red", "south:0,2")]
    game = started(armies, teams=teams("blue", "red"), provinces=provinces)
    game.do("move", army="d", to="south:1,0")
    game.do("end_turn")
    game.do("move", army="a", path=["south:0,1", "south:1,0"])
    return game


@rule("S22", "S7")
def test_an_army_retreats_up_to_its_movement_and_strictly_onto_its_own_or_an_allys_territory():
    game = attacked([*home(1, 9, 10), province("ally", "green", "south:4,0")], alliances=[["blue", "green"]])
    assert game.options() == ["south:4,0", "south:9,0"]
    for hex in ("south:1,0", "south:3,0", "south:10,0"):
        game.refuses("S22", "retreat", army="d", to=hex)
    game.do("retreat", army="d", to="south:4,0")
    assert (game.army("d"), game.state()["battles"]) == (("south:4,0", "5/8"), {})


@rule("S22", "S3")
def test_the_hex_it_ends_on_must_have_room():
    game = attacked([*home(3), *split_hex("south:5,0", "blue", "green")], army("n", "green", "south:3,0"))
    game.do("raise_army", team="green", hex="south:5,0", units=["foot"])
    assert game.options() == ["south:5,0"]
    game.refuses("S22", "retreat", army="d", to="south:3,0")


@rule("S22")
@pytest.mark.parametrize(("blocker", "prompt"), [("green", ("stand_or_retreat", "d")), ("red", None)])
def test_the_way_may_cross_any_land_and_army_but_an_enemys(blocker, prompt):
    provinces = [*home(4), province("foe", "red", "south:2,0")]
    game = attacked(provinces, army("x", blocker, "south:3,0"), maps=[hex_map("south", 8, ".....")])
    assert game.prompt() == prompt


@rule("S22")
def test_the_way_crosses_no_battle():
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]
    armies += [army("n", "green", "south:3,0"), army("w", "white", "south:4,0")]
    wars = [["red", "blue"], ["green", "white"]]
    order, maps = teams("green", "red", "blue", "white"), [hex_map("south", 8, "......")]
    game = started(armies, teams=order, wars=wars, maps=maps, provinces=home(2, 5))
    game.do("move", army="n", to="south:4,0")
    game.do("end_turn")
    game.do("move", army="a", to="south:1,0")
    assert game.options() == ["south:2,0"]


@rule("S22", "S8")
def test_the_way_may_cross_a_gate():
    game = attacked([province("home", "blue", "north:2,0")], gates=NITRA["gates"])
    offered = {each.hex: each.action for each in retreats(game.position, game.position.army("d"))}
    assert (offered["north:0,0"], offered["north:2,0"]) == (None, "retreat")
    game.do("retreat", army="d", to="north:2,0")
    assert game.army("d") == ("north:2,0", "5/24")


def two_beaten(*columns):
    game = attacked(home(*columns), army("e", "blue", "south:3,2"))
    game.do("stand", army="d")
    game.do("end_turn")
    game.do("move", army="e", to="south:1,0")
    game.win("attacker")
    return game


@rule("S22")
def test_beaten_armies_must_retreat_one_after_another_the_lead_first():
    game = two_beaten(3, 4)
    assert (game.prompt(), game.army("e")[0]) == (("retreat", "d"), "south:1,0")
    game.refuses("S22", "stand", army="d")
    game.refuses("S22", "retreat", army="e", to="south:3,0")
    game.do("retreat", army="d", to="south:3,0")
    assert (game.prompt(), game.options(), game.phase) == (("retreat", "e"), ["south:4,0"], "battles")


@rule("S22", "S24")
def test_a_beaten_army_whose_lead_took_the_only_refuge_is_destroyed():
    game = two_beaten(3)
    events = game.do("retreat", army="d", to="south:3,0")
    assert [(event["army"], event["rule"]) for event in events if event["type"] == "army_destroyed"] == [("e", "S24")]


@rule("S22")
def test_different_battles_ask_at_the_same_time_and_stop_no_tables_clock():
    pairs = [army("b", "red", "south:8,0"), army("e", "blue", "south:7,0")]
    pairs += [army("c", "red", "north:0,0"), army("f", "blue", "north:1,0")]
    game = attacked(home(4, 5), *pairs)
    game.do("stand", army="d")
    game.do("move", army="b", to="south:7,0")
    game.do("stand", army="e")
    game.do("move", army="c", to="north:1,0")
    game.win("attacker", "b1")
    game.do("open_battle", battle="b3")
    game.win("attacker", "b2")
    game.wait(10)
    assert (game.prompts(), game.clock("battle:b3").left) == ([("retreat", "d"), ("retreat", "e")], 50)
    game.do("retreat", army="e", to="south:4,0")
    assert game.options() == ["south:5,0"]


@rule("S23")
def test_an_army_with_no_movement_left_retreats_one_friendly_hex():
    game = spent(home(2, 3))
    assert game.options() == ["south:2,0"]
    game.refuses("S23", "retreat", army="d", to="south:3,0")
    game.refuses("S22", "retreat", army="d", to="south:1,1")
    assert game.do("retreat", army="d", to="south:2,0")[0]["last_hex"]


@rule("S23", "S24")
def test_if_one_hex_does_not_save_it_it_has_nowhere_to_go():
    game = spent(home(3))
    assert (game.prompt(), game.sides()) == (None, (["a"], ["d"]))


@rule("S23")
def test_the_last_hex_is_given_once_a_round():
    game = spent(home(2, 3))
    game.do("retreat", army="d", to="south:2,0")
    game.do("move", army="a", to="south:2,0")
    assert game.prompt() is None
    game.win("defender")
    game.next_round()
    assert not game.position.army("d").last_hex_used


@rule("S23")
def test_no_movement_left_means_too_little_for_any_step_and_the_last_hex_takes_the_rest():
    armies = [army("d", "blue", "north:2,0"), army("a", "red", "south:13,2")]
    game = started(armies, teams=teams("blue", "red"), gates=NITRA["gates"], provinces=home(11))
    game.do("move", army="d", to="south:12,0")
    assert game.army("d") == ("south:12,0", "1/12")
    game.do("end_turn")
    game.do("move", army="a", to="south:12,0")
    game.do("retreat", army="d", to="south:11,0")
    assert game.army("d") == ("south:11,0", "0")


@rule("S23")
def test_an_army_with_a_step_left_gets_no_hex_beyond_it():
    armies = [army("d", "blue", "south:8,0"), army("a", "red", "south:0,1")]
    game = started(armies, teams=teams("blue", "red"), provinces=home(3))
    game.do("move", army="d", to="south:1,0")
    game.do("let_pass", army="a")
    game.do("end_turn")
    game.do("move", army="a", to="south:1,0")
    assert (game.prompt(), game.sides()) == (None, (["a"], ["d"]))


@rule("S24")
@pytest.mark.parametrize(("winner", "survivor"), [("attacker", "a"), ("defender", "d")])
def test_an_army_that_cannot_retreat_is_destroyed_if_it_loses(winner, survivor):
    game = attacked([])
    assert "army_destroyed" in types(game.win(winner))
    assert list(game.state()["armies"]) == [survivor]
