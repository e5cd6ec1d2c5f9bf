"""The actions that a unit's panel offers. What is legal comes from the rules' own options."""

from dataclasses import dataclass, field

from app.tabletop import commands as c
from app.tabletop.state import Unit
from app.web.tabletop.draft import SUBJECTS
from app.web.tabletop.page import TabletopPage

_ORDER = ("move", "shoot", "fire", "melee", "charge", "reform", "rally", "hide", "reappear", *SUBJECTS, "hold")


@dataclass(slots=True)
class Choice:
    type: str
    subject: str = ""
    options: list[c.Action] = field(default_factory=list)

    @property
    def do(self) -> str:
        return f"{self.type}:{self.subject}" if self.subject else self.type

    @property
    def targets(self) -> list[str]:
        return [target for option in self.options if (target := getattr(option, "target", None))]


def choices(page: TabletopPage, unit: Unit) -> dict[str, Choice]:
    """By `do`. An attack with nobody in reach is offered too, so that its range and its refusal can be seen."""
    view, ranges = page.view, page.facts["units"][unit.id]["ranges"]
    if not page.role.may_know([unit.team]):
        return {}
    if view.state.phase == "deploying":
        return {"deploy": Choice("deploy")} if unit.status in ("on_table", "reserve") else {}
    found: dict[str, Choice] = {}

    def offer(type: str, subject: str = "") -> Choice:
        choice = Choice(type, subject)
        return found.setdefault(choice.do, choice)

    for option in view.options(unit.id):
        offer(option.type, getattr(option, SUBJECTS.get(option.type, ""), "")).options.append(option)
    if "hold" in found:
        for type in filter(ranges.get, ("melee", "charge", "shoot", "fire")):
            offer(type)
    if view.position.battle.miniatures and unit.status == "on_table":
        for trap in view.state.field.traps:
            offer("spring_trap", trap.id)
    return dict(sorted(found.items(), key=lambda each: _ORDER.index(each[1].type)))


def likeliest(offered: dict[str, Choice], target: str) -> str:
    """What is meant by choosing a unit, or a unit and then a target, and no action."""
    if not target:
        # One that cannot even stand fast has but one thing to do: deploy, rally or reappear.
        return next((do for do in offered if do == "move" or "hold" not in offered), "")
    legal = (do for do, choice in offered.items() if target in choice.targets)
    return next(legal, next((do for do in ("shoot", "fire", "charge") if do in offered), ""))
