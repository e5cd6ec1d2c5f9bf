"""A game that the web layer has never heard of gets all that games share."""

import re
import sys

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.web.routing import Screens
from app.web.socket import GONE
from tests.hall import Hall, ServedGame
from tests.kit import army, scenario
from tests.toy.install import install

DIALOGS = ("/dialogs/game", "/dialogs/pause")


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with pytest.MonkeyPatch.context() as monkeypatch:
        install(monkeypatch)
        hall = Hall(tmp_path_factory.mktemp("hall")).start()
        yield hall
        hall.stop()


@pytest.fixture
def game(hall):
    """Two rounds, in which the Reds win 3 pebbles and then 2."""
    hall.http.cookies.clear()
    game = hall.game("pebbles", teams=["blue", "red"])
    for pebbles in (3, 2):
        game.do("start_round")
        game.do("wish", by="red", team="red", pebbles=pebbles)
        game.do("throw", dice={"tide": 5})
    return game


def text(game, path="/", role="moderator", lang="en", **params):
    return game.page(role, path, lang=lang, **params).raise_for_status().text


def socket(game, role, path="/"):
    url = f"ws://127.0.0.1:{game.hall.port}{game.base(role)}{path}"
    return connect(url, additional_headers={"Authorization": f"Bearer {game.key(role)}"}, proxy=None)


def next_push(socket):
    return next(message for message in iter(lambda: socket.recv(10), None) if message != "{}")


def test_home_offers_its_scenario_and_sums_up_its_game(hall, game):
    home = hall.call("GET", "/home/").text
    card = home.partition(f'id="game-{game.id}"')[2].partition("</li>")[0]
    assert "Tide 2" in card
    assert "2 teams" in card
    assert 'href="/home/new/pebbles"' in home
    form = hall.call("GET", "/home/new/pebbles").text
    assert re.findall(r'name="teams\[\]" value="(\w+)"', form) == ["red", "blue", "green"]
    assert 'fill="#123456"' in hall.call("GET", "/home/scenarios/pebbles.svg").text


def test_one_address_gives_each_game_its_own_screen(hall, game):
    live = hall.game(scenario([army("host", "red", "south:0,0")]))
    assert "Reds: 5" in text(game)
    assert "Красные: 5" in text(game, role="red", lang="ru")
    assert text(game, "/tables/red") == "Reds: 5"
    assert 'id="atlas"' in text(live)
    assert live.page("moderator", "/tables/red").is_redirect


def test_every_screen_of_another_game_is_a_404(hall, game):
    paths = {route.path for module in _live_modules() for route in module.screens.routes if route.method == "GET"}
    tails = {re.sub(r"{\w+}", "x", path.partition("/moderator")[2]) for path in paths if "/moderator/" in path}
    assert {"/tables", "/dialogs/army", "/catch-up", "/maps/x/x.svg"} <= tails
    assert {game.page("moderator", tail).status_code for tail in tails - {"/", "/tables/x"}} == {404}
    assert game.page("projector").json() == {"message": "This game has no such page."}
    assert hall.call("GET", f"/games/{game.id}/public/", key=None).status_code == 404
    assert game.id not in hall.call("GET", "/", key=None).text
    with socket(game, "projector") as opened, pytest.raises(ConnectionClosed) as closed:
        opened.recv(10)
    assert closed.value.rcvd.code == GONE


def _live_modules():
    screens = (module for name, module in sys.modules.items() if name.startswith("app.web."))
    return [module for module in screens if isinstance(vars(module).get("screens"), Screens)]


def test_no_shared_screen_leads_to_a_page_that_the_game_lacks(game):
    base = game.base("moderator")
    pages = "".join(text(game, path) for path in ("/", "/codes", "/paper", "/replay", "/chronicle", *DIALOGS))
    links = {link.replace("&amp;", "&") for link in re.findall(rf'(?:href|data-dialog)="({base}[^"]*)"', pages)}
    statuses = {link: game.hall.call("GET", link, game.key("moderator")).status_code for link in links}
    assert f"{base}/export" in statuses
    assert {link: status for link, status in statuses.items() if status not in (200, 409)} == {}


def test_a_command_is_pushed_and_a_secret_reaches_only_its_team(game):
    with socket(game, "moderator") as desk, socket(game, "blue") as blue:
        next_push(desk), next_push(blue)
        wish = {"type": "wish", "team": "red", "pebbles": 6}
        game.hall.call("POST", game.base("red") + "/commands", game.key("red"), json=wish).raise_for_status()
        assert "wish for 6" in next_push(desk)
        game.do("throw", dice={"tide": 6})
        pushed = next_push(blue)
    assert "Reds: 11" in pushed
    assert "wish for" not in pushed + text(game, role="blue")
    assert "wish for 6" in text(game, role="red")
    assert "take-back" not in text(game, role="red")


def test_undo_says_what_it_takes_back_and_reset_goes_to_the_start(game):
    assert "The die shows 5." in text(game, "/dialogs/take-back", type="undo")
    game.do("undo")
    assert "Reds: 3" in text(game)
    assert "Lines taken back: 1." in text(game)
    game.do("redo")
    assert "Reds: 5" in text(game)
    assert "Round 1 begins." in text(game, "/dialogs/take-back", type="reset")
    game.do("reset")
    assert game.state() == {"pebbles": {"blue": 0, "red": 0}, "round": 0, "wishes": {}}


def test_the_replay_shows_each_step(game):
    assert game.page("moderator", "/replay/steps").json() == [0, 1, 2, 3, 4, 5, 6]
    assert "Reds: 5" in text(game, "/replay")
    frame = game.page("moderator", "/replay/frame", seq=3).json()["fragments"]
    assert "Reds: 3" in frame
    assert "The die shows 5." in frame
    assert game.page("moderator", "/replay", battle="b1").status_code == 404


def test_the_chronicle_goes_by_rounds(game):
    assert re.findall(r"<h2>(.*?)</h2>", text(game, "/chronicle")) == ["Round 1", "Round 2"]
    rows = [line.split(",") for line in text(game, "/chronicle.csv", round=2).splitlines()[1:]]
    assert [(row[3], row[5]) for row in rows] == [
        ("Moderator", "Round 2 begins."),
        ("Reds", "RED Reds wish for 2."),
        ("Moderator", "The die shows 5."),
    ]


def test_the_codes_are_of_its_own_teams_and_staff(game):
    codes = text(game, "/codes")
    assert re.findall(r'data-(?:team|role)="(\w+)"', codes) == ["blue", "red", "moderator", "projector"]
    assert '<b class="badge" style="--team:#123456">BL</b> Blues' in codes


def test_the_second_folder_gets_its_export_and_paper_and_the_export_opens(hall, game, tmp_path):
    hall.call("POST", "/home/folder", json={"path": str(tmp_path)}).raise_for_status()
    game.do("set_pebbles", team="blue", pebbles=9, reason="Found under a chair")
    hall.run(hall.server.safekeeping.idle())
    hall.call("POST", "/home/folder", json={}).raise_for_status()
    assert "Синие: 9" in (tmp_path / f"voevoda-{game.id}-paper-ru.html").read_text(encoding="utf-8")
    export = (tmp_path / f"voevoda-{game.id}.zip").read_bytes()
    copy = ServedGame(hall, **hall.call("POST", "/api/games/import", content=export).raise_for_status().json())
    assert copy.state() == game.state()
    assert "Found under a chair" in text(copy, "/chronicle")
