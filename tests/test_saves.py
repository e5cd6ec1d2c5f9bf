"""A game saved in mid-battle, in each format that has ever been released, opens, shows, undoes and plays on."""

import json
import shutil

import pytest

from tests.hall import Hall, ServedGame
from tools.save import SAVES, SCENARIOS, bots_commands, todays_folder


def within(saved, now):
    """Whether everything that was saved is still there. Later releases may add fields."""
    if isinstance(saved, dict):
        return isinstance(now, dict) and all(key in now and within(value, now[key]) for key, value in saved.items())
    if isinstance(saved, list):
        return len(saved) == len(now) and all(map(within, saved, now))
    return saved == now


def saves_of(*rulesets):
    folders = [folder for ruleset in rulesets for folder in sorted((SAVES / ruleset).iterdir())]
    return pytest.mark.parametrize("save", folders, ids=lambda folder: f"{folder.parent.name}/{folder.name}")


@pytest.fixture(params=["database", "export"])
def game(request, save, tmp_path):
    if request.param == "database":
        shutil.copy(save / "voevoda.sqlite", tmp_path)
    hall = Hall(tmp_path).start()
    if request.param == "export":
        hall.call("POST", "/api/games/import", content=(save / "export.zip").read_bytes()).raise_for_status()
    (id,) = hall.server.referee.game_ids
    keys = hall.server.referee.keys.of_game(id)
    teams = {role.team: key for role, key in keys.items() if role.team}
    yield ServedGame(hall, id, {**{role.kind: key for role, key in keys.items()}, "teams": teams})
    hall.stop()


@pytest.mark.parametrize("ruleset", SCENARIOS)
def test_todays_formats_have_their_save(ruleset):
    assert todays_folder(ruleset).is_dir(), "run: uv run python -m tools.save"


@saves_of("live")
def test_a_saved_game_opens_whole_shows_undoes_and_plays_on(save, game):
    assert within(json.loads((save / "state.json").read_text(encoding="utf-8")), game.state())
    pages = [("moderator", path) for path in ("/", "/tables/b1", "/paper", "/chronicle")]
    pages += [("projector", "/"), ("wallachia", "/tables/b1"), ("bosnia", "/map"), ("economy", "/ledger")]
    assert [game.page(role, path).status_code for role, path in pages] == [200] * len(pages)

    def health():
        return [game.state()["battles"]["b1"]["units"][unit]["health"] for unit in ("sultan.1", "oltenia.1")]

    after_the_clash = health()
    game.do("undo", battle="b1")
    assert sum(health()) > sum(after_the_clash)
    game.do("resume")
    game.do("end_step", by="ottomans", battle="b1")
    game.do("record_result", battle="b1", winner="attacker", health={})
    assert [prompt["army"] for prompt in game.state()["prompts"]] == ["oltenia"]


@saves_of("campaign", "tabletop")
def test_so_does_a_saved_campaign_or_tabletop_battle(save, game):
    assert within(json.loads((save / "state.json").read_text(encoding="utf-8")), game.state())
    pages = [("moderator", path) for path in ("/", "/paper", "/chronicle", "/replay")]
    pages += [(role, "/") for role in ("projector", *game.keys["teams"])]
    assert [game.page(role, path).status_code for role, path in pages] == [200] * len(pages)

    game.do("undo")
    assert any(entry["undone_by"] for entry in game.journal(limit=1000))
    game.do("resume")
    running = game.hall.server.referee.running[game.id]
    events = [event for _ in range(5) for command in bots_commands(running, 60) for event in game.do(**command)]
    assert len(events) >= 5
