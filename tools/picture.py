"""Retake the manual's pictures: `uv run python -m tools.picture [SCENE…]`. It needs Chromium on PATH.

Bots play the bundled scenarios with seeded dice, on the tests' server, whose clock moves only when it is told to.
"""

import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Annotated, Any

import typer
from playwright.sync_api import Page, sync_playwright

from app.bots import autoplay
from app.bots.campaign import simulation as campaign_bots
from app.bots.tabletop import player as tabletop_bot
from app.campaign.game import CampaignGame
from app.kernel.dice import Dice
from app.kernel.inputs import Command
from app.kernel.roles import Role
from app.live.editions import Editions
from app.live.game import LiveGame
from app.live.state import LiveState
from app.referee.game import RunningGame
from app.tabletop.commands import Charge
from app.tabletop.game import TabletopGame
from tests.browser import kit, table_kit, tabletop_kit, workshop_kit
from tests.hall import Hall

DOCS = Path(__file__).parents[1] / "docs"
_FOLDERS = {"en": DOCS / "images", "ru": DOCS / "ru" / "images"}
_SEED = b"manual"
_QUALITY = 62
_SETTLE_MS = 1500

State = dict[str, Any]


class Game:
    def __init__(self, screens: kit.Screens, scenario: str) -> None:
        self._screens, self.served = screens, screens.hall.game(scenario)
        self.running: RunningGame = screens.hall.server.referee.running[self.served.id]
        screens.hall.run(self.running.set_options(secret=_SEED))

    def play(self, bots: Callable[[RunningGame], Sequence[Command]], until: Callable[[State], object]) -> None:
        while not until(self.served.state()):
            if not (plan := bots(self.running)):
                raise SystemExit("The bots finished the game without coming to the scene.")
            for command in plan:
                self.served.do(**command.model_dump(mode="json", exclude_none=True))

    def open(self, role: str, language: str = "en", device: str | None = None) -> Page:
        page: Page = self._screens.open(self.served, role, language, device)
        return page


def moves(screens: kit.Screens) -> None:
    """Bosnia's first turn, which is the example of S7."""
    game = Game(screens, "1462")
    game.served.do("start_round")
    screens.hall.wait(6)
    for language in _FOLDERS:
        desk = game.open("moderator", language)
        kit.point_at(desk, "south:5,1")
        _take(desk, "desk", language)
        _take(game.open("projector", language, "laptop"), "projector", language)
        _take(game.open("wallachia", language), "phone-queue", language)
        phone = game.open("bosnia", language)
        phone.goto(f"{screens.url}{game.served.base('bosnia')}/map")
        kit.tap_hex(kit.live(phone), "south:5,1")
        _take(phone, "phone-map", language)


def battle(screens: kit.Screens) -> None:
    game = Game(screens, "1462")
    game.play(_live, until=_in_the_thick)
    id = _in_the_thick(game.served.state())
    for language in _FOLDERS:
        _take(table_kit.go_to_table(game.open("moderator", language), game.served, "moderator", id), "table", language)


def workshop(screens: kit.Screens) -> None:
    draft = screens.hall.call("POST", "/home/workshop", json={"copy_of": "1462"}).json()["id"]
    page = screens.home()
    page.goto(f"{screens.url}/home/workshop/{draft}")
    workshop_kit.tab(page, "provinces")
    _take(page, "workshop")


def campaign(screens: kit.Screens) -> None:
    """The third turn, with three players' orders given."""
    game = Game(screens, "campaign-demo")
    game.play(_campaign, lambda state: (state["round"], state["phase"], len(state["ready"])) == (3, "movement", 3))
    _take(game.open("moderator"), "campaign-desk")
    _take(game.open("velgrad"), "campaign-realm")
    phone = game.open("velgrad")
    phone.get_by_role("button", name="Map", exact=True).tap()
    _take(phone, "campaign-map")


def tabletop(screens: kit.Screens) -> None:
    """The first charge, in hand and not yet given."""
    game = Game(screens, "tabletop-demo")
    game.served.do("open_battle")
    game.served.do("start_round")
    game.play(_tabletop, until=lambda _state: any(isinstance(each, Charge) for each in _tabletop(game.running)))
    (charge,) = _tabletop(game.running)
    assert isinstance(charge, Charge)
    desk = game.open("moderator")
    tabletop_kit.compose(desk, charge.unit, "charge", charge.target)
    _take(desk, "tabletop-field")


def _live(game: RunningGame) -> Sequence[Command]:
    state, rules = LiveState.of(game.situation().parts), game.ruleset
    assert isinstance(rules, LiveGame)
    return autoplay.next_commands(Editions(rules.scenario).original, state, Dice(_SEED), rounds=3)


def _campaign(game: RunningGame) -> Sequence[Command]:
    assert isinstance(game.ruleset, CampaignGame)
    return campaign_bots.next_commands(game.ruleset, game.situation().parts, Dice(_SEED), rounds=3)


def _tabletop(game: RunningGame) -> Sequence[Command]:
    assert isinstance(game.ruleset, TabletopGame)
    now = game.situation()
    battle = game.ruleset.position(now.parts).battle
    if not (asked := battle.question or battle.turn):
        return []
    return [tabletop_bot.order(game.ruleset.view(now.parts, now.statuses, Role("team", asked.team)))]


def _in_the_thick(state: State) -> str | None:
    """A battle with several fights, at the start of a side's orders."""
    for id, battle in state["battles"].items():
        if len(battle["fights"]) > 1 and battle["turn"] and battle["turn"]["step"] == "orders":
            return str(id)
    return None


def _take(page: Page, name: str, language: str = "en") -> None:
    """A page counts its clock down by itself, so take each as soon as it is open."""
    page.wait_for_timeout(_SETTLE_MS)
    file = _FOLDERS[language] / f"{name}.jpg"
    page.screenshot(path=file, quality=_QUALITY, animations="disabled")
    page.context.close()
    typer.echo(f"{file.relative_to(DOCS.parent)}: {file.stat().st_size // 1024} KB")


_SCENES = {scene.__name__: scene for scene in (moves, battle, workshop, campaign, tabletop)}


def main(scenes: Annotated[list[str] | None, typer.Argument(help=f"Of: {', '.join(_SCENES)}.")] = None) -> None:
    if unknown := set(scenes or ()) - set(_SCENES):
        raise typer.BadParameter(f"there is no scene {', '.join(sorted(unknown))}. They are: {', '.join(_SCENES)}.")
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright, kit.launch(playwright) as browser:
        hall = Hall(Path(folder)).start()
        try:
            for scene in scenes or _SCENES:
                _SCENES[scene](kit.Screens(browser, hall))
        finally:
            hall.stop()


if __name__ == "__main__":
    typer.run(main)
