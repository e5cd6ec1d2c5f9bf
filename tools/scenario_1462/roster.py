"""Teams, unit types and armies, from their rows."""

from app.strategic.scenario import StartingArmy, Team
from app.tactical.scenario import Ranged, UnitType
from tools.scenario_1462.sheet import Sheet
from tools.scenario_1462.sources import ArmyRow, TeamRow, UnitRow


def team(row: TeamRow) -> Team:
    code = {"en": row.code_en, "ru": row.code_ru, "pl": row.code_pl}
    fields = row.model_dump(exclude={*row.name, "code_en", "code_ru", "code_pl"})
    return Team(name=row.name, code=code, **fields)


def unit_type(row: UnitRow) -> UnitType:
    ranged = Ranged(light=row.ranged[0], heavy=row.ranged[1], range=row.ranged[2]) if row.ranged else None
    return UnitType(name=row.name, ranged=ranged, **row.model_dump(exclude={*row.name, "ranged"}))


def army(row: ArmyRow, sheet: Sheet) -> StartingArmy:
    units: list[str] = []
    for entry in row.units:
        type_id, _, count = entry.partition("*")
        units += [type_id] * int(count or 1)
    return StartingArmy(id=row.id, name=row.name, team=row.team, hex=str(sheet.hex_at(row.at)), units=tuple(units))
