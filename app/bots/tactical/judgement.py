"""What an attack, a shot or a cell is worth to one piece, in the coin of `Profile.worth`."""

from typing import NamedTuple

from app.bots.tactical.melee import Piece, outlook, outlook_of_attack, single_combat
from app.bots.tactical.profiles import Stance
from app.bots.tactical.sketch import Sketch, Way
from app.tactical.cell import Cell, distance, neighbours
from app.tactical.ground import Ground
from app.tactical.losses import losses
from app.tactical.side import enemy_of

CAUTION = 0.6
"""The share of a threat that is believed: the enemy has other targets, and our friends can respond."""
SECOND_THREAT = 0.5
"""The weight of each threat to a cell against the next worse."""
EXPOSURE = 0.5
"""How much threats count to a piece that attacks, which has at least struck first."""
ZEAL = 1.0
"""Added to every attack, for holding the enemy where friends can flank it."""
PULL = 0.4
"""For each step nearer to the quarry."""
FOCUS = 0.3
"""The share of a target's lost worth that is added to a shot, so that archers finish what they begin."""

_ROUNDS_TO_CLOSE = 4
_PATIENCE = 3
_DESPERATION = 20.0


class Threat(NamedTuple):
    enemy: Piece
    attacks: set[Cell]
    shoots: set[Cell]


def urgency(sketch: Sketch) -> float:
    """From 0 to 1, as the day nears on which doing nothing loses the battle (T27)."""
    battle, side = sketch.battle, sketch.side
    deadlines = [battle.last_blood + sketch.rules.settings.stalemate_rounds] if side == "attacker" else []
    if battle.round_cap:
        ours, theirs = losses(battle, side).share, losses(battle, enemy_of(side)).share
        if ours > theirs or (ours == theirs and side == "attacker"):
            deadlines.append(battle.round_cap)
    if not deadlines:
        return 0
    return min(1, max(0, 1 - (min(deadlines) - battle.round - _ROUNDS_TO_CLOSE) / _PATIENCE))


class Judge:
    """It holds only while nothing moves."""

    def __init__(self, sketch: Sketch, piece: Piece, urgency: float = 0) -> None:
        self._sketch, self._piece, self._urgency = sketch, piece, urgency
        self._threats = [self._threat(enemy) for enemy in sketch.enemies if self._may_strike(enemy)]
        self._attacks: dict[tuple[Piece, Ground], float] = {}
        self._shots: dict[Piece, float] = {}
        self._walk: dict[Cell, int] | None = None

    def attack(self, cell: Cell, target: Piece) -> float:
        key = target, self._sketch.terrain.ground[cell]
        if key not in self._attacks:
            self._attacks[key] = gain_of_attack(self._sketch, self._piece, cell, target)
        zeal = ZEAL + _DESPERATION * self._urgency**3
        return self._attacks[key] + zeal - EXPOSURE * self.danger(cell, held=target)

    def shot(self, target: Piece) -> float:
        if target not in self._shots:
            profile, melee = target.profile, self._sketch.melee_around(target)
            damage = self._piece.profile.shot_at(profile)
            gain = profile.cost_of(target.health, damage) + outlook(melee, target, damage) - outlook(melee)
            if damage and not melee:
                gain += FOCUS * profile.cost_of(profile.type.health, profile.type.health - target.health) / 2
            self._shots[target] = gain + (_DESPERATION * self._urgency**3 if damage else 0)
        return self._shots[target]

    def post(self, cell: Cell) -> float:
        """Of ending the turn there, in no fight."""
        if self._walk is None:
            self._walk = self._walk_to_quarry()
        steps = max(self._walk[cell] - (1 if self._urgency == 1 else max(1, self._piece.profile.range)), 0)
        return _footing(self._piece, self._sketch.terrain.ground[cell]) - PULL * steps - self.danger(cell)

    def danger(self, cell: Cell, held: Piece | None = None) -> float:
        piece, harms = self._piece, []
        for enemy, attacks, shoots in self._threats:
            if enemy is held:
                continue
            harm = piece.profile.cost_of(piece.health, enemy.profile.shot_at(piece.profile)) if cell in shoots else 0
            if cell in attacks:
                stance = Stance(piece.profile, self._sketch.terrain.ground[cell])
                harm = max(harm, single_combat(Stance(enemy.profile, "field"), enemy.health, stance, piece.health))
            if harm > 0:
                harms.append(harm)
        total = 0.0
        for harm in sorted(harms):
            total = harm + SECOND_THREAT * total
        return CAUTION * (1 - self._urgency) * total

    def _may_strike(self, enemy: Piece) -> bool:
        reach = self._piece.profile.speed + enemy.profile.speed + max(1, enemy.profile.range - 1)
        return distance(enemy.cell, self._piece.cell) <= reach and not self._sketch.bouts_of(enemy)

    def _threat(self, enemy: Piece) -> Threat:
        """Our other pieces screen this one: the enemy must stop beside them (T10)."""
        sketch = self._sketch
        stops = sketch.contact([friend for friend in sketch.friends if friend is not self._piece])
        ways = sketch.ways(enemy, enemy.cell, Way((), 0, enemy.ground == "forest"), stops, sketch.taken(self._piece))
        shoots: set[Cell] = set()
        for cell, way in ways.items() if enemy.profile.range else ():
            if sketch.points_left(enemy, way) > 0 and not (way.route and cell in stops):
                shoots |= sketch.terrain.fire_from(cell, enemy.profile)
        return Threat(enemy, {near for cell in ways for near in neighbours(cell)}, shoots)

    def _walk_to_quarry(self) -> dict[Cell, int]:
        """The quarry is a near enemy that it would do well against."""
        piece, terrain = self._piece, self._sketch.terrain

        def appeal(enemy: Piece) -> float:
            stance = Stance(enemy.profile, enemy.ground)
            gain = single_combat(Stance(piece.profile, "field"), piece.health, stance, enemy.health)
            if piece.profile.range:
                gain = 0 if enemy.ground == "forest" else 6
            return (1 - self._urgency) * gain / 4 - terrain.walk_to(enemy.cell, piece.profile)[piece.cell]

        quarry = max(self._sketch.enemies, key=appeal, default=piece)
        return terrain.walk_to(quarry.cell, piece.profile)


def gain_of_attack(sketch: Sketch, piece: Piece, cell: Cell, target: Piece) -> float:
    melee = sketch.melee_around(target)
    kept = [bout for bout in melee if not sketch.intercepted(bout, target)]
    return outlook_of_attack(kept, sketch.meeting(piece, cell, target)) - outlook(melee)


def _footing(piece: Piece, ground: Ground) -> float:
    """Enough to choose between cells that are otherwise as good (T3, T4, T21)."""
    if ground == "forest":
        return -0.3 if piece.profile.type.minds_forest else 0.15
    return 0.15 if ground == "hill" else 0
