"""Laying out the table's 20 squares (C22)."""

from app.campaign.battle import Feature, Terrain
from app.campaign.play import Play

COLUMNS, SQUARES = 5, 20
_ANY_KIND: tuple[Terrain, ...] = ("wood", "swamp", "hill", "stream", "ravine", "rocks")
_IN_FOREST = _ANY_KIND[:4]


def lay_out(play: Play, battle: str, hex: str) -> tuple[Feature, ...]:
    settings, ground, settlement = play.settings, play.world.terrain[hex], play.world.settlement_at.get(hex)
    field: dict[int, Feature] = {}
    extra: list[Terrain] = []
    if settlement and settlement.kind == "village":
        _build_village(play, battle, field, barricaded=ground != "plain")
        needs = settings.village_feature_roll
        count, kinds = int(play.roll("d6", "village_feature", "C22", battle, needs=needs) >= needs), _ANY_KIND
    else:
        count, kinds = play.roll(settings.features, "features", "C22", battle), _ANY_KIND
        if ground == "forest":
            kinds, extra = _IN_FOREST, ["wood"] * settings.forest_woods
        elif ground == "mountains":
            extra = ["hill"] * settings.mountain_hills
    faces = play.throw_many(min(count, SQUARES), len(kinds), "feature_kinds", "C22", battle).faces
    features = [*(kinds[face - 1] for face in faces), *extra][: SQUARES - len(field)]
    squares = play.throw_many(len(features), SQUARES, "feature_squares", "C22", battle).faces
    for kind, square in zip(features, squares, strict=True):
        while square in field:
            square = square % SQUARES + 1
        field[square] = Feature(square=square, kind=kind)
    return tuple(field[square] for square in sorted(field))


def _build_village(play: Play, battle: str, field: dict[int, Feature], barricaded: bool) -> None:
    settings = play.settings
    houses = play.roll(settings.barricaded_houses if barricaded else settings.plain_houses, "houses", "C22", battle)
    square = play.roll(f"d{SQUARES}", "village_square", "C22", battle)
    spilt = houses // 2 if houses > settings.houses_to_a_square else 0
    beside = square + 1 if square % COLUMNS else square - 1
    for place, count in ((square, houses - spilt), (beside, spilt)):
        if count:
            field[place] = Feature(square=place, kind="houses", houses=count, barricaded=barricaded)
