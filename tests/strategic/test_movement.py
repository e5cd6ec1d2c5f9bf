"""Speed, gates and Or (S6 to S10)."""

from fractions import Fraction

import pytest

from app.kernel.errors import Malformed
from app.strategic.options import hexes_left, reach
from tests.kit import NITRA, OR, army, hex_map, province, started

rule = pytest.mark.rule
TWIN_GATES = {"gates": [{"hexes": ["south:6,0", "north:0,0"]}, {"hexes": ["south:7,0", "north:1,0"]}]}


def alone(hex, speed=None, **more):
    return started([army("a", "red", hex, speed=speed or {})], **more)


def on_rows(*rows, armies=()):
    return started([army("a", "red", "south:0,0"), *armies], maps=[hex_map("south", 8, *rows)])


@rule("S6")
@pytest.mark.parametrize(("map", "own", "hexes"), [("north", {}, 12), ("south", {}, 8), ("south", {"south": 9}, 9)])
def test_an_army_covers_its_speed_in_hexes(map, own, hexes):
    game = alone(f"{map}:0,0", own)
    game.refuses("S7", "move", army="a", to=f"{map}:{hexes + 1},0")
    game.do("move", army="a", to=f"{map}:{hexes},0")
    assert game.army("a") == (f"{map}:{hexes},0", "0")


@rule("S6")
def test_every_land_hex_costs_the_same():
    game = on_rows(".fhms")
    game.do("move", army="a", to="south:4,0")
    assert game.army("a") == ("south:4,0", "1/2")


@rule("S6")
@pytest.mark.parametrize("row", [".~.", ".#."])
def test_water_and_impassable_hexes_cannot_be_entered_but_the_moderator_relocates(row):
    game = on_rows(row)
    game.refuses("S6", "move", army="a", to="south:1,0")
    game.refuses("S6", "move", army="a", to="south:2,0")
    game.refuses("S6", "move", army="a", path=["south:1,0", "south:2,0"])
    game.refuses("S6", "relocate_army", army="a", to="south:1,0")
    game.do("relocate_army", army="a", to="south:2,0")
    assert game.army("a") == ("south:2,0", "1")


@rule("S6")
def test_a_path_goes_from_neighbour_to_neighbour_and_is_refused_whole():
    game = alone("south:0,0")
    game.refuses("S6", "move", army="a", path=["south:1,0", "south:3,0"])
    game.refuses("S6", "move", army="a", to="south:0,0")
    game.refuses("S7", "move", army="a", path=[f"south:{column},0" for column in range(1, 10)])
    assert game.army("a") == ("south:0,0", "1")


@rule("S6")
@pytest.mark.parametrize(
    "route",
    [
        {},
        {"to": "south:1,0", "path": ["south:1,0"]},
        {"to": "south:16,0"},
        {"to": "west:1,0"},
        {"to": "e\N{COMBINING ACUTE ACCENT}:1,0"},
        {"to": "south:-1,0"},
        {"path": ["south:5,0", "south:0,3"]},
        {"to": "south:1,0", "side": "left"},
    ],
)
def test_a_route_to_nowhere_is_malformed(route):
    with pytest.raises(Malformed):
        alone("south:0,0").do("move", army="a", **route)


@rule("S7", "S8")
def test_what_is_left_carries_over_to_another_map_as_a_fraction():
    game = alone("south:0,0", **NITRA)
    game.do("move", army="a", to="south:6,0")
    assert game.army("a") == ("north:0,0", "1/4")
    assert hexes_left(game.position, game.position.army("a")) == 3
    game.refuses("S7", "move", army="a", to="north:4,0")
    game.do("move", army="a", to="north:3,0")
    assert game.army("a") == ("north:3,0", "0")


@rule("S7")
def test_a_step_needs_its_whole_cost_and_leaves_the_remainder_for_later():
    game = alone("north:11,0", **NITRA)
    game.do("move", army="a", to="north:0,0")
    assert game.army("a") == ("south:6,0", "1/12")
    game.refuses("S7", "move", army="a", to="south:5,0")
    game.do("move", army="a", to="north:1,0")
    assert game.army("a") == ("north:1,0", "0")


@rule("S7")
def test_every_army_gets_a_full_move_at_the_start_of_a_round():
    game = alone("south:0,0")
    game.do("move", army="a", to="south:3,0")
    game.next_round()
    assert game.army("a") == ("south:3,0", "1")


@rule("S7", "S8")
def test_the_reach_shows_what_is_left_on_the_far_side_of_a_gate_and_past_waypoints():
    position = alone("south:0,0", **NITRA).position
    gate = next(each for each in reach(position, position.army("a")) if each.hex == "north:0,0")
    assert (gate.left, gate.hexes_left) == (Fraction(1, 4), 3)
    detour = {each.hex: each.left for each in reach(position, position.army("a"), ["south:0,1", "south:0,2"])}
    assert detour["south:0,0"] == Fraction(1, 2)


@rule("S8")
@pytest.mark.parametrize("gate", ["south:6,0", "north:0,0"])
def test_a_gate_is_one_place_named_by_either_hex_and_crossing_is_free(gate):
    game = alone("south:5,0", **NITRA)
    game.do("move", army="a", path=[gate, "north:1,0"])
    assert game.army("a") == ("north:1,0", "19/24")
    game.do("move", army="a", path=[gate, "south:7,0"])
    assert game.army("a") == ("south:7,0", "7/12")


