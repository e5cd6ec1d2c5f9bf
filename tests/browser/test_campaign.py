"""Two turns of a campaign, through the pages alone. Red is the host, and the desk is used only for real dice."""

from playwright.sync_api import expect

from tests.browser.kit import click_hex, tap_hex
from tests.browser.test_every_screen import FIND_FAULTS, Axe
from tests.campaign.kit import at, force, road, scenario, town

FORCES = [
    force("host", "red", at(1), trains=1, spears=40),
    force("riders", "red", at(3, 7), trains=1, riders=6),
    force("garrison", "blue", at(6), spears=40, bows=25),
    force("levy", "blue", at(6, 7), trains=1, spears=10, bows=6),
]
TOWNS = [town("home", "red", at(1)), town("keep", "blue", at(6))]


def press(page, name, within="body"):
    page.locator(within).get_by_role("button", name=name, exact=True).click()


def submit(page, name):
    press(page, name, "#dialog")
    expect(page.locator("#dialog")).to_be_hidden()


def answer(page, kind, name):
    press(page, name, f"[data-prompt={kind}]")


def type_dice(desk, **dice):
    """A throw's key is written with `_` for its last `/`."""
    desk.locator("#dialog .real-dice summary").click()
    for key, faces in dice.items():
        desk.locator(f'#dialog [name="dice:{"/".join(key.rsplit("_", 1))}"]').fill(faces)


def end_phase(page, phase, **dice):
    expect(page.locator("[aria-current=step], [data-calls]")).to_contain_text(phase)
    page.locator("#advance").click()
    if dice:
        type_dice(page, **dice)
    page.locator("#confirm").click()
    expect(page.locator("#dialog")).to_be_hidden()


def draft(phone, id, hex, pace):
    press(phone, "Realm")
    phone.locator(f"#force-{id} [data-choose]").tap()
    phone.get_by_label(pace, exact=True).check()
    expect(phone.get_by_label(pace, exact=True)).to_have_attribute("checked", "")
    tap_hex(phone, hex)
    return phone.locator("#order-forecast")


def give(page):
    press(page, "Give the order")
    expect(page.locator("#order-panel")).to_be_hidden()


def keep_the_siege(red, blue):
    answer(red, "storm", "Keep the siege")
    answer(blue, "sally", "Stay behind the walls")


