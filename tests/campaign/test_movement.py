from fractions import Fraction

import pytest

from app.kernel.errors import Forbidden
from tests.campaign.kit import at, force, refused, road, table, town, village

rule = pytest.mark.rule


def hexes_east(ground, figures, roads=(), trains=0, forced=False):
    game = table(
        force("a", "red", at(0), trains, **dict.fromkeys(figures.split(), 1)), rows=[ground * 16] * 9, roads=roads
    )
    reach = game.view("red").reach("a", forced)
    return sum(at(column) in reach for column in range(16))


@rule("C5", "C7", "C8", "C10", "C14")
@pytest.mark.parametrize(
    ("figures", "trains", "on_road", "plain", "forest", "mountains", "on_pass"),
    [
        ("guards", 0, 3, 2, 0, 0, 2),
        ("spears", 0, 4, 2, 1, 0, 2),
        ("bows", 0, 5, 3, 1, 2, 3),
        ("rangers", 0, 6, 6, 6, 2, 3),
        ("knights", 0, 7, 4, 1, 0, 3),
        ("riders", 0, 10, 10, 10, 0, 3),
        ("riders spears", 0, 4, 2, 1, 0, 2),
        ("rangers", 1, 5, 3, 1, 0, 3),
    ],
)
def test_the_slowest_figure_sets_the_pace_on_each_ground(figures, trains, on_road, plain, forest, mountains, on_pass):
    assert [hexes_east(ground, figures, trains=trains) for ground in ".fm"] == [plain, forest, mountains]
    assert [hexes_east(ground, figures, [road()], trains) for ground in ".fm"] == [on_road, on_road, on_pass]


@rule("C5")
def test_a_step_needs_its_whole_cost_and_a_road_counts_only_along_it():
    game = table(force("a", "red", at(0, 3)), roads=[road()]).until("movement")
    reach = game.view("red").reach("a")
    assert (reach[at(1)].cost, reach[at(3)].cost) == (Fraction(1, 2), 1)
    with refused("C5"):
        game.do("order", force="a", path=[at(1), at(2), at(2, 5)])
    with refused("C5"):
        game.do("order", force="a", path=[at(2)])


@rule("C7", "C8")
@pytest.mark.parametrize(("ground", "id"), [("f", "C7"), ("m", "C8"), ("~", "C5")])
def test_a_barred_hex_is_refused_under_its_rule(ground, id):
    game = table(force("a", "red", at(0, 0), guards=1), rows=["." + ground]).until("movement")
    with refused(id):
        game.do("order", force="a", to=at(1, 0))


@rule("C6", "C10")
@pytest.mark.parametrize(
    ("figures", "trains", "hexes"), [("spears", 0, 6), ("knights", 0, 11), ("riders", 0, 14), ("spears", 1, 5)]
)
def test_a_forced_march_adds_2_or_4_on_a_highway_only(figures, trains, hexes):
    assert hexes_east(".", figures, [road("highway")], trains, forced=True) == hexes
    assert hexes_east(".", figures, [road()], trains, forced=True) == 0


@rule("C6")
def test_each_forced_march_costs_1_morale_and_each_idle_turn_restores_1_up_to_2():
    game, morale = table(force("a", "red", at(0)), roads=[road("highway")]), []
    for order in [*({"to": at(column), "forced_march": True} for column in (6, 12, 6)), {"to": at(7)}, {}, {}, {}, {}]:
        morale.append(game.march(a=order).reckon()["a"].morale)
    assert morale == [1, 0, -1, -1, 0, 1, 2, 2]
    with refused("C6"):
        game.march(a={"to": at(7, 5), "forced_march": True})


@rule("C6", "C14")
def test_a_force_below_0_morale_cannot_fight_and_flees_to_the_last_figure():
    game = table(force("a", "red", at(0), 1), force("b", "blue", at(1), spears=1), morale=0, roads=[road("highway")])
    game.march(a={"to": at(1), "forced_march": True})
    assert [prompt.team for prompt in game.state.prompts.values()] == ["blue"]
    game.answer("meeting", "fight")
    assert game.last("casualties")["fled"] == {"spears": 10}
    assert "a" not in game.state.forces
    assert game["b"].trains == (1000,)


@rule("C9", "C10")
def test_a_river_takes_the_whole_turn_even_for_scouts_unless_it_is_bridged():
    river = [[at(1, 0), at(2, 0)]]
    game = table(force("a", "red", at(0, 0), riders=1), rows=["....."], rivers=river).until("movement")
    with refused("C9"):
        game.do("order", force="a", path=[at(1, 0), at(2, 0)])
    assert list(game.march(a=at(1, 0)).view().reach("a")) == [at(0, 0), at(2, 0)]
    bridged = table(force("a", "red", at(0, 0), riders=1), rows=["....."], rivers=river, bridges=river)
    assert at(4, 0) in bridged.view().reach("a")


