"""How the teams stand, and how many rounds the day still has room for."""

from collections import Counter
from dataclasses import dataclass
from itertools import pairwise
from statistics import fmean

from app.live.state import LiveState

_RECENT_ROUNDS = 3


@dataclass(frozen=True, slots=True, kw_only=True)
class Standing:
    place: int
    """Teams that are level on everything share a place."""
    team: str
    points: int
    provinces: int
    battles_won: int
    armies: int
    units: int


def standings(state: LiveState) -> list[Standing]:
    """By points, then provinces, then battles won, then units."""
    records, armies = state.ledger.values(), state.map.armies.values()
    points, units = Counter[str](), Counter[str]()
    for award in (award for record in records for award in record.awards):
        points[award.team] += award.points
    for army in armies:
        units[army.team] += len(army.units)
    provinces = Counter(state.map.owners.values())
    won = Counter(team for record in records for team in record.victories)
    scores = {team: (points[team], provinces[team], won[team], units[team]) for team in state.map.order}
    hosts = Counter(army.team for army in armies)
    ranking = sorted(scores, key=scores.__getitem__, reverse=True)
    places: dict[tuple[int, ...], int] = {}
    return [
        Standing(
            place=places.setdefault(scores[team], place),  # A tie shares the higher place.
            team=team,
            points=points[team],
            provinces=provinces[team],
            battles_won=won[team],
            armies=hosts[team],
            units=units[team],
        )
        for place, team in enumerate(ranking, 1)
    ]


def round_seconds(state: LiveState) -> float | None:
    """How long the latest rounds have taken, with the breaks after them. None until one has ended."""
    marks = [record.began_at for record in state.ledger.values() if record.began_at is not None]
    latest = state.ledger.get(state.map.round)
    if latest and latest.ended_at is not None:
        marks.append(latest.ended_at)
    lengths = [end - start for start, end in pairwise(marks) if end > start]
    return fmean(lengths[-_RECENT_ROUNDS:]) if lengths else None


def rounds_left(state: LiveState, now: float, closing: float) -> int | None:
    """The whole rounds that would still fit after the present one."""
    length, latest = round_seconds(state), state.ledger.get(state.map.round)
    if length is None:
        return None
    under_way = latest and latest.began_at is not None and latest.ended_at is None
    free_from = max(now, (latest.began_at or now) + length) if latest and under_way else now
    return max(0, int((closing - free_from) // length))
