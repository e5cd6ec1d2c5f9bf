"""What goes on the printed pages. Their sizes on paper are measured in tests/browser/test_printing.py."""

import re
from itertools import pairwise
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app.web.printing.choices import Choices
from app.web.printing.tiling import OVERLAP, Tiling, scale_for_one_page
from app.web.qr import qr_svg
from tests.kit import army, scenario, team

ARMIES = [army("host", "red", "south:0,0", ["spears", "bows"]), army("guard", "blue", "south:5,0")]
sizes = st.tuples(st.floats(1, 1500), st.floats(1, 1500))


@pytest.fixture
def game(hall):
    teams = [team("red", name="<i>Red", turn_seconds=45), team("blue"), team("green")]
    return hall.game(scenario(ARMIES, teams=teams), teams=["blue", "red"])


def texts(page, pattern):
    return [" ".join(re.sub("<[^>]+>", " ", each).split()) for each in re.findall(pattern, page.text, re.DOTALL)]


def test_a_label_has_the_number_figures_and_abilities(game):
    assert texts(game.page("moderator", "/print/labels", team="red"), r'<li class="label".*?</li>') == [
        "1 spears 2 Att 3 Def 9 Hlt 2 Spd spearmen, light +2 against cavalry IRE host",
        "2 bows 1 Att 1 Def 9 Hlt 2 Spd archers, light shot: 2 at light, 1 at heavy, range 3 IRE host",
    ]


def test_labels_for_recruits_have_no_number(game):
    page = game.page("moderator", "/print/labels", labels="types")
    assert texts(page, r'<b class="numeral.*?<svg class="sign" [^>]*>') == ["foot", "horse", "spears", "bows"]


def test_a_card_has_its_own_teams_code_and_no_other_key(hall, game):
    page = game.page("moderator", "/print/cards", team="red", network="Зал", password="a;secret")
    link = f"http://127.0.0.1:{hall.port}/join/{game.key('red')}"
    assert re.findall('<svg [^>]*class="segno".*?</svg>', page.text) == [
        qr_svg(r"WIFI:T:WPA;S:Зал;P:a\;secret;;"),
        qr_svg(link),
    ]
    [card] = texts(page, "<article.*?</article>")
    for words in (
        "&lt;i&gt;Red",
        "Time for a turn 45 s",
        "Place in the order 2 / 2",
        "host south 1-1 1 spears 2/3/9/2",
    ):
        assert words in card


def test_an_open_network():
    assert Choices(network="Hall").wifi() == "WIFI:T:nopass;S:Hall;;"


def test_the_order_is_the_games(game):
    assert texts(game.page("moderator", "/print/order"), '<td class="place">.*?</tr>') == [
        "1 BLU blue 30 s",
        "2 IRE &lt;i&gt;Red 45 s",
    ]


def test_a_scenario_prints_without_keys_and_only_for_the_admin(hall, game):
    for paper in ("labels", "cards", "order", "boards", "maps"):
        page = hall.call("GET", f"/home/print/1462/{paper}", params={"lang": "ru"})
        assert 'class="leaf"' in page.text
        assert "segno" not in page.text
    assert hall.call("GET", "/home/print/1462", game.key("moderator")).status_code == 403
    assert hall.call("GET", game.base("moderator") + "/print/cards", game.key("red")).status_code == 403


def test_the_map_file_has_its_size_in_mm(game):
    drawing = ElementTree.fromstring(game.page("moderator", "/print/maps/south.svg", hex=20).text)
    units = float(drawing.get("viewBox").split()[2])
    assert float(drawing.get("width").removesuffix("mm")) / units * 3**0.5 * 20 == pytest.approx(20, abs=0.001)


@pytest.mark.parametrize(
    ("paper", "choices", "cause"),
    [
        ("maps", {"hex": "0"}, "from 3 to 100 mm"),
        ("maps", {"hex": "nan"}, "from 3 to 100 mm"),
        ("maps", {"map": "west"}, "There is no “west” to print."),
        ("boards", {"cell": "wide"}, "cell: "),
        ("cards", {"network": "Hall", "password": "short"}, "8 to 64 characters"),
        ("cards", {"network": "я" * 17}, "at most 32 Latin letters"),
    ],
)
def test_a_bad_choice_is_explained(game, paper, choices, cause):
    page = game.page("moderator", f"/print/{paper}", **choices)
    assert page.status_code == 422
    assert cause in texts(page, 'role="alert">.*?</p>')[0]


def test_too_many_pages_are_refused(hall):
    assert "the limit is 200" in hall.call("GET", "/home/print/1462/maps", params={"hex": 100}).text


@settings(max_examples=50, derandomize=True, deadline=None)
@given(sizes)
def test_tiles_cover_the_picture_overlap_and_share_their_marks(size):
    tiling = Tiling.of(size)
    tiles, (width, height) = tiling.tiles(), tiling.window
    assert tiles[-1].x + width >= size[0] - 0.001
    assert tiles[-1].y + height >= size[1] - 0.001
    for tile, onward in pairwise(tiles):
        if onward.row == tile.row:
            assert tile.x + width - onward.x == OVERLAP
            assert len({*tiling.marks(tile)} & {*tiling.marks(onward)}) == 2
    scale = scale_for_one_page(size)
    assert Tiling.of((size[0] * scale, size[1] * scale)).pages == 1


def test_the_desk_and_the_home_page_lead_here(hall, game):
    assert f'href="{game.base("moderator")}/print"' in game.page("moderator", "/dialogs/game").text
    assert 'href="/home/print/1462"' in hall.call("GET", "/home/").text
    assert 'class="label"' in game.page("moderator", "/print").text
