"""The campaign's things, by name."""

from collections.abc import Callable, Mapping
from typing import Any

from app.campaign.preview import Odds
from app.campaign.state import Force
from app.campaign.view import View
from app.kernel.text import _
from app.web.campaign.settings import LABELS
from app.web.games.page import GameVocabulary

_PHASES = {
    "setup": _("Before the first turn"),
    "preparation": _("Preparation"),
    "movement": _("Movement"),
    "battle": _("Battles"),
    "supply": _("Taxes and supply"),
}
_GROUNDS = {
    "plain": _("Plain"),
    "forest": _("Forest"),
    "mountains": _("Mountains"),
    "water": _("Water"),
    "impassable": _("Impassable"),
    "village": _("Village"),
    "town": _("Town"),
}
_ENGINES = {
    "engine": _("Siege engine"),
    "cannon": _("Cannon"),
    "tower": _("Siege tower"),
    "barrier": _("Barrier section"),
}
_WALLS = {"stone": _("Stone walls"), "breached": _("Breached walls"), "wooden": _("Wooden walls")}
_FEATURES = {
    "wood": _("Wood"),
    "swamp": _("Swamp"),
    "hill": _("Hill"),
    "stream": _("Stream"),
    "ravine": _("Ravine"),
    "rocks": _("Rocks"),
    "houses": _("Houses"),
}
_QUESTIONS = {
    "meeting": _("Fight or withdraw"),
    "pairing": _("Who fights whom"),
    "militia": _("Raising militia"),
    "storm": _("Storm or wait"),
    "sally": _("Sally or wait"),
    "taking": _("Occupy or plunder"),
    "raid": _("Raid"),
    "roles": _("Attack or defend"),
    "pursuit": _("Who is ridden down"),
    "losses": _("Which figures are lost"),
}
_THROWS = {
    "swap": _("Where they meet"),
    "raid": _("Raid"),
    "features": _("How many terrain features"),
    "feature_kinds": _("Which features"),
    "feature_squares": _("The features’ squares"),
    "houses": _("How many houses"),
    "village_square": _("The village’s square"),
    "village_feature": _("A feature by the village"),
    "weaker": _("Who counts as weaker"),
    "destroyed": _("Fate of the destroyed"),
    "fled": _("Fate of those who fled"),
    "destroyed_pursued": _("Fate of the destroyed, pursued"),
    "fled_pursued": _("Fate of those who fled, pursued"),
    "militia": _("Militia"),
    "plunder": _("Plunder"),
    "shortage": _("Shortage"),
    "scraps": _("The last scraps"),
    "hunger": _("Hunger"),
    "mutiny": _("Mutiny"),
    "mutiny_loss": _("Loss in the mutiny"),
}


class CampaignVocabulary(GameVocabulary[View]):
    def force(self, force: str | Force | Mapping[str, Any]) -> str:
        """Given its id, the force itself, or an event about it, which knows the name of one that is gone."""
        if isinstance(force, Force):
            return self(force.name)
        if not isinstance(force, str):
            return self(force["name"]) if "name" in force else self.force(force["force"])
        state = self.view.state
        names = (
            *(each.name for each in state.forces.values() if each.id == force),
            *(each.name for battle in state.battles.values() for each in battle.contingents if each.force == force),
            *(due.name for due in state.due if due.force == force),
            *(known[force].name for known in state.sightings.values() if force in known),
        )
        return self(names[0] if names else _("a former force"))

    def settlement(self, id: str) -> str:
        return self(self.view.world.settlements[id].name)

    def hex(self, id: str) -> str:
        return self(self.view.world.label(id))

    def unit(self, type: str) -> str:
        return self(self.view.world.unit_types[type].name)

    def figures(self, figures: Mapping[str, int]) -> str:
        return ", ".join(
            f"{self.unit(type)}\N{NO-BREAK SPACE}×{abs(count)}" for type, count in figures.items() if count
        )

    def engine(self, kind: str) -> str:
        return self(_ENGINES[kind])

    def engines(self, engines: Mapping[str, int]) -> str:
        return ", ".join(
            f"{self.engine(kind)}\N{NO-BREAK SPACE}×{abs(count)}" for kind, count in engines.items() if count
        )

    def phase(self, phase: str) -> str:
        return self(_PHASES[phase])

    def ground(self, terrain: str) -> str:
        return self(_GROUNDS[terrain])

    def walls(self, kind: str) -> str:
        return self(_WALLS[kind])

    def feature(self, kind: str) -> str:
        return self(_FEATURES[kind])

    def question(self, kind: str) -> str:
        """A prompt's subject, in a few words."""
        return self(_QUESTIONS[kind])

    def setting(self, name: str) -> str:
        return self(LABELS.get(name, name))

    def turn(self) -> str:
        state = self.view.state
        phase = self(_("The game is over")) if state.finished else self.phase(state.phase)
        return f"{self(_('Turn {round}', round=state.round))} · {phase}" if state.round else phase

    def throw(self, throw: Odds | Mapping[str, Any]) -> str:
        """What a throw is for, whether it is to come or is on a line of the ledger."""
        purpose = throw.purpose if isinstance(throw, Odds) else throw["purpose"]
        return self(_THROWS.get(purpose, purpose))

    def thrown_for(self, throw: Odds) -> str:
        """Whom a throw concerns."""
        state, world = self.view.state, self.view.world
        if throw.settlement in throw.about[:1]:
            return self.settlement(throw.about[0])
        named = ", ".join(
            self.force(id) if id in state.forces else self.unit(id)
            for id in throw.about
            if id in state.forces or id in world.unit_types
        )
        return named or (self.hex(throw.hex) if throw.hex else "")


def _counted(things: Mapping[str, int], name: Callable[[str], str]) -> str:
    return ", ".join(f"{name(id)}\N{NO-BREAK SPACE}×{abs(count)}" for id, count in things.items() if count)
