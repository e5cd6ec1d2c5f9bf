import pytest

from app.kernel.hexes import parse_hex


def test_a_hex_is_written_column_first_and_said_counting_from_one():
    hex = parse_hex("south:6,1")
    assert (hex.column, hex.row, str(hex), hex.label) == (6, 1, "south:6,1", "7-2")


@pytest.mark.parametrize(
    ("hex", "around"), [("m:2,2", "3,2 2,3 1,3 1,2 1,1 2,1"), ("m:2,1", "3,1 3,2 2,2 1,1 2,0 3,0")]
)
def test_odd_rows_sit_half_a_hex_to_the_right(hex, around):
    neighbours = parse_hex(hex).neighbours()
    assert [str(each) for each in neighbours] == [f"m:{each}" for each in around.split()]
    assert all(parse_hex(hex) in each.neighbours() for each in neighbours)


@pytest.mark.parametrize("id", ["", "m:1", "m:-1,0", "m:01,0", "m:1,0\n", ":1,0"])
def test_a_hex_has_one_spelling(id):
    with pytest.raises(ValueError, match="is not a hex"):
        parse_hex(id)
