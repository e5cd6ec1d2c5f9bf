"""The tabletop game behind the referee."""

from tests.tabletop.kit import TABLES, scenario, unit


def test_undo_gives_no_second_roll_and_takes_back_a_change_of_tables(hall):
    game = hall.game(scenario([unit("r")], [unit("b")]))
    game.do("set_tables", tables={"arcs": []})
    game.do("undo")
    assert game.state()["tables"]["arcs"] == TABLES["arcs"]
    game.do("open_battle", miniatures=True)
    game.do("start_round", dice={"initiative/1/red": 9, "initiative/1/blue": 2})
    first = game.do("charge", unit="r", target="b", distance=5)
    game.do("undo")
    assert game.state()["units"]["b"]["hits"] == 20
    assert game.do("charge", unit="r", target="b", distance=5) == first


def test_the_home_page_offers_the_demonstration(hall):
    hall.game("tabletop-demo")
    assert "The ford at Alder Mill" in hall.call("GET", "/home/").raise_for_status().text
