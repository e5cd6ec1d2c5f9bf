"""A battle without the map."""

import pytest

from app.kernel.errors import Malformed
from app.kernel.inputs import read
from app.live.scenario import Scenario
from app.live.skirmish import TERRAINS, Skirmish, opening, scenario_of
from app.scenarios.library import bundled
from tests.kit import Game

SOURCE = read(Scenario, bundled("1462"))


def skirmish(attacker="dracula", defender="sultan", **more):
    return play(Game(scenario_of(SOURCE, Skirmish(attacker=attacker, defender=defender, **more))))


def play(game, **options):
    for command in opening(game.rules.scenario, lambda: game.live, **options):
        game.do(**command)
    return game


def battle(game):
    ((id, table),) = game.live.tables.items()
    return id, table


def units(table, side):
    return [(unit.type, unit.health) for unit in table.roster(side)]


def test_every_bundled_army_can_meet_itself():
    for army in SOURCE.armies:
        game = skirmish(army.id, army.id, board="ford")
        _id, table = battle(game)
        assert [type for type, _health in units(table, "attacker")] == list(army.units)
        assert units(table, "attacker") == units(table, "defender")
        first, second = game.rules.scenario.teams
        assert all(getattr(first, mark) != getattr(second, mark) for mark in ("name", "code", "colour"))


@pytest.mark.rule("T6", "T8")
def test_only_the_clock_for_deployment_waits_for_the_moderator():
    game = skirmish(board="ford", pace=3)
    id, table = battle(game)
    assert (table.status, table.board_name["en"]) == ("deploying", "The ford")
    assert (table.clock.left, table.clock.started) == (180, False)
    for by, side in (("first", "attacker"), ("second", "defender")):
        game.do("fill", by=by, battle=id, side=side)
        game.do("ready", by=by, battle=id, side=side)
    clock = game.clock(f"battle:{id}")
    assert (clock.left, clock.started) == (30, True)


@pytest.mark.rule("T1")
def test_each_terrain_gives_a_board_of_its_own():
    names = {battle(skirmish(terrain=terrain))[1].board_name["en"] for terrain in TERRAINS}
    assert names == {"Open field", "Woodland", "Hills", "Mountain pass", "Marshland"}


@pytest.mark.rule("S19")
@pytest.mark.parametrize(
    ("attacker", "defender", "ambush", "side"),
    [
        ("dracula", "sultan", True, "attacker"),
        ("sultan", "dracula", True, "defender"),
        ("dracula", "sultan", False, None),
        ("sultan", "stephen", True, None),
    ],
)
def test_an_ambush_is_rolled_only_if_it_is_asked_for_and_an_army_may(attacker, defender, ambush, side):
    rolled = skirmish(attacker, defender, ambush=ambush).live.map.engagements["b1"].ambush
    assert (rolled and rolled.side) == side


@pytest.mark.parametrize("winner", ["attacker", "defender", None])
def test_playing_again_brings_both_armies_back_whole(winner):
    game = skirmish()
    _id, first = battle(game)
    if winner:
        game.win(winner, health={"first.1": 0, "second.2": 1})
        assert (game.phase, game.mover, game.prompts()) == ("round_end", None, [])
    id, second = battle(play(game))
    assert (id, second.status, second.clock.started) == ("b2", "deploying", False)
    assert all(units(second, side) == units(first, side) for side in ("attacker", "defender"))


def test_changed_sides_stay_changed():
    game = skirmish()
    attackers = [battle(play(game, change_sides=change))[1].teams("attacker") for change in (True, False, True)]
    assert attackers == [("second",), ("second",), ("first",)]


@pytest.mark.parametrize("choice", [{"attacker": "nobody"}, {"defender": "nobody"}, {"board": "moon"}])
def test_what_the_scenario_lacks_is_malformed(choice):
    with pytest.raises(Malformed):
        skirmish(**choice)
