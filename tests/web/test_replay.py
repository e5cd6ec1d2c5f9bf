"""The replay's steps and frames."""

import re

import pytest
from markupsafe import Markup

from app.kernel.roles import MODERATOR
from app.live.game import LiveGame
from tests.browser.table_kit import battle_under_way
from tests.kit import army, province, scenario


@pytest.fixture
def game(hall):
    """Line 1 starts the round, and lines 2 and 3 are moves."""
    armies = [army("host", "red", "south:0,0"), army("foe", "blue", "south:9,2")]
    game = hall.game(scenario(armies, provinces=[province("vale", "blue", "south:2,0")]))
    game.do("start_round")
    game.do("move", army="host", to="south:2,0")
    game.do("move", army="host", to="south:3,0")
    return game


@pytest.fixture
def fought(hall):
    """In round 2, after a battle of one charge in round 1."""
    game = battle_under_way(hall, {"e5": "horse"}, {"e8": "foot"})
    game.do("advance", battle="b1", unit="r.1", to="e7")
    game.do("end_step", battle="b1")
    game.do("withdraw", battle="b1", side="defender")
    game.finish_turns()
    game.do("start_round")
    return game


def steps(game, **params):
    return game.page("moderator", "/replay/steps", **params).json()


def frame(game, seq, **params):
    return game.page("moderator", "/replay/frame", seq=seq, **params).raise_for_status().json()["fragments"]


def words(html):
    return " ".join(Markup(html).striptags().split())


def trails(html):
    return re.findall(r'class="trail"[^>]*><path d="(.*?)"', html)


def test_the_steps_are_the_entries_that_stand(game):
    game.do("announce", text="Lunch")
    game.do("undo")
    assert steps(game) == [0, 1, 2]
    game.do("redo")
    assert steps(game) == [0, 1, 2, 3]


def test_a_frame_shows_its_own_entry_and_route(game):
    assert "as it was set up" in frame(game, 0)
    assert trails(frame(game, 1)) == []
    assert [[path.count("L") for path in trails(frame(game, seq))] for seq in (2, 3)] == [[2], [1]]
    assert "Moderator · line 2" in words(frame(game, 2))
    assert "3/4 left" in words(frame(game, 2))


def test_a_hex_is_shown_with_its_owner_and_army_of_the_time(game):
    game.do("capture", province="vale", team="red")
    then, now = (words(frame(game, seq, hex="south:2,0")) for seq in (2, 4))
    assert "vale: BLU blue RED host" in then
    assert "vale: RED red" in now


def test_a_battle_of_an_earlier_round_is_listed_and_replayed(fought):
    assert fought.state()["battles"] == {}
    assert "battle=b1" in fought.page("moderator", "/dialogs/replays").text
    *_, charge, clash, end = (frame(fought, seq, battle="b1") for seq in steps(fought, battle="b1"))
    assert 'data-unit="r.1" data-cell="e7"' in charge
    assert 'class="route"' in charge
    assert "4 + 1 charge − 3 = 2" in words(clash)
    assert "Won by red" in words(end)


def test_looking_back_runs_no_rule_and_changes_nothing(fought, monkeypatch):
    before = fought.journal()
    monkeypatch.delattr(LiveGame, "decide")
    for subject in ({}, {"battle": "b1"}):
        for seq in steps(fought, **subject):
            assert f'data-seq="{seq}"' in fought.page("moderator", "/replay", seq=seq, lang="ru", **subject).text
    assert fought.journal() == before


def test_an_undone_line_opens_at_the_step_before_it(game):
    game.do("undo")
    assert 'data-seq="2"' in game.page("moderator", "/replay", seq=3).text


def test_a_line_of_an_undone_battle_leads_to_the_map(fought):
    line = steps(fought, battle="b1")[-1]
    fought.do("rewind", seq=1)
    answer = fought.page("moderator", "/replay", battle="b1", seq=line)
    assert answer.headers["location"] == f"{fought.base('moderator')}/replay?seq={line}"
    assert "no battle yet" in fought.page("moderator", "/dialogs/replays").text


def test_a_skirmish_opens_at_its_battle(hall):
    made = hall.call("POST", "/home/skirmish", json={"scenario": "1462", "attacker": "dracula", "defender": "sultan"})
    id = made.json()["id"]
    key = hall.server.referee.keys.of_game(id)[MODERATOR]
    answer = hall.call("GET", f"/games/{id}/moderator/replay", key, follow_redirects=True)
    assert answer.url.params["battle"] == "b1"
    assert "Deployment begins." in answer.text
    assert hall.call("GET", f"/games/{id}/moderator/replay", key, params={"seq": 1}).is_success


@pytest.mark.parametrize("params", [{"seq": "x"}, {"seq": "9" * 30}, {"seq": 99}, {"battle": "b9"}, {"hex": "moon"}])
def test_a_wrong_address_is_refused(game, params):
    assert game.page("moderator", "/replay/frame", **params).is_client_error


@pytest.mark.parametrize("path", ["/replay", "/replay/steps", "/replay/frame", "/chronicle", "/chronicle.csv"])
def test_the_past_is_for_moderators(hall, game, path):
    assert hall.call("GET", game.base("moderator") + path, game.key("red")).status_code in (401, 403)
    assert game.page("red", path).status_code == 404


@pytest.mark.rule("T28")
def test_a_step_before_a_ruling_has_the_ground_and_the_borders_of_its_time(game):
    def drawn(**params):
        paths = ("south/terrain.svg", "south/names.svg", "places.json")
        return [game.page("moderator", f"/maps/{path}", **params).raise_for_status().text for path in paths]

    before = drawn()
    game.do("correct_hex", hex="south:5,1", terrain="forest", reason="As on the paper map")
    game.do("correct_border", hex="south:3,0", provinces=["vale"], reason="As on the paper map")
    after = drawn()
    assert (before[0] != after[0], before[2] != after[2]) == (True, True)
    assert (drawn(seq=3), drawn(seq=5), drawn()) == (before, after, after)
    assert "seq=3" in re.search(r'terrain\.svg[^"]*', game.page("moderator", "/replay", seq=3).text)[0]
    assert game.page("red", "/maps/places.json", seq=3).status_code == 403
    assert game.page("moderator", "/maps/places.json", seq=99).status_code == 404
