"""The third step of a turn: defensive volleys, then all the clashes at once (T25)."""

from dataclasses import dataclass, replace

from pydantic_core import to_jsonable_python

from app.kernel.events import event
from app.tactical.battle import Battle, Rules
from app.tactical.change import Change
from app.tactical.clash import clash
from app.tactical.fight import Fight
from app.tactical.reckoning import Clash, Resolution, Volley
from app.tactical.shooting import defensive_volleys, volley_event
from app.tactical.wounds import wound


@dataclass(frozen=True, slots=True, kw_only=True)
class Preview:
    """What one fight will cost in this turn, if nothing else is ordered. A loss is at most the unit's health."""

    attacker: str
    defender: str
    volley: Volley | None
    clash: Clash | None
    """None if a defensive volley ends the fight first."""
    attacker_loss: int
    defender_loss: int


def resolve(battle: Battle, rules: Rules) -> Change:
    volleys = defensive_volleys(battle, rules)
    battle, shot_down = _take_volleys(battle, volleys)
    due = [fight for fight in battle.fights if _is_due(battle, fight)]
    clashes = tuple(clash(battle, rules, fight) for fight in due)
    battle = replace(_mark_clashed(battle, due), verdicts=())
    if volleys or clashes:
        resolution = Resolution(
            round=battle.round,
            side=battle.current_turn.side,
            volleys=volleys,
            clashes=clashes,
            health={id: battle.units[id].health for fight in due for id in (fight.attacker, fight.defender)},
            fights=battle.fights,
        )
        battle = replace(battle, resolution=resolution)
    battle, cut_down = _take_clashes(battle, clashes)
    clash_events = [event("clash", **to_jsonable_python(each)) for each in clashes]
    return battle, [*map(volley_event, volleys), *shot_down, *clash_events, *cut_down]


def preview(battle: Battle, rules: Rules, fight: Fight) -> Preview:
    """`resolve`, for one fight that was opened in this turn."""
    volleys = defensive_volleys(battle, rules)
    volley = next((each for each in volleys if (each.unit, each.target) == (fight.defender, fight.attacker)), None)
    after_volleys, _ = _take_volleys(battle, volleys)
    met = clash(after_volleys, rules, fight) if fight in after_volleys.fights else None
    attacker_loss = (volley.damage if volley else 0) + (met.attacker.loss if met else 0)
    return Preview(
        attacker=fight.attacker,
        defender=fight.defender,
        volley=volley,
        clash=met,
        attacker_loss=min(attacker_loss, battle.units[fight.attacker].health),
        defender_loss=min(met.defender.loss if met else 0, battle.units[fight.defender].health),
    )


def _is_due(battle: Battle, fight: Fight) -> bool:
    in_attackers_turn = battle.units[fight.attacker].side == battle.current_turn.side
    return fight.is_new or (in_attackers_turn and fight.clashed_in != battle.round)


def _mark_clashed(battle: Battle, due: list[Fight]) -> Battle:
    fights = tuple(fight.after_clash(battle.round) if fight in due else fight for fight in battle.fights)
    return replace(battle, fights=fights)


def _take_volleys(battle: Battle, volleys: tuple[Volley, ...]) -> Change:
    return wound(battle, ((volley.target, volley.damage) for volley in volleys))


def _take_clashes(battle: Battle, clashes: tuple[Clash, ...]) -> Change:
    return wound(battle, ((score.unit, score.loss) for each in clashes for score in (each.attacker, each.defender)))
