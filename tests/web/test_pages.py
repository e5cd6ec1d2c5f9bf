"""Pages and sockets: who gets in, and what they are shown."""

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.web.addresses import Addresses
from tests.hall import ADMIN_KEY
from tests.kit import army, province, scenario, team

MARKUP = "<img src=x onerror='1'>&\""
DIALOGS = ["relations", "provinces", "armies", "raise", "order", "fine", "pause", "announce", "settings", "keys"]
DIALOGS += ["requests", "standings", "game", "take-back?type=undo", "take-back?type=reset"]
PAGES = [
    *(
        ("moderator", path)
        for path in ("/", "/codes", "/paper", "/ledger", "/dialogs/army?army=a", "/dialogs/hex?hex=south:0,0")
    ),
    *(("moderator", f"/dialogs/{name}") for name in DIALOGS),
    *(("moderator", f"/maps/south/{layer}.svg") for layer in ("terrain", "names")),
    *(("red", path) for path in ("/", "/map", "/dialogs/army?army=a")),
    *(("economy", path) for path in ("/", "/ledger", "/dialogs/army?army=a", "/dialogs/raise?of=red")),
    ("projector", "/"),
    ("corridor", "/"),
]


@pytest.fixture
def game(hall):
    game = hall.game(scenario([army("a", "red", "south:0,0"), army("d", "blue", "south:9,0")]))
    game.do("start_round")
    return game


def socket_of(hall, game, role, path="/", **headers):
    url = f"ws://127.0.0.1:{hall.port}{game.base(role)}{path}"
    return connect(url, additional_headers={"Cookie": f"key={game.key(role)}", **headers}, proxy=None)


def next_push(socket):
    return next(message for _ in range(10) if (message := socket.recv(5)) != "{}")


def test_a_link_sets_a_cookie_for_that_roles_pages_alone(hall, game):
    response = hall.http.get(f"/join/{game.key('red')}")
    assert response.headers["location"] == f"/games/{game.id}/teams/red/"
    for part in (f"Path=/games/{game.id}/teams/red", "HttpOnly", "SameSite=lax", "Max-Age="):
        assert part in response.headers["set-cookie"]
    statuses = [hall.http.get(f"{game.base(role)}/").status_code for role in ("red", "blue", "moderator")]
    assert statuses == [200, 401, 401]
    assert hall.http.get(f"/join/{ADMIN_KEY}").headers["location"] == "/home/"


def test_a_key_does_not_open_another_roles_page(hall, game):
    assert hall.call("GET", f"{game.base('moderator')}/codes", game.key("red")).status_code == 403
    assert hall.call("GET", "/home/", game.key("moderator")).status_code == 403
    assert game.page("red", "/maps/reach", army="d").status_code == 403


def test_a_wrong_link_gets_a_page_that_says_what_to_do(hall):
    response = hall.http.get("/join/wrong", headers={"Accept": "text/html"})
    assert (response.status_code, "Scan your code again" in response.text) == (401, True)


def test_another_site_can_neither_command_nor_listen_with_a_moderators_cookie(hall, game):
    foreign = {"Origin": "http://elsewhere.test"}
    headers = {"Cookie": f"key={game.key('moderator')}", **foreign}
    sent = hall.http.post(f"{game.base('moderator')}/commands", json={"type": "end_turn"}, headers=headers)
    assert sent.status_code == 403
    with socket_of(hall, game, "moderator", **foreign) as socket, pytest.raises(ConnectionClosed):
        socket.recv(5)


def test_a_socket_gets_the_whole_view_and_then_only_what_changed(hall, game):
    with socket_of(hall, game, "blue") as socket:
        assert all(f'id="{id}"' in first for first in [next_push(socket)] for id in ("call", "queue", "armies"))
        game.do("end_turn")
        push = next_push(socket)
    assert "Your turn" in push
    assert 'id="armies"' not in push


@pytest.mark.rule("S15")
def test_in_a_closed_room_no_page_of_another_team_has_the_map(game):
    game.do("move", army="a", to="south:2,0")
    assert all('data-army="a"' in game.page(role, path).text for role, path in (("blue", "/map"), ("projector", "/")))
    game.do("close_room", closed=True)
    for role, path in (("blue", "/map"), ("projector", "/")):
        assert not any(mark in game.page(role, path).text for mark in ('data-army="a"', "south:2,0", 'class="trail"'))
    assert 'data-army="d"' in game.page("red", "/map").text


@pytest.mark.rule("S15")
def test_in_a_closed_room_every_page_still_opens_through_an_attack_and_its_battle(hall):
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]
    game = hall.game(scenario(armies, provinces=[province("home", "blue", "south:4,0")]))
    game.do("close_room", closed=True)
    game.do("start_round")
    pages = [(team, path) for team in ("red", "blue", "green") for path in ("/", "/map", "/tables/b1")]
    pages += [(role, "/") for role in ("projector", "corridor", "economy", "assistant")]
    for type, fields in (
        ("move", {"army": "a", "to": "south:1,0"}),
        ("stand", {"army": "d"}),
        *[("end_turn", {})] * 3,
        ("open_battle", {"battle": "b1"}),
        ("record_result", {"battle": "b1", "winner": "attacker"}),
    ):
        game.do(type, **fields)
        assert [(type, *page) for page in pages if game.page(*page).status_code not in (200, 303)] == []


