"""A player of the campaign: it buys what it can, marches on the nearest prize, and answers by the odds."""

from collections.abc import Iterator

from app.campaign import commands
from app.campaign.routes import reach
from app.campaign.state import Force, Prompt
from app.campaign.view import View
from app.kernel.dice import Dice
from app.kernel.inputs import Command

_HORIZON = 6
"""Turns of marching."""
_FIT_TO_CAMPAIGN = 150
"""Points."""


class Warlord:
    def __init__(self, view: View, dice: Dice) -> None:
        assert view.role.team
        self._view, self._team, self._position = view, view.role.team, view.position
        self._dice = dice.at("warlord", view.state.round, self._team)
        self._forces = [force for force in view.position.forces_of(self._team) if not force.militia]

    def purchases(self) -> Iterator[Command]:
        """One a turn: a train for a force that has none, and the rest in troops."""
        view, money = self._view, self._view.state.money[self._team]
        force = next((each for each in self._forces if view.options(each.id).buys_at), None)
        trains = int(money >= view.world.settings.train_cost and not (force and force.trains))
        money -= trains * view.world.settings.train_cost
        troopers = [type for type in view.world.army_list(self._team) if type.rank == "trooper"]
        figures = {type.id: min(1_000, money // 2 // type.cost) for type in self._dice.shuffled(troopers, "buy")[:2]}
        if force and (trains or any(figures.values())):
            yield commands.Buy(force=force.id, figures=figures, trains=trains)
        elif view.world.points(figures) >= _FIT_TO_CAMPAIGN and (havens := view.havens(self._team)):
            yield commands.RaiseForce(team=self._team, settlement=havens[0], figures=figures, trains=trains)

    def orders(self) -> Iterator[Command]:
        claimed: set[str] = set()
        for force in self._position.strongest_first(self._forces):
            options = self._view.options(force.id)
            holds = self._position.siege_at(force.hex) and self._position.enemies_at(force.hex, self._team)
            stays = not force.leaving and (force.spent or holds)
            path = () if options.cannot_march or stays else self._way_on(force, claimed)
            forced = self._forced_march(force, path)
            to = forced or self._furthest(force, path)
            yield commands.GiveOrder(
                force=force.id,
                to=to,
                forced_march=bool(forced),
                patrols=not forced and not options.cannot_patrol and self._dice.roll(3, force.id, "patrols") > 1,
                build={"engine": 1}
                if stays and not claimed & {force.hex} and options.hands >= options.hands_for_one
                else {},
            )
            claimed.update(path[-1:] or [force.hex])

    def _way_on(self, force: Force, claimed: set[str]) -> tuple[str, ...]:
        """To the nearest settlement that is not a friend's or, if it is too weak for that, to the nearest that is."""
        position, fit = self._position, self._position.points(force) >= _FIT_TO_CAMPAIGN
        goals = {
            each.hex
            for each in position.world.settlements.values()
            if position.friendly(self._team, position.holding(each.id).owner) != fit
        }
        if fit:
            goals -= claimed
            goals |= {each.hex for each in position.state.forces.values() if each.hidden and not each.leaving}
        elif force.hex in goals and not force.leaving:
            return ()
        routes = reach(position.world, force, turns=_HORIZON)
        return next((route.path for hex, route in routes.items() if hex in goals), ())

    def _forced_march(self, force: Force, path: tuple[str, ...]) -> str | None:
        """Only when fresh, and if it gets there a turn sooner."""
        if not path or force.morale < self._position.settings.morale or path[-1] in self._view.reach(force.id):
            return None
        return path[-1] if path[-1] in self._view.reach(force.id, forced_march=True) else None

    def _furthest(self, force: Force, path: tuple[str, ...]) -> str | None:
        within = self._view.reach(force.id) if path else {}
        return next((hex for hex in reversed(path) if hex in within), None)

    def answer(self, prompt: Prompt) -> Command:
        """The proposed answer, unless it has a mind of its own on the matter."""
        die, choice = self._dice.roll(6, prompt.id), None
        match prompt.kind:
            case "raid":
                choice = prompt.options[-1]
            case "storm" if die > 3:
                choice = "storm"
            case "sally" if die > 5:
                choice = "sally"
            case "meeting" if self._position.points(self._position.force(prompt.facts["force"])) < _FIT_TO_CAMPAIGN:
                choice = "withdraw"
            case "taking" if die > 5:
                choice = prompt.options[-1]
        return commands.Answer(prompt=prompt.id, choice=choice)
