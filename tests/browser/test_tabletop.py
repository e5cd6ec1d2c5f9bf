"""A tabletop game from the army builder to recruiting, and a battle with real miniatures."""

from playwright.sync_api import expect

from tests.browser.kit import live
from tests.browser.tabletop_camp_kit import build_unit, open_battle, recruit
from tests.browser.tabletop_kit import compose, drag, give, settled, spot, swipe, type_dice
from tests.tabletop.kit import hero, scenario, unit

MAGE = hero("mage", magic=5, spell_lists=["lore"])


def begin(desk):
    desk.click(".opening summary")
    desk.fill('[name="dice:initiative/1/red"]', "9")
    desk.fill('[name="dice:initiative/1/blue"]', "2")
    give(desk, "#begin")
    expect(desk.locator("#sequence h1")).to_have_text("red")


def test_an_army_is_built_fights_a_battle_and_recruits(hall, screens):
    town = {"id": "town", "name": "Town", "kind": "town", "holder": "red", "recruits": 30}
    armies = [unit("foot", move=8), MAGE], [unit("guard"), unit("scouts", hits=6)]
    game = hall.game(scenario(*armies, field={"width": 48, "depth": 26}, places=[town]))
    desk, red, blue = (screens.open(game, role) for role in ("moderator", "red", "blue"))

    def state(id):
        return game.state()["units"][id]

    bows = build_unit(red, "Bows", hits=8, weapon="bow", proficiency=10, command=3)

    desk.goto(f"{screens.url}{game.base('moderator')}/field")
    live(desk).check('[name="brush"][value="mud"]')
    for corner in ((36, 11), (46, 11), (46, 15), (36, 15)):
        desk.mouse.click(*spot(desk, corner))
    desk.keyboard.press("Enter")
    expect(desk.locator(".features")).to_contain_text("Mud")
    desk.get_by_role("link", name="To the desk").click()
    open_battle(live(desk))

    blue.locator("#ready").wait_for()
    swipe(live(blue), state("scouts")["at"], (41, 8))
    expect(desk.locator("#log")).to_contain_text("scouts: deployed.")
    assert state("scouts")["at"] == [41, 8]
    give(blue, "#ready")
    begin(desk)

    order = drag(desk, state("foot")["at"], state("guard")["at"])
    expect(order.locator('[data-do="charge"]')).to_have_attribute("aria-pressed", "true")
    expect(order.locator(".prospect .working").first).to_contain_text("4 Proficiency × 10 men − 3 distance = 37 + d10")
    type_dice(desk, {"nerve/guard/foot": "10 5", "attack/foot": 5})
    expect(order.locator(".spread")).to_have_text("4100%")
    give(desk)
    expect(red.locator(".latest")).to_contain_text("+ 5 d10 = 42. The table gives 4.")
    expect(red.locator('.latest a.term[href="/rules/#M11"]').last).to_have_text("3 distance")
    expect(blue.locator("#roster-guard")).to_contain_text("fleeing")

    compose(desk, "guard")
    type_dice(desk, {"rally/guard": 2})
    give(desk)
    expect(blue.locator(".latest")).to_contain_text("guard: rallied.")

    order = compose(red, bows, "shoot", "guard")
    red.fill('[name="radius"]', "3")
    red.fill('[name="men"]', "2")
    expect(order).to_contain_text("Friends in the circle: foot.")
    expect(red.locator('.marks .friend[data-struck="foot"]')).to_be_visible()
    give(red)
    blue.fill('[name="losses:foot"]', "1")
    expect(blue.locator("#order")).to_contain_text("The dead must add up to 2, not 1.")
    blue.fill('[name="losses:guard"]', "1")
    give(blue)
    assert (state("foot")["hits"], state("guard")["hits"]) == (19, 15)

    expect(desk.locator("#roster-scouts .to-act")).to_be_visible()
    for key in ("n", *["ArrowDown"] * 4, "w", "ArrowLeft"):
        desk.keyboard.press(key)
        order = settled(desk)
    expect(order.locator(".headline")).to_contain_text("The route costs 7″ of 6″.")
    expect(desk.locator("#give")).to_be_disabled()
    desk.keyboard.press("Backspace")
    expect(order.locator(".headline")).to_contain_text("The route costs 5″ of 6″.")
    desk.keyboard.press("Enter")
    expect(red.locator("#sequence h1")).to_have_text("Your turn")
    assert state("scouts")["at"] == [41, 12]

    order = compose(desk, "mage", "cast:hail")
    desk.mouse.click(*spot(desk, (10, 8)))
    expect(order.locator(".compass .mark")).to_contain_text("70%")
    expect(desk.locator(".marks .stray")).to_have_count(30)
    type_dice(desk, {"aim/mage": 8, "scatter/mage": 4})
    give(desk)
    expect(blue.locator("#log")).to_contain_text("It scatters 4″ beyond the mark.")
    expect(blue.locator(".aftermath .strayed")).to_be_attached()

    blue.get_by_role("button", name="Concede").click()
    expect(red.locator(".battle-result")).to_contain_text("Victory")
    recruit(live(red), "town", "foot")
    assert state("foot")["hits"] == 20


def test_a_battle_with_real_miniatures_is_fought_by_typed_figures(hall, screens):
    game = hall.game(scenario([unit("foot"), MAGE], [unit("guard", hits=40), unit("scouts")]))
    game.do("open_battle", miniatures=True)
    desk, red = screens.open(game, "moderator"), screens.open(game, "red")
    begin(desk)

    order = compose(red, "foot", "melee", "guard")
    expect(order).to_contain_text("Measure the distance and type it in.")
    red.fill('[name="distance"]', "4")
    expect(order).to_contain_text("That is 4 inches away, and the reach is 3.")
    red.fill('[name="distance"]', "1.5")
    red.fill('[name="men"]', "7")
    red.select_option('[name="arc"]', "flank")
    expect(order).to_contain_text("4 Proficiency × 7 men + 10 flank = 38 + d10")
    give(red)
    expect(desk.locator("#roster-guard")).to_contain_text("in contact: foot")

    compose(desk, "scouts", "move")
    desk.fill('[name="ground:hard"]', "1.5")
    expect(desk.locator(".headline")).to_contain_text("costs 3″")
    give(desk, "#give-half")
    expect(desk.locator("#sequence")).to_contain_text("may still act")
    desk.click('[data-do="hold"]')
    give(desk)

    compose(desk, "mage", "cast:hail")
    desk.fill('[name="distance"]', "12")
    type_dice(desk, {"aim/mage": 9, "scatter/mage": 6})
    give(desk)
    expect(red.locator("#question")).to_contain_text("It scatters 6″ beyond and to the right.")
    desk.check('[name="struck:scouts"]')
    type_dice(desk, {"attack/mage": 10})
    give(desk)
    expect(red.locator("#roster-scouts .strength")).to_contain_text("16")

    compose(desk, "scouts")
    desk.get_by_role("button", name="A ruling on this unit").click()
    desk.fill('#rule-figures [name="hits"]', "18")
    desk.fill('#rule-figures [name="reason"]', "Two were behind the wall")
    desk.click("#rule-figures button")
    expect(desk.locator("#log")).to_contain_text("Hits: 16 → 18.")
