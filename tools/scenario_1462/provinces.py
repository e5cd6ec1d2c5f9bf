"""Provinces grow outwards from their seats until the land is shared out."""

import heapq
import math
from collections.abc import Iterable, Mapping, Sequence

from app.kernel.hexes import Hex
from tools.scenario_1462.sheet import Sheet, centre
from tools.scenario_1462.sources import ProvinceRow


def find_seats(sheet: Sheet, provinces: Iterable[ProvinceRow]) -> dict[Hex, ProvinceRow]:
    seats: dict[Hex, ProvinceRow] = {}
    for province in provinces:
        rival = seats.setdefault(sheet.hex_at(province.seat), province)
        if rival is not province:
            raise ValueError(f"the seats of {rival.id} and {province.id} fall in one hex")
    return seats


def share_out(sheet: Sheet, seats: Mapping[Hex, ProvinceRow], land: set[Hex]) -> dict[str, set[Hex]]:
    """A hex goes to the adjoining province whose seat or reach is nearest. A gate keeps to its one hex (S8)."""
    hexes = {province.id: {seat} for seat, province in seats.items()}
    anchors = {row.id: [sheet.project(place) for place in (row.seat, *row.reach)] for row in seats.values()}
    free = land - seats.keys()
    claims: list[tuple[float, Hex, str]] = []

    def claim_around(hex: Hex, id: str) -> None:
        for step in free.intersection(hex.neighbours()):
            heapq.heappush(claims, (min(math.dist(centre(step), anchor) for anchor in anchors[id]), step, id))

    for seat, province in seats.items():
        if not province.is_gate:
            claim_around(seat, province.id)
    while claims:
        _, hex, id = heapq.heappop(claims)
        if hex in free:
            free.remove(hex)
            hexes[id].add(hex)
            claim_around(hex, id)
    if free:
        raise ValueError(f"no province reaches {', '.join(map(str, sorted(free)))}")
    return hexes


def hex_to_split(pair: Sequence[str], hexes: Mapping[str, set[Hex]], seats: Mapping[str, Hex]) -> Hex:
    """S3: the hex on two provinces' border that lies most nearly between their seats."""
    border = {
        hex
        for here, there in (pair, pair[::-1])
        for hex in hexes[here] - {seats[here]}
        if hexes[there].intersection(hex.neighbours())
    }
    if not border:
        raise ValueError(f"{' and '.join(pair)} have no border hex to split")
    return min(
        sorted(border), key=lambda hex: round(sum(math.dist(centre(hex), centre(seats[id])) ** 2 for id in pair), 6)
    )
