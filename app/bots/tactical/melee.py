"""How fights will go if nobody else joins them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from app.bots.tactical.profiles import Profile, Stance, clash_losses
from app.tactical.cell import Cell
from app.tactical.ground import Ground

_TRUST = (1.0, 0.75, 0.55, 0.4)
"""In each coming clash of a fight. The later it is, the likelier that something will have changed."""


@dataclass(slots=True, eq=False)
class Piece:
    """A unit on the board, as the bot moves it about in thought."""

    id: str
    profile: Profile
    ours: bool
    health: int
    cell: Cell
    ground: Ground
    origin: Cell | None = None
    spent: int = 0
    crossed_forest: bool = False
    has_shot: bool = False
    responded: bool = False


class Bout(NamedTuple):
    """A `Fight` between pieces."""

    attacker: Piece
    defender: Piece
    ground: Ground
    """The attacker's, which may not have moved there yet."""
    new: bool = True
    charge: bool = False
    countered: bool = False
    flank: bool = False
    volley: int = 0
    """The damage that the attacker takes first (T22)."""


def outlook(bouts: Sequence[Bout], wounded: Piece | None = None, wound: int = 0) -> float:
    """What the enemy stands to lose in these fights less what we do, if one piece takes a wound first."""
    health = {piece: piece.health for bout in bouts for piece in bout[:2]}
    if wounded in health:
        health[wounded] -= wound
    balance = 0.0
    for bout in bouts:
        if bout.volley and health[bout.defender] > 0:
            balance += _take(health, bout.attacker, bout.volley)
    for number, trust in enumerate(_TRUST):
        bouts = [bout for bout in bouts if health[bout.attacker] > 0 and health[bout.defender] > 0]
        engaged: list[Piece] = []
        for attacker, defender, ground, _, charge, countered, _, _ in bouts:
            first = number == 0
            attacker_loss, defender_loss = clash_losses(
                Stance(attacker.profile, ground),
                Stance(defender.profile, defender.ground),
                charge and first,
                countered and first,
                defender in engaged,
            )
            engaged += attacker, defender
            balance += trust * (_take(health, attacker, attacker_loss) + _take(health, defender, defender_loss))
    return balance


@lru_cache(maxsize=1 << 16)
def single_combat(attacker: Stance, attacker_health: int, defender: Stance, defender_health: int) -> float:
    """What the attacker gains by riding or marching up to a unit that is in no fight."""
    one = Piece("", attacker.profile, True, attacker_health, "", attacker.ground)
    other = Piece("", defender.profile, False, defender_health, "", defender.ground)
    covered = attacker.ground == "forest" and not defender.profile.sees_through_forest
    volley = 0 if covered else defender.profile.shot_at(attacker.profile)
    return outlook_of_attack([], Bout(one, other, attacker.ground, charge=attacker.profile.is_cavalry, volley=volley))


def outlook_of_attack(bouts: Sequence[Bout], attack: Bout) -> float:
    """With our new attack among them, which cavalry answers with a counter-charge if that pays (T15)."""
    met = outlook([*bouts, attack])
    if attack.charge and attack.defender.profile.is_cavalry and not attack.flank:
        return min(met, outlook([*bouts, attack._replace(countered=True, volley=0)]))
    return met


def _take(health: dict[Piece, int], piece: Piece, loss: int) -> float:
    cost = piece.profile.cost_of(health[piece], loss)
    health[piece] -= loss
    return -cost if piece.ours else cost