def test_a_forced_march_a_raid_a_battle_with_pursuit_taxes_and_a_siege_starved_into_mutiny(hall, screens):
    game = hall.game(scenario(FORCES, settlements=TOWNS, roads=[road("highway")], host="red", tax_turns=2))
    red, blue, desk = (screens.open(game, role) for role in ("red", "blue", "moderator"))
    press(red, "Begin the campaign")

    press(red, "Buy", "#force-host")
    for _figure in range(2):
        red.get_by_label("Spears: one more").tap()
    expect(red.locator("#dialog .total")).to_contain_text("Costs 10 of your 300")
    submit(red, "Buy")
    press(blue, "Split", "#force-garrison")
    blue.locator("#dialog .total button").tap()
    expect(blue.locator("#toast")).to_contain_text("Each part of a split needs at least one figure.")
    toast, total = (blue.locator(each).bounding_box() for each in ("#toast", "#dialog .total"))
    assert toast["y"] + toast["height"] <= total["y"]
    blue.get_by_label("Bows: all").tap()
    submit(blue, "Split")
    expect(blue.locator("#force-garrison + .force-card")).to_contain_text("Bows ×25")
    expect(blue.locator("#force-blue-1")).to_be_in_viewport(ratio=0.9)
    press(blue, "Merge into garrison", "#force-blue-1")
    expect(blue.locator("#force-garrison")).to_contain_text("Bows ×25")
    press(blue, "I am ready")
    end_phase(red, "Preparation")

    forecast = draft(red, "host", at(6), "Forced march")
    expect(forecast).to_contain_text("It lays siege to Keep")
    expect(forecast).to_contain_text("Morale falls to 1.")
    expect(forecast).to_contain_text("trains 160")
    red.evaluate(Axe().axe_script)
    assert red.evaluate(FIND_FAULTS, "#order-panel") == []
    give(red)
    expect(draft(red, "riders", at(5, 7), "Patrols")).to_contain_text("forage 60")
    give(red)
    end_phase(red, "Movement")
    expect(red.locator("#force-host")).to_contain_text("Morale 1 of 2")

    answer(blue, "militia", "Do without")
    keep_the_siege(red, blue)
    expect(red.locator("#seen-levy")).to_contain_text("Its strength is unknown.")
    answer(desk, "raid", "With real dice…")
    desk.get_by_label("Raid BLU levy").check()
    type_dice(desk, raid_riders="3")
    submit(desk, "Give this answer")
    expect(red.locator("#seen-levy")).to_contain_text("86 points")
    end_phase(red, "Battles")

    # The garrison eats 350, and the last scraps are 300.
    end_phase(desk, "Taxes and supply", scraps_keep="1 1 1", hunger_keep="1", mutiny_keep="5")
    expect(blue.locator("[data-prompt=losses]")).to_contain_text("starves, and loses 20 points")
    answer(blue, "losses", "Pick others…")
    blue.locator('[name="figures:garrison/spears"]').fill("")
    blue.locator('[name="figures:garrison/bows"]').fill("4")
    submit(blue, "Give up these")
    expect(blue.locator("#force-garrison")).to_contain_text("326 points")
    expect(blue.locator("#holding-keep")).to_contain_text("1 hungry turn")

    end_phase(red, "Turn 2 · Preparation")
    expect(desk.locator("[aria-current=step]")).to_contain_text("Movement")
    desk.locator("[data-choose=riders]").click()
    desk.get_by_label("No patrols").check()
    click_hex(desk, at(6, 7))
    expect(desk.locator("#order-forecast")).to_contain_text("It meets levy")
    give(desk)
    end_phase(red, "Movement")

    answer(blue, "militia", "Do without")
    keep_the_siege(red, blue)
    answer(red, "meeting", "Give battle")
    answer(red, "roles", "We attack")
    press(red, "Enter the result…")
    red.locator("[name=winner][value=attacker]").check()
    red.locator('[name="destroyed:levy/spears"]').fill("5")
    red.locator('[name="fled:levy/bows"]').fill("3")
    submit(red, "Record the result")
    expect(blue.locator("[data-prompt=pursuit]")).to_contain_text("Pick 6 of your lost foot figures.")
    answer(desk, "pursuit", "With real dice…")
    desk.locator("#dialog .real-dice summary").click()
    for throw, faces in {"destroyed_pursued": "2 2 2 2 2", "fled_pursued": "2", "fled": "2 2"}.items():
        desk.locator(f'#dialog [name^="dice:{throw}/"]').fill(faces)
    submit(desk, "Give up these")
    # A 2 would have brought all six back, had they not been pursued.
    expect(blue.locator("#force-levy")).to_contain_text("Spears ×5, Bows ×3")
    expect(blue.locator("section", has_text="Due back").locator("li")).to_have_text(["Bows ×2levy turn 4"])
    end_phase(red, "Battles")

    # The same 5 as a turn ago is now a mutiny.
    end_phase(desk, "Taxes and supply", hunger_keep="1", mutiny_keep="5", mutiny_loss_keep="2")
    expect(red.locator(".treasury b")).to_have_text("340")
    answer(blue, "losses", "Give up these")
    expect(blue.locator("[data-prompt=losses]")).to_contain_text("mutiny, and the garrison loses 20 points")
    answer(blue, "losses", "Give up these")
    answer(red, "taking", "Occupy it")
    expect(red.locator("#holding-keep")).to_be_visible()
    expect(blue.locator("#force-garrison")).to_contain_text("must withdraw")
    expect(red.locator("[data-calls]")).to_contain_text("Turn 3 · Preparation")

    press(red, "Tidings")
    red.get_by_role("link", name="Your report of the turn").tap()
    expect(red.locator("main")).to_contain_text("Keep")
