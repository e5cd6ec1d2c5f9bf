import pytest

from app.kernel.errors import Forbidden
from app.kernel.roles import PROJECTOR
from tests.campaign.kit import at, force, refused, road, table, town

rule = pytest.mark.rule
PATROLS = {"patrols": True}


def apart(hexes, **more):
    return table(
        *(
            force(id, team, at(column), 2, riders=6, spears=20)
            for id, team, column in (("a", "red", 3), ("b", "blue", 3 + hexes))
        ),
        **more,
    )


@rule("C19")
def test_patrols_take_40_points_of_scouts_and_no_forced_march():
    game = apart(9, roads=[road("highway")]).until("movement")
    for id, order in [
        ("C19", {"patrol": {"riders": 3}}),
        ("C10", {"patrol": {"spears": 8}}),
        ("C19", {**PATROLS, "to": at(5), "forced_march": True}),
    ]:
        with refused(id):
            game.do("order", force="a", **order)
    assert game.march(a=PATROLS)["a"].patrol == {"riders": 4}
    assert not game.reckon().march()["a"].patrolling


@rule("C20")
@pytest.mark.parametrize(("hexes", "reading", "fights"), [(1, 2, 1), (2, 2, 1), (3, 2, 0), (1, 1, 1), (2, 1, 0)])
def test_patrols_fight_when_1_or_2_hexes_apart(hexes, reading, fights):
    assert len(apart(hexes, patrol_fight_distance=reading).march(a=PATROLS, b=PATROLS).state.battles) == fights


@rule("C20")
def test_patrols_fight_alone_once_and_the_losers_zone_shrinks():
    game = apart(2).march(a=PATROLS, b=PATROLS)
    game.answer("roles")
    for each in game.battle.contingents:
        assert (each.figures, each.reserves, each.camp, each.general_killed) == ({"riders": 4}, {}, None, False)
    game.result("red", destroyed={"b/riders": 1}, dice={f"destroyed/b/riders/{game.battle.id}": 6})
    assert (game["a"].patrolling, game["b"].patrolling, game["b"].leaving, game["a"].promoted) == (
        True,
        False,
        False,
        False,
    )
    assert (game["b"].figures["riders"], len(game.state.battles), game.state.sightings) == (5, 1, {})


@rule("C21")
def test_a_raid_on_1_costs_the_enemy_what_the_patrols_cost():
    game = apart(1).march(a={"patrol": {"riders": 5}})
    game.answer("raid", "b", dice={"raid/a": 1})
    assert (game.prompt("losses").team, game.prompt("losses").facts["points"]) == ("blue", 50)
    game.answer("losses")
    assert (game["b"].figures, game.state.prompts) == ({"riders": 6, "spears": 10}, {})


@rule("C21")
@pytest.mark.parametrize("die", [2, 5])
def test_a_raid_on_2_to_5_shows_all_that_enemys_forces_as_they_are_now(die):
    game = table(force("a", "red", at(3), riders=4), force("b", "blue", at(4)), force("c", "blue", at(15), knights=2))
    game.march(a=PATROLS).answer("raid", "b", dice={"raid/a": die})
    game.reckon().march(c=at(13))
    known = game.view("red").state.sightings["red"]
    assert {id: (each.hex, each.figures) for id, each in known.items()} == {
        "b": (at(4), {"spears": 10}),
        "c": (at(15), {"knights": 2}),
    }
    assert [len(game.reckon().state.sightings["red"]) for _turn in range(8)] == [2] * 7 + [0]


@rule("C21", "C23")
@pytest.mark.parametrize(
    ("choice", "patrols", "enemy"), [("defend", "defender", "attacker"), ("attack", "attacker", "defender")]
)
def test_a_raid_on_6_is_ambushed_by_the_whole_force_in_an_ordinary_battle(choice, patrols, enemy):
    game = apart(1).march(a=PATROLS)
    game.answer("raid", "b", dice={"raid/a": 6})
    game.answer("roles", choice, by="red")
    game.do("set_force", force="b", figures={"spears": 21}, reason="Miscounted")
    battle = game.battle
    assert (battle.kind, battle.status) == ("ambush", "fighting")
    assert battle.party(patrols)[0].figures == {"riders": 4}
    assert battle.party(enemy)[0].figures == {"riders": 6, "spears": 21}


@rule("C20", "C21")
def test_patrols_raid_at_the_cost_of_those_that_their_fight_has_left():
    game = apart(1).march(a={"patrol": {"riders": 5}}, b=PATROLS)
    game.answer("roles")
    game.result("red", destroyed={"a/riders": 2}, dice={f"destroyed/a/riders/{game.battle.id}": "6 6"})
    game.answer("raid", "b", dice={"raid/a": 1})
    assert game.prompt("losses").facts["points"] == 30


@rule("C21")
def test_a_player_sees_only_where_enemies_are_in_or_next_to_friendly_zones():
    enemies = [force(f"at{column}", "blue", at(column)) for column in (1, 2, 10, 11)]
    game = table(
        force("a", "red", at(0)), *enemies, settlements=[town("inn", "green", at(8))], alliances=[["red", "green"]]
    )
    forces = game.view("red").to_json()["forces"]
    assert list(forces) == ["a", "at1", "at10"]
    assert "figures" not in forces["at1"]
    assert game.view(PROJECTOR).to_json()["forces"] == {}


@rule("C21")
def test_an_enemys_force_is_refused_in_the_same_words_as_one_that_does_not_exist():
    game, words = apart(9).until("movement"), set()
    for id in ("b", "nobody"):
        for ask in (lambda id: game.do("order", by="red", force=id), game.view("red").reach, game.view("red").options):
            with pytest.raises(Forbidden) as caught:
                ask(id)
            words.add(str(caught.value))
    assert len(words) == 1


@rule("C21")
def test_a_battle_is_on_the_projector_only_when_it_is_shown():
    game = apart(2).march(a=PATROLS, b=PATROLS)
    assert not game.view(PROJECTOR).state.battles
    with pytest.raises(Forbidden):
        game.do("show_battle", by="green", battle=game.battle.id)
    game.do("show_battle", by="red", battle=game.battle.id)
    assert game.view(PROJECTOR).sheet(game.battle.id).sides["attacker"].points == 40
