from fractions import Fraction

import pytest

from tests.campaign.kit import at, force, refused, table, town, village

rule = pytest.mark.rule


def siege(place=town, garrison=None, militia=None, besieger=None, **stores):
    """In the battle phase of its first turn. Without `militia`, the die of its militia, none is raised."""
    forces = [force("a", "red", at(4), 9, **(besieger or {"spears": 60, "riders": 30}))]
    forces += [force("g", "blue", at(5), **garrison)] if garrison else []
    game = table(*forces, settlements=[place("keep", "blue", at(5), **stores)]).march(a=at(5))
    game.answer("militia", "raise" if militia else "decline", dice={"militia/keep": militia} if militia else {})
    return game


def storm(game):
    game.answer("sally", "wait")
    game.answer("storm", "storm")
    return game.battle


def keep(game):
    return game.state.settlements["keep"]


@rule("C33")
def test_a_settlement_with_no_defenders_is_occupied():
    game = siege(village, stores=100)
    assert keep(game).siege
    game.answer("taking", "occupy", by="red")
    assert (keep(game).owner, keep(game).siege, keep(game).stores) == ("red", None, 100)


@rule("C4", "C33")
def test_besieger_and_garrison_fight_only_by_a_storm_or_a_sally():
    game = siege(garrison={"spears": 5}, stores=500).reckon()
    assert keep(game).siege
    assert not game.told("battle_set")
    with refused("C3"):
        game.do("buy", force="g", figures={"spears": 1})
    with refused("C35"):
        game.march(g=at(6))
    game.march().answer("militia", "decline")
    game.answer("sally", "sally")
    assert (game.battle.kind, game.prompt("roles").team) == ("sally", "blue")


@rule("C33")
def test_a_relief_force_meets_the_besieger_in_the_field():
    game = siege(militia=5, stores=500).reckon()
    game.do("add_force", team="blue", hex=at(7), figures={"knights": 2}, reason="Relief")
    game.march(**{"blue-2": at(5)}).answer("meeting", "fight")
    game.answer("roles")
    assert [each.force for each in game.battle.contingents] == ["a", "blue-2"]
    game.result("blue")
    assert (keep(game).siege, game["blue-2"].outside) == (None, False)


@rule("C34")
@pytest.mark.parametrize(("place", "die"), [(town, 20), (village, 6)])
def test_militia_is_a_die_times_10_points_once_and_goes_when_the_enemy_does(place, die):
    game = siege(place, militia=die, stores=900)
    assert (game["blue-1"].figures, game.last("militia_raised")["dice"][0]["sides"]) == ({"militia": die * 2}, die)
    with refused("C34"):
        game.reckon().march(**{"blue-1": at(6)})
    assert {prompt.kind for prompt in game.march().state.prompts.values()} == {"storm", "sally"}
    assert list(game.reckon().march(a=at(4)).state.forces) == ["a"]


@rule("C23", "C30", "C32", "C34", "C40")
def test_in_a_storm_the_garrison_defends_and_beaten_militia_is_gone_for_good():
    game = siege(garrison={"spears": 5}, militia=4)
    battle = storm(game)
    assert (battle.kind, battle.status, battle.defended, battle.walls) == ("storm", "fighting", "keep", "stone")
    assert [(each.force, each.general_killed) for each in battle.defender] == [("g", False), ("blue-1", False)]
    game.result("red", destroyed={"blue-1/militia": 3})
    assert (list(game.state.forces), game.state.due, game["g"].leaving) == (["a", "g"], (), True)
    assert game.prompt("taking").team == "red"


@rule("C29", "C34")
def test_lost_militia_is_foot_that_the_pursued_may_pick_and_is_proposed_first():
    game = siege(garrison={"spears": 5}, militia=4, besieger={"spears": 60, "riders": 4})
    storm(game)
    game.result("red", destroyed={"g/spears": 5, "blue-1/militia": 3})
    assert game.prompt("pursuit").proposed == {"blue-1/militia/destroyed": 3, "g/spears/destroyed": 1}


@rule("C14", "C34")
def test_the_trains_of_a_force_that_militia_destroys_go_to_its_settlement():
    game = siege(militia=4, besieger={"spears": 3})
    storm(game)
    game.result("blue", destroyed={"a/spears": 3})
    assert (game.state.forces, keep(game).trains) == ({}, (1000,) * 9)


