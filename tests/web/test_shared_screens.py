"""Every bundled scenario, of whatever game, on the screens that all games share."""

import pytest

from app.scenarios.library import bundled_ids
from app.web.language import LANGUAGES
from tests.hall import ServedGame

PATHS = ("/codes", "/paper", "/replay", "/replay/frame", "/chronicle", "/chronicle.csv", "/dialogs/game")


@pytest.mark.parametrize("id", bundled_ids())
def test_a_bundled_scenario_is_set_up_shown_and_carried_to_another_laptop(hall, id):
    game = hall.game(id)
    game.do("pause", message="Tea")
    assert game.id in hall.call("GET", "/home/").raise_for_status().text
    for path in (f"/home/new/{id}", f"/home/scenarios/{id}.svg"):
        hall.call("GET", path).raise_for_status()
    for language in LANGUAGES:
        pages = {path: game.page("moderator", path, lang=language).raise_for_status().text for path in PATHS}
        assert "Tea" in pages["/chronicle"]
        assert all(game.key(team) in pages["/codes"] for team in game.keys["teams"])
    export = game.page("moderator", "/export").content
    copy = ServedGame(hall, **hall.call("POST", "/api/games/import", content=export).raise_for_status().json())
    assert copy.journal()[0]["events"] == game.journal()[0]["events"]
