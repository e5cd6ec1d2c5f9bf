import math

import pytest

from app.kernel.hexes import Hex
from app.strategic.scenario import Map
from app.web.atlas.geometry import RADIUS, WIDTH, centre, corners, outlines, sides, view_box


def test_odd_rows_sit_half_a_hex_to_the_right():
    assert centre(Hex("m", 0, 0)) == pytest.approx((WIDTH / 2, 20))
    assert centre(Hex("m", 1, 2)) == pytest.approx((3 * WIDTH, 50))


@pytest.mark.parametrize("hex", [Hex("m", 4, 7), Hex("m", 5, 7)])
def test_a_side_joins_the_two_corners_shared_with_its_neighbour(hex):
    assert [math.dist(centre(hex), corner) for corner in corners(hex)] == pytest.approx([RADIUS] * 6)
    for neighbour, edge in sides(hex):
        assert set(edge) == set(corners(hex)) & set(corners(neighbour))


def test_a_ring_of_hexes_has_an_outline_and_a_hole():
    assert sorted(map(len, outlines(set(Hex("m", 3, 3).neighbours())))) == [6, 18]


def test_the_view_box_holds_every_hex():
    left, top, width, height = view_box(Map(id="m", name="M", speed=1, rows=("...", "...")))
    for x, y in corners(Hex("m", 0, 0)) + corners(Hex("m", 1, 2)):
        assert left < x < left + width
        assert top < y < top + height