@rule("C35")
def test_the_besieged_eat_stores_and_then_trains_and_the_besieger_has_the_forage():
    game = siege(garrison={"spears": 20}, militia=5, stores=120, trains=1).reckon()
    eaten = {id: game.last("fed", force=id)["ration"] for id in ("a", "g", "blue-1")}
    assert [(each["forage"], each["settlements"], each["stores"]) for each in eaten.values()] == [
        (50, {}, 0),
        (0, {}, 100),
        (0, {}, 20),
    ]
    assert (keep(game).trains, game.view().zones["blue"]) == ((970,), {at(5)})


@rule("C37")
@pytest.mark.parametrize(("place", "faces", "gathered"), [(town, "1 2 3", 600), (village, "6", 600)])
def test_the_last_scraps_are_gathered_once(place, faces, gathered):
    game = siege(place, militia=1, garrison={"knights": 20}).reckon(scraps_keep=faces)
    assert (keep(game).stores, game.told("hunger")) == (gathered - 410, [])
    game.reckon()
    assert (len(game.told("scraps")), len(game.told("hunger"))) == (1, 1)


@rule("C38", "C39")
def test_hunger_costs_d6_times_20_and_each_turn_brings_mutiny_nearer():
    game = siege(village, garrison={"spears": 60}, militia=6).reckon(scraps_keep=1, hunger_keep=2, mutiny_keep=5)
    assert (game.prompt("losses").facts["points"], game.told("shortage")) == (40, [])
    game.answer("losses")
    game.reckon(hunger_keep=1, mutiny_keep=4).until("supply")
    odds = {each.purpose: each for each in game.view("blue").preview.throws}
    assert (odds["mutiny"].chance, odds["mutiny_loss"].certain) == (Fraction(1, 2), False)
    assert not game.view("red").preview.throws
    game.reckon(hunger_keep=1, mutiny_keep=4, mutiny_loss_keep=3)
    assert (game["g"].figures, game["g"].leaving, "blue-1" in game.state.forces) == (
        {"spears": 60 - 4 - 6},
        True,
        False,
    )
    game.answer("taking", "occupy")
    assert (keep(game).owner, game.state.round, game.march()["g"].hex) == ("red", 4, at(6))


@rule("C39")
def test_a_6_in_the_first_hungry_turn_is_a_mutiny_and_the_militia_goes():
    game = siege(village, militia=6, garrison={"spears": 40}).reckon(scraps_keep=1, hunger_keep=1, mutiny_keep=6)
    game.answer("losses")
    assert game.last("militia_disbanded")["rule"] == "C39"


@rule("C40", "C41")
def test_30_besiegers_or_20_besieged_build_an_engine_for_nothing_and_only_a_cannon_travels():
    game = siege(garrison={"spears": 20}, militia=10, stores=2000).reckon().until("movement")
    for id, build in [
        ("a", {"engine": 3}),
        ("a", {"tower": 1, "cannon": 1}),
        ("a", {"barrier": 9}),
        ("g", {"engine": 3}),
    ]:
        with refused("C41"):
            game.do("order", force=id, build=build)
    game.march(a={"build": {"cannon": 1, "barrier": 4}}, g={"build": {"engine": 2}}).reckon()
    game.do("convert_train", force="a", into="engine")
    game.do("convert_train", force="a", into="tower")
    battle = storm(game.march(a={"build": {"tower": 1}}))
    assert battle.attacker[0].engines == {"cannon": 1, "barrier": 4, "engine": 2, "tower": 2}
    assert (battle.defender[0].engines, game.state.money["red"]) == ({"engine": 2}, 300)
    game.result("blue", engines_lost={"g/engine": 1})
    assert (game.reckon().march()["a"].engines, game["g"].engines) == ({"cannon": 1}, {"engine": 1})


@rule("C42")
def test_destroyed_walls_are_rebuilt_in_wood_in_4_turns_without_a_siege():
    game = siege(militia=2)
    storm(game)
    game.result("red", walls_destroyed=True)
    assert [keep(game.reckon()).walls for _turn in range(4)] == ["breached", "breached", "breached", "wooden"]
    besieged = siege(militia=2, stores=900)
    besieged.do("set_settlement", settlement="keep", walls="breached", reason="An earlier storm")
    assert keep(besieged.reckon()).rebuilt_turns == 0
