"""A round and its phases: moves, battles, follow-up, end (S7, S11, S20, S21, S26)."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from app.kernel.errors import Malformed, Refusal
from app.kernel.text import _
from app.strategic import commands
from app.strategic.draft import Draft
from app.strategic.position import Position
from app.strategic.scenario import Relation
from app.strategic.state import Army, MapState, Phase, Unit, pair
from app.strategic.turns import call_next_team, has_pursuer
from app.strategic.world import World


def setup(world: World, present: Sequence[str]) -> MapState:
    scenario = world.scenario
    relations: dict[str, Relation] = {pair(*teams): "war" for teams in scenario.wars}
    relations.update({pair(*teams): "allied" for teams in scenario.alliances})
    armies = {
        army.id: Army(
            id=army.id,
            team=army.team,
            hex=army.hex,
            speed=army.speed,
            units={
                f"{army.id}.{number}": Unit(type=type, health=world.full_health[type])
                for number, type in enumerate(army.units, 1)
            },
            units_raised=len(army.units),
        )
        for army in scenario.armies
    }
    owners = {province.id: province.owner for province in scenario.provinces}
    return MapState(order=_turn_order(world, present), owners=owners, relations=relations, armies=armies)


def between_rounds(state: MapState) -> bool:
    return state.phase in ("setup", "round_end")


def start_round(draft: Draft, command: commands.StartRound) -> None:
    state = draft.state
    if not between_rounds(state):
        raise Refusal("S11", _("Round {round} is not over yet.", round=state.round))
    draft.state = replace(
        state,
        round=state.round + 1,
        phase="moves",
        queue=state.order,
        armies={id: rested(draft.world, army) for id, army in state.armies.items()},
        engagements={},
        last_turn=None,
        skipped=(),
        victors=(),
        pursuers=(),
    )
    draft.tell("round_began", round=draft.state.round)


def set_order(draft: Draft, command: commands.SetOrder) -> None:
    order = _turn_order(draft.world, command.teams)
    if not between_rounds(draft.state):
        raise Refusal("S11", _("The order of turns can be changed only between rounds."))
    draft.state = replace(draft.state, order=order)
    draft.tell("order_set", teams=list(order))


def finish_game(draft: Draft, command: commands.FinishGame) -> None:
    """Everything stays as it stands, so that a game finished by mistake can be taken up again."""
    draft.state = replace(draft.state, finished=command.finished)
    draft.tell("game_finished", finished=command.finished)


def advance(draft: Draft) -> None:
    """Go on to the next turn or phase, if the present one is over. A phase with nothing in it is skipped."""
    state = draft.state
    if state.turn or between_rounds(state):
        return
    if state.queue:
        call_next_team(draft)
    elif draft.battles():
        if state.phase != "battles":
            _enter(draft, "battles")
    elif state.phase == "battles" and (teams := _pursuing_teams(draft)):
        draft.state = replace(state, pursuers=state.victors, victors=(), queue=teams)
        _enter(draft, "follow_up")
    else:
        _enter(draft, "round_end")


def _enter(draft: Draft, phase: Phase) -> None:
    draft.state = replace(draft.state, phase=phase)
    draft.tell("phase_began", phase=phase, round=draft.state.round)


def _pursuing_teams(position: Position) -> tuple[str, ...]:
    follow_up = Position(position.world, replace(position.state, pursuers=position.state.victors))
    return tuple(team for team in position.state.order if has_pursuer(follow_up, team))


def rested(world: World, army: Army) -> Army:
    army = replace(army, movement=Fraction(1), last_hex_used=False)
    if world.settings.healing == "never":
        return army
    return replace(
        army, units={id: replace(unit, health=world.full_health[unit.type]) for id, unit in army.units.items()}
    )


def _turn_order(world: World, teams: Sequence[str]) -> tuple[str, ...]:
    order = tuple(world.team(id).id for id in teams)
    if not order or len(set(order)) < len(order):
        raise Malformed(_("The order of turns must name at least one team, and none twice."))
    return order
