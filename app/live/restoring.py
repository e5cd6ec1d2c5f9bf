"""What undo restores of the live game, and what it leaves alone."""

from collections.abc import Mapping
from dataclasses import replace

from app.kernel.ruleset import MAIN_PART, Part, Parts, battle_part
from app.live.state import Economy, LiveState, Noticeboard, Show

_OF_THE_MAP = (MAIN_PART, "settings", "corrections", "ledger")
_OF_A_BATTLE = ("battle", "seating")


def scope_of(part: str) -> str | None:
    kind, _colon, id = part.partition(":")
    return MAIN_PART if kind in _OF_THE_MAP else battle_part(id) if kind in _OF_A_BATTLE else None


def restore(now: Parts, then: Mapping[str, Part | None]) -> Parts:
    merged = {**now, **{name: part for name, part in then.items() if scope_of(name)}}
    state = LiveState.of({name: part for name, part in merged.items() if part is not None})
    if isinstance(economy := then.get("economy"), Economy):
        # Requests that the desk had applied go back on the list, beside any that have come in since.
        since = (request for request in state.economy.requests if request.number > economy.made)
        state = replace(state, economy=replace(state.economy, requests=(*economy.requests, *since)))
    return state.parts()


def wipe(parts: Parts) -> Parts:
    state = LiveState.of(parts)
    return replace(state, notebooks={}, noticeboard=Noticeboard(), economy=Economy(), show=Show()).parts()
