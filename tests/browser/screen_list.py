"""Every screen of the product, and the games that fill them. A new screen adds a row to `SCREENS`."""

from collections.abc import Callable
from dataclasses import dataclass

from app.web.printing.papers import PAPERS
from tests.browser.table_kit import battle_under_way, waiting_battle
from tests.campaign import kit as campaign
from tests.campaign.battles import BATTLE, battle_fought, battle_on_the_table, battle_on_the_wall
from tests.campaign.questions import every_question
from tests.kit import NITRA, army, scenario


@dataclass(frozen=True)
class Screen:
    address: str
    """`~` stands for the game's address, `/games/{id}`."""
    game: Callable | None = None
    """Given the hall, makes the game. Rows that name the same function share one game."""
    device: str = "laptop"
    dialogs: tuple[str, ...] = ()
    """Those that no `data-dialog` button leads to, under the role's `/dialogs/`. The rest are found by themselves."""


def between_rounds(hall):
    game = hall.game(scenario([army("r", "red", "south:0,0"), army("b", "blue", "south:5,0")], **NITRA))
    game.do("request_recruits", by="economy", army="r", units=["foot"])
    return game


def in_a_turn(hall):
    armies = [army("r", "red", "south:0,0"), army("r2", "red", "south:1,0"), army("b", "blue", "south:9,0")]
    game = hall.game(scenario(armies, settings={"handover_seconds": 0, "team_control": "play"}, **NITRA))
    game.do("start_round")
    game.do("fine", team="blue", reason="Late", amount=5)
    game.do("announce", text="Lunch is at one")
    game.do("plan", by="red", army="r", to="south:0,2")
    return game


def before_a_battle(hall):
    return waiting_battle(hall, ["foot"], ["foot"])


def in_a_battle(hall):
    game = battle_under_way(hall, {"e4": "horse", "a1": "bows"}, {"e6": "spears"}, settings={"team_control": "play"})
    game.do("advance", battle="b1", unit="r.1", to="e5", target="b.1")
    return game


def on_matchboxes(hall):
    game = waiting_battle(hall, ["foot", "bows"], ["horse"])
    game.do("open_battle", battle="b1", board="field", matchboxes=True)
    return game


def finished(hall):
    game = waiting_battle(hall, ["foot"], ["foot"])
    game.do("record_result", battle="b1", winner="attacker")
    game.do("finish_game")
    return game


def with_a_public_queue(hall):
    game = in_a_turn(hall)
    hall.call("POST", game.base("moderator") + "/options", json={"public": True}).raise_for_status()
    return game


def on_a_tabletop(hall):
    return hall.game("tabletop-demo")


def deploying_on_the_field(hall):
    game = on_a_tabletop(hall)
    game.do("open_battle")
    return game


def on_the_field(hall, miniatures=False):
    game = on_a_tabletop(hall)
    game.do("open_battle", miniatures=miniatures, time="19:00")
    game.do("start_round", dice={"initiative/1/march": 9, "initiative/1/forest": 1})
    game.do("fire", unit="catapult", target="slingers", distance=20, dice={"aim/catapult": 10})
    return game


def asked_at_a_real_field(hall):
    return on_the_field(hall, miniatures=True)


def in_camp(hall):
    game = on_a_tabletop(hall)
    game.do("open_battle", place="alder-mill")
    game.do("set_unit", unit="spearmen", hits=9, reason="Fever")
    game.do("set_unit", unit="catapult", hits=0, reason="Fire")
    game.do("concede", team="forest")
    game.do("set_place", place="beekeepers", holder=None, recruits=5, reason="A revolt")
    game.do("set_tables", tables={"arcs": []})
    game.do("change_settings", settings={"points_limit": None})
    return game


def preparing_a_campaign(hall):
    game = hall.game("campaign-demo")
    game.do("start_round")
    return game


def short_of_supply(hall):
    forces = [campaign.force("host", "red", campaign.at(8), spears=50)]
    game = hall.game(campaign.scenario(forces, settlements=[campaign.town("keep", "blue", campaign.at(1))]))
    for type in ("start_round", "end_phase", "end_phase", "end_phase"):
        game.do(type)
    return game


def a_finished_campaign(hall):
    game = preparing_a_campaign(hall)
    game.do("finish_game")
    return game