@rule("S8")
@pytest.mark.parametrize("start", ["south:5,0", "north:1,0"])
def test_an_army_on_a_gate_can_be_attacked_from_either_map(start):
    game = started([army("a", "red", start), army("d", "blue", "north:0,0")], **NITRA)
    game.do("move", army="a", to="south:6,0")
    assert game.sides() == (["a"], ["d"])


@rule("S8")
@pytest.mark.parametrize("route", [{"to": "south:7,0"}, {"path": ["south:7,0"]}, {"path": ["north:1,0"]}])
@pytest.mark.parametrize(("speed", "end"), [({}, ("south:7,0", "11/12")), ({"south": 16}, ("north:1,0", "15/16"))])
def test_a_step_between_gates_adjacent_on_both_maps_is_made_on_the_cheaper(route, speed, end):
    game = alone("south:6,0", speed, **TWIN_GATES)
    game.do("move", army="a", **route)
    assert game.army("a") == end


@rule("S9")
def test_there_is_no_way_between_maps_but_a_gate():
    game = alone("south:15,2", **NITRA)
    game.refuses("S9", "move", army="a", path=["north:15,2"])
    game.refuses("S9", "move", army="a", to="crimea:0,0")


@rule("S10")
def test_without_the_right_an_army_enters_the_gate_and_stays_on_the_north_map():
    game = alone("north:2,0", alliances=[["red", "green"]], **OR)
    game.refuses("S10", "move", army="a", to="crimea:1,0")
    game.refuses("S10", "move", army="a", path=["north:3,0", "crimea:1,0"])
    game.do("move", army="a", to="crimea:0,0")
    assert game.army("a") == ("north:3,0", "11/12")


@rule("S10")
@pytest.mark.parametrize("right", [{"type": "capture"}, {"type": "set_passage", "allowed": True}])
def test_an_army_gets_into_crimea_if_its_team_has_taken_or_or_has_permission(right):
    game = alone("north:2,0", **OR)
    game.do(province="or", team="red", **right)
    game.do("move", army="a", to="north:3,0")
    assert game.army("a") == ("crimea:0,0", "11/12")
    game.do("move", army="a", to="crimea:1,0")
    assert game.army("a") == ("crimea:1,0", "19/24")


@rule("S10")
def test_anyone_may_leave_crimea_but_not_come_back():
    game = alone("crimea:1,0", **OR)
    game.do("move", army="a", to="crimea:0,0")
    assert game.army("a") == ("north:3,0", "7/8")
    game.refuses("S10", "move", army="a", to="crimea:1,0")
    game.do("move", army="a", to="north:5,0")


@rule("S10")
@pytest.mark.parametrize(
    "loss", [{"type": "capture", "team": "blue"}, {"type": "set_passage", "team": "red", "allowed": False}]
)
def test_a_permission_can_be_withdrawn_and_lapses_when_or_changes_hands(loss):
    game = alone("north:2,0", **OR)
    game.do("set_passage", province="or", team="red", allowed=True)
    game.do("move", army="a", to="north:3,0")
    game.do(province="or", **loss)
    assert game.state()["passage"] == []
    game.refuses("S10", "move", army="a", to="crimea:1,0")
    game.do("move", army="a", to="north:2,0")


@rule("S10")
def test_only_a_guarded_gate_has_permissions():
    alone("south:0,0", **NITRA).refuses("S10", "set_passage", province="nitra", team="red", allowed=True)


@rule("S10", "S22", "S23")
@pytest.mark.parametrize("start", ["north:4,0", "north:15,0"], ids=["with movement", "the last hex"])
def test_a_retreat_that_only_or_bars_is_refused_under_its_rule(start):
    provinces = [*OR["provinces"], province("home", "red", "crimea:1,0", "north:2,0")]
    game = started([army("a", "red", start), army("d", "blue", "north:0,2")], gates=OR["gates"], provinces=provinces)
    game.do("move", army="a", to="north:3,0")
    game.do("end_turn")
    game.do("move", army="d", to="north:3,0")
    assert game.options() == ["north:2,0"]
    game.refuses("S10", "retreat", army="a", to="crimea:1,0")


@rule("S4")
def test_anyones_land_may_be_crossed_and_an_army_not_at_war_may_be_passed_but_not_joined():
    armies = [army("a", "red", "south:0,0"), army("n", "green", "south:1,0")]
    game = started(armies, maps=[hex_map("south", 8, "....")], provinces=[province("foe", "blue", "south:2,0")])
    game.refuses("S3", "move", army="a", to="south:1,0")
    game.do("move", army="a", to="south:3,0")
    assert game.army("a") == ("south:3,0", "5/8")


@rule("S16")
def test_no_route_passes_through_an_enemy():
    game = on_rows("....", armies=[army("d", "blue", "south:1,0")])
    game.refuses("S16", "move", army="a", to="south:2,0")
    game.refuses("S16", "move", army="a", path=["south:1,0", "south:2,0"])
