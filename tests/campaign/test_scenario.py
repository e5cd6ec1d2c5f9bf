import re
from pathlib import Path

import pytest

from app.bots.simulation import simulate
from app.campaign.game import CampaignGame
from app.campaign.routes import reach
from app.kernel.inputs import Faulty
from app.scenarios.library import bundled
from tests.campaign.kit import at, force, scenario, town


def test_every_fault_is_listed_with_its_place():
    faulty = scenario(
        [force("a", "nobody", at(0, 0), elves=1), force("b", "red", at(0, 0), militia=1), force("c", "red", at(2, 0))],
        rows=["..~.", "..x"],
        roads=[{"hexes": [at(0, 0), at(3, 0)]}],
        rivers=[[at(0, 0), at(9, 9)]],
        bridges=[[at(0, 0), at(1, 0)]],
        settlements=[town("inn", "red", at(1, 0), stores=2001), town("mill", "pink", at(1, 0))],
        alliances=[["red", "red"]],
        host="pink",
    )
    with pytest.raises(Faulty) as caught:
        CampaignGame(faulty).check()
    assert " ".join(fault.where for fault in caught.value.faults) == (
        "maps[0].rows[1] maps[0].rows[1] roads[0].hexes[1] rivers[0].edges[0] bridges[0] settlements[0].stores "
        "settlements[1].owner settlements[1].hex settings.host alliances[0] forces[0].team forces[0].figures.elves "
        "forces[1].hex forces[1].figures.militia forces[2].hex"
    )


def test_an_absent_players_forces_stay_in_the_box_and_his_settlements_have_no_owner():
    rules = CampaignGame(bundled("campaign-demo"))
    state = rules.position(rules.setup(["horde", "velgrad"])).state
    assert {force.team for force in state.forces.values()} == {"horde", "velgrad"}
    assert state.settlements["karsten"].owner is None


def test_the_demo_has_every_kind_of_ground_and_every_force_can_reach_every_settlement():
    rules = CampaignGame(bundled("campaign-demo"))
    rules.check()
    world, roads = rules.world, rules.scenario.roads
    assert (len(world.teams), len(world.map.rows[0]), len(world.map.rows)) == (4, 32, 22)
    assert {road.kind for road in roads} == {"road", "highway"}
    assert sum(any(world.terrain[hex] == "mountains" for hex in road.hexes) for road in roads) == 3
    assert rules.scenario.bridges
    for each in rules.position(rules.setup(None)).state.forces.values():
        assert world.settlement_at.keys() <= {each.hex, *reach(world, each, turns=15)}


def test_bots_fight_battles_with_nothing_refused_and_say_that_the_results_are_made_up():
    simulation = simulate(bundled("campaign-demo"), 5, 1)
    assert (simulation.rounds, simulation.refused) == (5, 0)
    assert simulation.battles
    assert "made up" in simulation.table_results


def test_every_rule_has_a_test_that_names_it():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(__file__).parent.glob("test_*.py"))
    named = {id for marks in re.findall(r"@rule\((.*)\)", source) for id in re.findall(r"C\d+", marks)}
    assert named == {f"C{number}" for number in range(1, 43)}


def test_the_server_keeps_secrets_undoes_a_turn_and_rolls_the_same_dice_again(hall):
    game = hall.game(scenario([force("a", "red", at(0), spears=40), force("b", "blue", at(9))]))
    for type in ("start_round", "end_phase", "end_phase", "end_phase", "end_phase"):
        game.do(type)
    state = game.state()
    assert (state["round"], list(game.state("blue")["forces"])) == (2, ["b"])
    game.do("undo")
    assert game.state()["forces"]["a"]["figures"] == {"spears": 40}
    game.do("end_phase")
    assert game.state()["ledger"] == state["ledger"]