@dataclass
class Skirmish:
    id: str

    @classmethod
    def of(cls, hall):
        choice = {"scenario": "1462", "attacker": "dracula", "defender": "sultan"}
        return cls(hall.call("POST", "/home/skirmish", json=choice).json()["id"])


SCREENS = [
    Screen("~/moderator/", in_a_turn, dialogs=("hex?hex=south:0,0",)),
    Screen("~/moderator/", between_rounds),
    Screen("~/moderator/codes", in_a_turn),
    Screen("~/moderator/paper", in_a_turn),
    Screen("~/moderator/catch-up", in_a_turn),
    *(Screen(f"~/moderator/print/{paper}", in_a_turn) for paper in PAPERS),
    Screen("~/moderator/tables", before_a_battle),
    Screen("~/moderator/tables/b1", before_a_battle),
    Screen("~/moderator/tables/b1", in_a_battle),
    Screen("~/moderator/replay", finished),
    Screen("~/moderator/chronicle", finished),
    Screen("~/moderator/skirmish", Skirmish.of),
    Screen("~/economy/", between_rounds),
    Screen("~/economy/ledger", in_a_turn),
    Screen("~/projector/", in_a_turn, "wall"),
    Screen("~/projector/", in_a_battle, "wall"),
    Screen("~/projector/", finished, "wall"),
    Screen("~/corridor/", in_a_turn, "wall"),
    Screen("~/teams/red/", in_a_turn, "phone"),
    Screen("~/teams/red/map", in_a_turn, "phone"),
    Screen("~/teams/blue/", before_a_battle, "phone"),
    Screen("~/teams/red/tables/b1", in_a_battle, "phone"),
    Screen("~/assistant/", on_matchboxes, "phone"),
    Screen("~/assistant/matchboxes/b1", on_matchboxes, "phone"),
    Screen("~/assistant/calculator", on_matchboxes, "phone"),
    Screen("~/public/", with_a_public_queue, "phone"),
    Screen("~/moderator/", on_a_tabletop),
    Screen("~/projector/", on_a_tabletop, "wall"),
    Screen("~/teams/march/", on_a_tabletop, "phone"),
    Screen("~/moderator/?unit=knights", deploying_on_the_field),
    Screen("~/moderator/?unit=witch&do=cast:hail&points=12,22", on_the_field),
    Screen("~/teams/forest/?unit=archers&target=spearmen", on_the_field, "phone"),
    Screen("~/projector/", on_the_field, "wall"),
    *(Screen(f"~/moderator/{path}", on_the_field) for path in ("field", "replay", "paper")),
    Screen("~/moderator/", asked_at_a_real_field),
    Screen("~/teams/forest/?unit=axemen&target=knights&distance=2", asked_at_a_real_field, "phone"),
    Screen("~/moderator/", in_camp),
    Screen("~/projector/", in_camp, "wall"),
    Screen("~/teams/march/", in_camp, "phone"),
    *(Screen(f"~/moderator/{path}", in_camp) for path in ("house-tables", "print/units", "print/tables")),
    Screen("~/moderator/", short_of_supply, dialogs=("hex?hex=land:1,4",)),
    *(Screen(f"~/moderator/{path}", short_of_supply) for path in ("paper", "replay")),
    Screen("~/projector/", preparing_a_campaign, "wall"),
    Screen("~/projector/", a_finished_campaign, "wall"),
    Screen("/home/new/campaign-demo"),
    Screen("~/teams/velgrad/", preparing_a_campaign),
    Screen("~/teams/red/#tidings", every_question, "phone"),
    Screen("~/teams/blue/", every_question, "phone"),
    Screen(f"~/moderator/battle?battle={BATTLE}", battle_on_the_table),
    Screen(f"~/teams/red/battle?battle={BATTLE}", battle_on_the_table, "phone"),
    Screen("~/projector/", battle_on_the_wall, "wall"),
    Screen("~/moderator/ledger", battle_fought),
    Screen("~/teams/blue/report", battle_fought, "phone"),
    Screen("/home/new/tabletop-demo"),
    Screen("/", device="phone"),
    Screen("/rules/"),
    Screen("/games/none/moderator/"),
    Screen("/home/"),
    Screen("/home/new/1462"),
    Screen("/home/skirmish"),
    Screen("/home/workshop"),
    Screen("/home/balance/1462"),
]
