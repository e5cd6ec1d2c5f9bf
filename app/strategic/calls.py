"""Which teams are called to the map, and how long the others have (S13)."""

from collections.abc import Collection, Sequence
from statistics import fmean
from typing import Literal

from app.strategic.options import may_act
from app.strategic.position import Position
from app.strategic.rounds import between_rounds
from app.strategic.search import ways
from app.strategic.state import MapState, Phase
from app.strategic.turns import forfeits_turn, has_pursuer

Call = Literal["moving", "next", "second", "near", "intercept", "attacked", "beaten"]
_CALL_TO_ANSWER: dict[str, Call] = {"interception": "intercept", "stand_or_retreat": "attacked", "retreat": "beaten"}


def coming_turn(state: MapState, team: str) -> tuple[int, Phase]:
    """The round and phase of the team's present turn, or else of its next."""
    if team in state.queue or (state.turn and state.turn.team == team):
        return state.round, state.phase
    return state.round + 1, "moves"


def waiting_teams(position: Position, passing: Collection[str] = ()) -> list[str]:
    """The teams that will really move, in order. Between rounds, those of the next round."""
    state = position.state
    return [
        team
        for team in (state.order if between_rounds(state) else state.queue)
        if team not in passing
        and not forfeits_turn(position, team)
        and (state.phase != "follow_up" or has_pursuer(position, team))
    ]


def calls(position: Position, passing: Collection[str] = ()) -> dict[str, Call]:
    """By team, each with its most urgent call."""
    state = position.state
    if state.finished:
        return {}
    called: dict[str, Call] = {}
    for question in state.questions:
        called.setdefault(position.army(question.army).team, _CALL_TO_ANSWER[question.kind])
    if state.turn:
        called.setdefault(state.turn.team, "moving")
    places: tuple[Call, Call] = ("next", "second")
    for team, place in zip(waiting_teams(position, passing), places, strict=False):
        called.setdefault(team, place)
    for team in _teams_near_the_mover(position):
        called.setdefault(team, "near")
    return called


def waits(position: Position, passing: Collection[str] = ()) -> dict[str, float]:
    """The seconds until each waiting team's turn, at the pace that turns have really been taking."""
    state, pace = position.state, _pace(position.state.pace)
    ahead = 0.0
    if state.turn:
        ahead = max(0.0, pace * position.world.turn_seconds(state.turn.team) - state.turn.clock.spent)
    found = {}
    for team in waiting_teams(position, passing):
        found[team] = ahead
        ahead += pace * position.world.turn_seconds(team)
    return found


def _pace(shares: Sequence[float]) -> float:
    return fmean(shares) if shares else 1


def _teams_near_the_mover(position: Position) -> list[str]:
    """Enemies with an army next to somewhere that the moving team can go. Its plans are secret, so play no part."""
    state = position.state
    if not state.turn or state.room_closed:
        return []
    enemies = [
        army
        for team in state.order
        if position.at_war(team, state.turn.team)
        for army in position.armies_of(team)
        if not position.battle_of(army.id)
    ]
    movers = [army for army in position.armies_of(state.turn.team) if may_act(position, army)] if enemies else []
    reach = {way.step.place for army in movers for way in ways(position, army, army.movement)}
    return [army.team for army in enemies if any(step.place in reach for step in position.world.steps_from(army.hex))]
