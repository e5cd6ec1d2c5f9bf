"""A simple player of the map. It keeps no memory, looks no further than its own move, and makes no diplomacy."""

from collections.abc import Iterable
from fractions import Fraction

from app.kernel.dice import Dice
from app.strategic import commands as c
from app.strategic.arrival import natural_side
from app.strategic.diplomacy import capture_offers
from app.strategic.options import Destination, may_act, reach
from app.strategic.position import Position
from app.strategic.search import Way, ways
from app.strategic.state import Army, Question, other_side
from app.tactical.battle import Rules

_HORIZON = Fraction(3)
"""It marches on nothing that is more rounds away than this."""
_ATTACKS_AT, _STANDS_AT, _NEEDS_HELP_BELOW = 1.0, 0.75, 1.3
"""Odds: a side's strength over its enemy's."""
_ARMY, _SEAT = 3, 2
"""What each is worth marching for."""


class Strategist:
    def __init__(self, position: Position, rules: Rules, dice: Dice) -> None:
        self._position, self._rules, self._dice = position, rules, dice

    def command(self) -> c.MapCommand | None:
        """What whoever the map is waiting for does next. None if it waits for no team."""
        position, state = self._position, self._position.state
        if state.questions:
            return self._answer(state.questions[0])
        for offer in capture_offers(position):
            # Enemies who share the seat's hex would take it from each other for ever.
            if not any(position.at_war(offer.army.team, other.team) for other in position.others_at(offer.army.hex)):
                return c.Capture(province=offer.province.id, team=offer.army.team)
        if not state.turn:
            return None
        armies = (army for army in position.armies_of(state.turn.team) if may_act(position, army))
        return next(filter(None, map(self._move, armies)), c.EndTurn())

    def _answer(self, question: Question) -> c.MapCommand:
        army = self._position.army(question.army)
        odds = self._odds(army, self._position.army(question.against)) if question.against else 0
        if question.kind == "interception":
            return c.Intercept(army=army.id) if odds >= _ATTACKS_AT else c.LetPass(army=army.id)
        if question.kind == "stand_or_retreat" and odds >= _STANDS_AT:
            return c.Stand(army=army.id)
        # From a battle the nearest refuge will do. An enemy who has not fought may pursue (S21).
        return c.Retreat(army=army.id, to=question.options[0 if question.kind == "retreat" else -1])

    def _move(self, army: Army) -> c.Move | None:
        """Every move spends movement, so a turn always ends."""
        if not self._position.has_movement(army):
            return None
        options = {each.way.step.place: each for each in reach(self._position, army) if each.action}
        for there in options.values():
            if there.action == "join" and self._is_needed(army, there):
                return c.Move(army=army.id, to=there.way.step.onto)
        way = self._way_to_the_best_prize(army)
        while way:
            stop = options.get(way.step.place)
            if stop and (stop.action == "attack" or (stop.action == "stop" and self._is_safe(army, stop))):
                return c.Move(army=army.id, to=way.step.onto)
            way = way.before
        return None

    def _is_needed(self, army: Army, there: Destination) -> bool:
        """S17: its own team or an ally fights there, and may lose without it."""
        position = self._position
        battle = position.battle_at(there.hex)
        side = battle and natural_side(position, army, battle)
        if not battle or not side or side not in there.sides:
            return False
        friends, enemies = (self._strength(map(position.army, battle.side(each))) for each in (side, other_side(side)))
        return friends < _NEEDS_HELP_BELOW * enemies

    def _way_to_the_best_prize(self, army: Army) -> Way | None:
        prizes = self._prizes(army)
        found = (way for way in ways(self._position, army, _HORIZON) if way.step.place in prizes) if prizes else ()
        return max(found, key=lambda way: prizes[way.step.place] / (1 + 2 * way.cost), default=None)

    def _prizes(self, army: Army) -> dict[str, int]:
        """By place: the enemy's empty seats, and the enemies that it can beat."""
        position, world = self._position, self._position.world
        prizes = {
            world.place(seat): _SEAT
            for id, owner in position.state.owners.items()
            if owner and position.at_war(army.team, owner) and (seat := world.provinces[id].seat)
        }
        armies = position.state.armies.values()
        for other in armies:
            prizes.pop(world.place(other.hex), None)
        for other in armies:
            is_open = position.at_war(army.team, other.team) and not position.battle_at(other.hex)
            if is_open and self._odds(army, other) >= _ATTACKS_AT:
                prizes[world.place(other.hex)] = _ARMY
        return prizes

    def _is_safe(self, army: Army, there: Destination) -> bool:
        return all(self._odds(army, watcher) >= _STANDS_AT for watcher in there.watchers)

    def _odds(self, army: Army, enemy: Army) -> float:
        """As the army sees them in this round: up to a fifth better or worse than they are."""
        temper = 0.75 + self._dice.roll(9, "temper", army.id, self._position.state.round) / 20
        return temper * self._strength([army]) / max(1, self._strength([enemy]))

    def _strength(self, armies: Iterable[Army]) -> int:
        """How hard each unit hits, times how long it lasts."""
        total = 0
        for unit in (unit for army in armies for unit in army.units.values()):
            type = self._rules.unit_types[unit.type]
            volley = type.ranged.light + type.ranged.heavy if type.ranged else 0
            total += (type.attack + type.defence + type.vs_cavalry + volley) * (unit.health + 2)
        return total