def test_a_plan_is_drawn_for_its_team_and_the_desk_alone(game):
    game.do("plan", by="red", army="a", to="south:3,0")
    pages = (("red", "/map"), ("moderator", "/"), ("blue", "/map"), ("projector", "/"))
    assert ['<g class="plan"' in game.page(role, path).text for role, path in pages] == [True, True, False, False]


@pytest.mark.parametrize("language", ["en", "ru", "pl"])
def test_every_page_renders_and_keeps_users_text_as_text(hall, language):
    game = hall.game(
        scenario(
            [army("a", "red", "south:0,0", name=MARKUP), army("d", "blue", "south:9,0")],
            teams=[team("red", name=MARKUP), team("blue")],
            provinces=[{**province("home", "red", "south:0,0", "south:0,1"), "name": MARKUP}],
        ),
        title=MARKUP,
    )
    game.do("start_round")
    game.do("fine", team="red", reason=MARKUP, amount=5)
    game.do("announce", text=MARKUP)
    game.do("request_recruits", army="a", units=["foot"])
    game.do("pause", message=MARKUP)
    for role, path in PAGES:
        response = hall.call("GET", game.base(role) + path, game.key(role), headers={"Accept-Language": language})
        assert (role, path, response.status_code, "<img src=x" in response.text) == (role, path, 200, False)
    assert "<img src=x" not in hall.call("GET", "/home/").text


def test_the_codes_use_the_address_that_the_moderator_picks(hall, game, monkeypatch):
    class Adapter:
        def __init__(self, name, ip):
            self.nice_name, self.ips = name, [type("IP", (), {"ip": ip})]

    adapters = [Adapter("lo", "127.0.0.1"), Adapter("docker", "172.17.0.1"), Adapter("wifi", "192.168.1.5")]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)
    hall.server.addresses = Addresses("0.0.0.0", 8462)

    def pick(address):
        return hall.call("POST", f"{game.base('moderator')}/options", json={"address": address}).status_code

    assert f"http://192.168.1.5:8462/join/{game.key('red')}" in game.page("moderator", "/codes").text
    assert [pick("http://elsewhere.test"), pick("http://172.17.0.1:8462")] == [422, 200]
    assert f"http://172.17.0.1:8462/join/{game.key('red')}" in game.page("moderator", "/codes").text
    hall.restart()
    for path in ("/", "/codes"):
        assert "The printed codes lead to http://172.17.0.1:8462" in game.page("moderator", path).text


@pytest.mark.rule("S22")
def test_a_phone_lists_only_the_nearest_refuges_beside_the_way_to_its_map(hall):
    realm = province("home", "blue", *(f"south:{column},{row}" for column in range(3, 9) for row in range(3)))
    armies = [army("a", "red", "south:0,0"), army("d", "blue", "south:2,0")]
    game = hall.game(scenario(armies, provinces=[realm], settings={"team_control": "play"}))
    game.do("start_round")
    game.do("move", army="a", to="south:2,0")
    (prompt,), page = game.state()["prompts"], game.page("blue").text
    assert [hex for hex in prompt["options"] if f'<option value="{hex}">' in page] == prompt["options"][:8]
    assert len(prompt["options"]) > 8
    assert "Choose on the map" in page


def test_teams_and_the_hall_learn_nothing_of_the_economy_rooms_requests_and_receipts(hall, game):
    def shown():
        pages = [("red", "/"), ("blue", "/"), ("blue", "/map"), ("projector", "/"), ("corridor", "/")]
        return [(game.page(role, path).text, game.state(role)) for role, path in pages]

    game.do("fine", team="red", reason="Elbows", amount=5)
    before = shown()
    game.do("request_recruits", by="economy", army="a", units=["horse"])
    game.do("pay_fine", by="economy", round=1, fine=0)
    assert shown() == before
    books = game.state("economy")
    assert (len(books["requests"]), books["ledger"]["1"]["fines"][0]["paid"]) == (1, True)


def test_the_ledger_lists_the_provinces_that_a_team_has_kept_beside_those_that_it_has_taken(hall):
    land = [province("Kept", "red", "south:0,0"), province("Taken", "blue", "south:1,0")]
    game = hall.game(scenario([army("a", "red", "south:1,0")], provinces=land))
    game.do("start_round")
    game.do("capture", province="Taken", team="red")
    rows = [game.page("economy", "/ledger", round=round).text.split('id="ledger-red')[1] for round in (0, 1)]
    assert [("Kept" in row, "Taken" in row) for row in rows] == [(True, False), (True, True)]


def test_the_ledger_follows_land_that_a_team_leaves_and_carries_it_through_rounds_played_on_paper(hall):
    game = hall.game(scenario([], provinces=[province("Left", "blue", "south:1,0")]))

    def reds_land(round):
        return game.page("economy", "/ledger", round=round).text.split('id="ledger-red')[1].split("</td>")[0]

    game.do("start_round")
    game.do("retire_team", team="blue", land="pass", heir="red")
    assert "Left" in reds_land(1)
    game.do("catch_up", round=3, phase="round_end")
    assert ["Left" in reds_land(round) for round in range(4)] == [False, True, True, True]


def test_a_team_that_has_moved_is_told_that_it_is_the_next_round_that_it_passes(hall):
    game = hall.game(scenario([]))
    game.do("start_round")
    assert "We pass this round" in game.page("red").text
    game.do("end_turn")
    assert "We pass round 2" in game.page("red").text
    game.do("set_passing", by="red", team="red", passing=True)
    assert "You are passing round 2" in game.page("red").text
