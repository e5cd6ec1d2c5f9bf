"""The battles on the projector."""

import pytest
from playwright.sync_api import expect

from tests.browser.kit import live
from tests.kit import army, scenario, teams


def two_battles(hall):
    armies = [army("r", "red", "south:0,0", ["foot"] * 16), army("b", "blue", "south:1,0")]
    armies += [army(team[0], team, f"south:{column},0") for column, team in ((9, "green"), (10, "white"))]
    wars = [["red", "blue"], ["green", "white"]]
    order = teams("red", "green", "blue", "white")
    game = hall.game(scenario(armies, teams=order, wars=wars, settings={"army_limit": 16}))
    game.do("start_round")
    for attacker, hex in (("r", "south:1,0"), ("g", "south:10,0")):
        game.do("move", army=attacker, to=hex)
        game.do("end_turn")
    game.finish_turns()
    return game


@pytest.mark.rule("T6", "T28")
def test_the_projector_follows_cycles_or_shows_all_and_lingers_on_a_result(hall, screens):
    game = two_battles(hall)
    wall = screens.device("wall")
    wall.clock.install()
    wall.goto(f"{screens.url}/join/{game.key('projector')}")
    on_stage = live(wall).locator("[data-staged]")
    expect(on_stage).to_have_count(0)

    game.do("open_battle", battle="b1")
    game.do("fill", battle="b1", side="attacker")
    game.do("open_battle", battle="b2", matchboxes=True)
    game.do("note_health", battle="b2", unit="w.1", health=4)
    expect(on_stage).to_have_attribute("data-act", "b1")
    expect(on_stage.locator('[data-card="r.16"]')).to_be_in_viewport(ratio=1)

    game.do("show_tables", mode="all")
    expect(on_stage).to_have_count(2)
    expect(wall.locator(".piece")).to_have_count(0)
    expect(wall.locator('#act-b2 [data-card="w.1"] .health')).to_have_text("4")

    game.do("show_tables", mode="cycle")
    expect(on_stage).to_have_count(1)
    wall.clock.fast_forward(15_000)
    expect(on_stage).to_have_attribute("data-act", "b2")

    game.do("show_tables", mode="follow", battle="b2")
    game.do("record_result", battle="b2", winner="attacker", health={"w.1": 0})
    expect(on_stage.locator(".result")).to_contain_text("Won by green")
    expect(on_stage.locator(".absent")).to_have_count(0)
    wall.clock.fast_forward(10_000)
    expect(on_stage).to_have_attribute("data-act", "b1")

    game.do("record_result", battle="b1", winner="defender", health={f"r.{n}": 0 for n in range(1, 17)})
    expect(on_stage.locator(".result")).to_contain_text("Won by blue")
    wall.clock.fast_forward(10_000)
    expect(on_stage).to_have_count(0)
