import pytest

from app.tactical.cell import CELLS, distance, line_of_fire, neighbours, rank_of
from app.tactical.generator import generate_board
from app.tactical.ground import OPEN_GROUND, ground_at
from app.tactical.scenario import Board, faults
from tests.tactical.kit import BOW, DICE, UNIT_TYPES, board, unit_type

SIGNS = {"plain": ".", "forest": "f", "hills": "h", "mountains": "m", "marsh": "s"}


def generated(terrain, count=12):
    return [generate_board(terrain, DICE.at(seed)) for seed in range(count)]


@pytest.mark.rule("T1")
def test_a_board_has_six_kinds_of_ground_and_is_written_row_10_first():
    rows = ("hfs~m.....", *["." * 10] * 9)
    grounds = [ground_at(rows, cell) for cell in ("a10", "b10", "c10", "d10", "e10", "a1")]
    assert grounds == ["hill", "forest", "swamp", "water", "mountain", "field"]


@pytest.mark.rule("T1")
def test_adjacency_and_distance_count_horizontal_and_vertical_steps():
    assert (len(CELLS), neighbours("a1"), distance("a1", "j10")) == (100, ("a2", "b1"), 18)


@pytest.mark.rule("T1")
@pytest.mark.parametrize("terrain", SIGNS)
def test_on_a_generated_board_both_sides_have_room_to_deploy_and_a_way_to_each_other(terrain):
    for each in generated(terrain):
        open_cells = {cell for cell in CELLS if ground_at(each.rows, cell) in OPEN_GROUND}
        reached = {min(open_cells)}
        while further := {step for cell in reached for step in neighbours(cell)} & open_cells - reached:
            reached |= further
        assert not list(faults([], [each]))
        assert reached == open_cells
        assert all(sum(rank_of(cell) in rows for cell in open_cells) >= 10 for rows in ((1, 2), (9, 10)))


@pytest.mark.rule("T1")
def test_a_generated_board_suits_the_terrain_of_its_hex():
    cells = {terrain: "".join("".join(each.rows) for each in generated(terrain, 4)) for terrain in SIGNS}
    assert {sign: max(cells, key=lambda terrain: cells[terrain].count(sign)) for sign in SIGNS.values()} == {
        sign: terrain for terrain, sign in SIGNS.items()
    }


@pytest.mark.rule("T1")
def test_the_dice_alone_decide_a_generated_board():
    assert generated("hills", 3) == generated("hills", 3)
    assert len({each.rows for each in generated("hills", 3)}) == 3


@pytest.mark.rule("T21")
@pytest.mark.parametrize(
    ("target", "crossed"),
    [("e7", "e5 e6 e7"), ("f5", "f5"), ("f6", "e5 f5 f6"), ("g6", "f5 g6"), ("h5", "f4 g5 h5"), ("c3", "c3 d3 d4")],
)
def test_a_line_of_fire_crosses_insides_and_not_corners(target, crossed):
    assert line_of_fire("e4", target) == tuple(crossed.split())


@pytest.mark.rule("T5")
def test_horse_archers_count_as_cavalry_and_as_archers():
    types = [UNIT_TYPES[id] for id in ("foot", "spears", "horse", "bows", "nomads")]
    assert [each.kind for each in types if each.is_cavalry] == ["cavalry", "horse_archers"]
    assert [each.kind for each in types if each.is_archers] == ["archers", "horse_archers"]


@pytest.mark.rule("T1", "T5")
def test_every_fault_of_a_scenario_is_listed_with_its_place():
    types = [unit_type("same", "horse_archers", 1, 1, 1, 1), unit_type("same", "infantry", 1, 1, 1, 1, ranged=BOW)]
    boards = [board(), Board(id="board", name="Scrap", rows=("." * 10, "...", "....x....?"))]
    assert [str(fault.text) for fault in faults(types, boards)] == [
        "unit_types: the id “same” is used more than once",
        "unit_types[0].ranged: is missing: archers need the damage of their shots",
        "unit_types[1].ranged: is only for archers and horse archers",
        "boards: the id “board” is used more than once",
        "boards[1].rows: must have 10 rows, not 3",
        "boards[1].rows[1]: must have 10 cells, not 3",
        "boards[1].rows[2]: has unknown cells: ?, x (use . h f s ~ m)",
    ]


def test_a_sound_scenario_has_no_faults():
    assert list(faults(list(UNIT_TYPES.values()), [board()])) == []