@rule("C1")
def test_friends_pass_through_each_other_and_join_where_they_end():
    forces = force("a", "red", at(0)), force("b", "red", at(4), 1), force("c", "green", at(2)), force("d", "red", at(1))
    game = table(*forces, roads=[road()], alliances=[["red", "green"]]).march(a=at(4), d=at(2))
    assert {id: each.hex for id, each in game.state.forces.items()} == {"b": at(4), "c": at(2), "d": at(2)}
    assert game["b"].figures == {"spears": 20}
    assert not game.state.prompts


@rule("C2")
def test_the_phases_come_in_strict_order():
    game = table(force("a", "red", at(0)))
    with refused("C2"):
        game.do("order", force="a", to=at(1))
    game.do("end_phase")
    with refused("C2"):
        game.do("split", force="a", figures={"spears": 1})
    game.reckon()
    phases = [event["phase"] for event in game.told("phase_began")]
    assert (phases, game.state.round) == (["preparation", "movement", "battle", "supply", "preparation"], 2)


@rule("C2")
def test_enemies_stop_where_they_meet_in_order_of_time():
    game = table(force("a", "red", at(0), riders=1), force("b", "blue", at(7)), roads=[road()]).march(a=at(10), b=at(3))
    assert game["a"].hex == game["b"].hex == at(5)
    assert game.last("marched", force="a")["stopped"]


@rule("C2")
def test_those_that_would_swap_meet_in_the_slower_ones_hex():
    game = table(force("a", "red", at(0)), force("b", "blue", at(1), riders=1)).march(a=at(1), b=at(0))
    assert game["a"].hex == game["b"].hex == at(0)


@rule("C2")
@pytest.mark.parametrize(("die", "column"), [(3, 0), (4, 1)])
def test_a_die_decides_a_swap_at_the_same_instant(die, column):
    game = table(force("a", "red", at(0)), force("b", "blue", at(1))).march({"swap/a/b": die}, a=at(1), b=at(0))
    assert game["a"].hex == game["b"].hex == at(column)


@rule("C2")
def test_the_host_moves_the_game_on_and_anybody_may_once_all_are_ready():
    game = table(force("a", "red", at(0)), force("b", "blue", at(9)), host="red")
    game.do("ready", by="blue", team="blue")
    assert game.view("blue").awaited == ["red"]
    with pytest.raises(Forbidden):
        game.do("end_phase", by="blue")
    with pytest.raises(Forbidden):
        game.do("end_phase", by="red", dice={"swap/a/b": 6})
    game.do("end_phase", by="red")
    for team in ("red", "blue"):
        game.do("ready", by=team, team=team)
    game.do("end_phase", by="blue")
    assert game.state.phase == "battle"


@rule("C3", "C14")
def test_troops_and_trains_are_paid_for_in_friendly_settlements():
    places = [town("home", "red", at(0)), village("far", "blue", at(9))]
    game = table(force("a", "red", at(0)), force("b", "red", at(3)), settlements=places)
    game.do("buy", by="red", force="a", figures={"knights": 2}, trains=1)
    game.do("raise_force", by="red", team="red", settlement="home", figures={"spears": 20})
    assert (game.state.money["red"], game["a"].trains, game["red-1"].hex) == (300 - 40 - 50 - 100, (1000,), at(0))
    for id, figures in [("a", {"spears": 23}), ("a", {"militia": 1}), ("b", {"spears": 1})]:
        with refused("C3"):
            game.do("buy", force=id, figures=figures)
    with refused("C3"):
        game.do("raise_force", team="red", settlement="far", figures={"spears": 1})


@rule("C3")
def test_a_force_splits_and_merges_and_is_as_tired_as_its_more_tired_part():
    game = table(force("a", "red", at(0), 2, spears=10, riders=4))
    game.do("split", force="a", figures={"riders": 4}, trains=1, name="Wing")
    assert (game["a"].figures, game["red-1"].figures, game["red-1"].trains) == ({"spears": 10}, {"riders": 4}, (1000,))
    for figures in ({"spears": 10}, {"riders": 1}):
        with refused("C3"):
            game.do("split", force="a", figures=figures)
    game.do("set_force", force="red-1", morale=0, reason="Tired")
    game.do("merge", force="red-1", into="a")
    assert (game["a"].figures, game["a"].trains, game["a"].morale) == ({"spears": 10, "riders": 4}, (1000, 1000), 0)
