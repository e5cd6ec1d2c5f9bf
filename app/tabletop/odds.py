"""The exact chances of an attack, found by running its own code down every branch of its dice."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import partial

from app.kernel.events import Event
from app.tabletop.attacks import Aim
from app.tabletop.blows import capped, land, needs_sharing
from app.tabletop.chance import Branching
from app.tabletop.play import Play
from app.tabletop.reckoning import Blow, Strike
from app.tabletop.state import State, Unit


def _tally() -> dict[int, Fraction]:
    return defaultdict(Fraction)


@dataclass(slots=True)
class Prospect:
    """What may happen to one unit. Where the defender shares out the dead, it is the worst."""

    blow: Blow
    """The first that may fall on it: every test passed, and every die a 1."""
    struck: Fraction = Fraction(0)
    kills: dict[int, Fraction] = field(default_factory=_tally)
    flees: Fraction = Fraction(0)
    destroyed: Fraction = Fraction(0)


@dataclass(slots=True)
class Odds:
    dead: dict[int, Fraction] = field(default_factory=_tally)
    units: dict[str, Prospect] = field(default_factory=dict)
    shared: Fraction = Fraction(0)
    """That the defender will be asked (M13)."""
    landings: list[tuple[Event, Fraction]] = field(default_factory=list)


def odds(start: Callable[[State], Play], state: State, dice: Branching, aim: Aim) -> Odds:
    """`start` makes a fresh play with these dice. A blow's sequel is followed apart, as it bears on no other's."""

    def rolled() -> tuple[Play, Strike]:
        play = start(state)
        return play, capped(aim.roll(play))

    def landed(state: State, strike: Strike, blow: Blow) -> Unit:
        play = start(state)
        land(play, strike, blow)
        return play.unit(blow.unit)

    found = Odds()
    sequels: dict[tuple[Blow, bool], list[tuple[Unit, Fraction]]] = {}
    for (play, strike), chance in list(dice.outcomes(rolled)):
        found.dead[strike.dead] += chance
        found.shared += chance * needs_sharing(strike)
        found.landings += [(each, chance) for each in play.events if each.type == "landed"]
        for blow in strike.blows:
            prospect = found.units.setdefault(blow.unit, Prospect(blow))
            prospect.struck += chance
            prospect.kills[blow.kills] += chance
            alike = replace(blow, terms=(), defence=(), total=0, look_up=0), play.unit(blow.unit).fleeing
            if alike not in sequels:
                sequels[alike] = list(dice.outcomes(partial(landed, play.state, strike, blow)))
            prospect.flees += chance * sum(share for unit, share in sequels[alike] if unit.fleeing)
            prospect.destroyed += chance * sum(share for unit, share in sequels[alike] if not unit.hits)
    for prospect in found.units.values():
        if prospect.struck < 1:
            prospect.kills[0] += 1 - prospect.struck
    return found
