"""Replacing keys, naming moderators, short codes and the public queue."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.kit import army, scenario
from tests.web.test_pages import next_push, socket_of


@pytest.fixture
def game(hall):
    game = hall.game(scenario([army("a", "red", "south:0,0"), army("d", "blue", "south:1,0")]))
    game.do("start_round")
    return game


def post(game, path, **body):
    return game.hall.call("POST", game.base("moderator") + path, game.key("moderator"), json=body)


def key_of(game, **fields):
    keys = game.hall.server.referee.keys.all_of(game.id)
    return next(key for key in keys if all(getattr(key, name) == value for name, value in fields.items()))


def test_a_replaced_key_throws_out_its_holder_socket_and_code_for_good(hall, game):
    old = key_of(game, team="red")
    with socket_of(hall, game, "red") as socket:
        next_push(socket)
        assert post(game, "/keys/replace", key=old.id).status_code == 200
        with pytest.raises(ConnectionClosed):
            next_push(socket)
    hall.restart()
    assert [hall.call("GET", game.path, key).status_code for key in (old.key, key_of(game, team="red").key)] == [
        401,
        200,
    ]
    assert hall.http.post("/code", json={"code": old.code}).status_code == 401


def test_a_moderator_cannot_touch_the_keys_of_another_game(hall, game):
    other = hall.game(scenario([]))
    assert post(game, "/keys/replace", key=key_of(other, team="red").id).status_code == 404


def test_each_moderator_is_named_in_the_log_and_can_be_thrown_out(hall, game):
    assert [post(game, "/keys/name", name="Анна").status_code for _ in range(2)] == [200, 422]
    post(game, "/keys/name", key=key_of(game, kind="moderator").id, name="Boris")
    anna = key_of(game, name="Анна")
    hall.call("POST", f"{game.path}/commands", anna.key, json={"type": "end_turn"})
    game.do("end_turn")
    assert [entry["actor"] for entry in game.journal()[1:]] == ["moderator:Анна", "moderator:Boris"]
    assert '<p class="by">Анна</p>' in game.page("moderator").text
    assert [post(game, "/keys/remove", key=id).status_code for id in (key_of(game, name="Boris").id, anna.id)] == [
        409,
        200,
    ]
    assert hall.call("GET", game.path, anna.key).status_code == 401


def test_a_short_code_stands_for_its_key_and_guesses_are_limited(hall, game):
    red = key_of(game, team="red")

    def type_in(code):
        return hall.http.post("/code", json={"code": code})

    assert type_in(f"{red.code[:4]} {red.code[4:]}").json() == {"id": red.key}
    assert [type_in("1").status_code for _ in range(6)] == [401] * 5 + [429]
    assert type_in(red.code).status_code == 429
    hall.wait(61)
    assert type_in(red.code).status_code == 200


def test_the_public_queue_needs_no_key_commands_nothing_and_can_be_switched_off(hall, game):
    path = f"/games/{game.id}/public"
    assert all(words in hall.http.get(url).text for url, words in (("/", path), (f"{path}/", "queue-blue")))
    assert hall.http.post(f"{path}/commands", json={"type": "end_turn"}).status_code == 404
    post(game, "/options", public=False)
    assert (hall.http.get(f"{path}/").status_code, path in hall.http.get("/").text) == (404, False)


@pytest.mark.rule("T6")
def test_no_secret_reaches_another_role_by_page_socket_or_api(hall, game):
    game.do("announce", text="for red alone", team="red")
    game.do("move", army="a", to="south:1,0")
    game.finish_turns()
    game.do("open_battle", battle="b1", board="field")
    game.do("deploy", by="red", battle="b1", unit="a.1", cell="h2")
    keys = hall.server.referee.keys.all_of(game.id)
    secrets = [
        "for red alone",
        'data-cell="h2"',
        '"cell":"h2"',
        *(key.key for key in keys),
        *(key.code for key in keys),
    ]

    def all_that_reaches(role, *paths):
        seen = [hall.call("GET", game.path, game.key(role)).text]
        for path in paths:
            with socket_of(hall, game, role, path) as socket:
                seen += [game.page(role, path).text, next_push(socket)]
        return "".join(seen)

    assert all(secret in all_that_reaches("red", "/", "/tables/b1") for secret in secrets[:3])
    others = [all_that_reaches("blue", "/", "/map", "/tables/b1"), hall.http.get(f"/games/{game.id}/public/").text]
    others += [all_that_reaches(role, "/") for role in ("projector", "corridor", "economy", "assistant")]
    assert [secret for secret in secrets for seen in others if secret in seen] == []
    for role in ("blue", "projector", "economy", "assistant"):
        assert hall.call("GET", f"{game.path}/export", game.key(role)).status_code == 403
