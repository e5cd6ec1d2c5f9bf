"""The tabletop game outside a battle, through its pages. Each helper starts from `/`, the desk's or a player's."""

from playwright.sync_api import expect


def press(button):
    """A page that has only just turned into the camp shows its buttons before its script has come."""
    button.wait_for()
    button.page.wait_for_load_state()
    button.click()


def fill_card(page, **fields):
    """In the open builder. The fields are a card's."""
    form = page.locator(".builder")
    for name, value in fields.items():
        if name in ("armour", "spell_lists"):
            for id in value:
                form.locator(f'[name="{name}[]"][value="{id}"]').check()
        elif name in ("skills", "traps"):
            for id, figure in value.items():
                form.locator(f'[name="{name}:{id}"]').fill(str(figure))
        elif name in ("weapon", "mount", "engine", "leader", "formation"):
            form.locator(f'[name="{name}"]').select_option(value)
        else:
            form.locator(f'[name="{name}"]').fill(str(value))


def save(page):
    page.locator("#dialog form button.primary").click()
    expect(page.locator("#dialog")).to_be_hidden()


def build_unit(page, name, team=None, kind="unit", **fields):
    """Returns its id. `team` is needed on the desk."""
    army = page.locator(f'.host[data-team="{team}"]' if team else ".host:has([data-add])")
    press(army.locator(f'[data-add="{kind}"]'))
    fill_card(page, name=name, **fields)
    save(page)
    card = army.locator(".unit-card").filter(has=page.get_by_role("heading", name=name, exact=True))
    return card.get_attribute("data-unit")


def edit_unit(page, id):
    press(page.locator(f'.unit-card[data-unit="{id}"] [data-dialog*="/card?"]').first)


def remove_unit(page, id):
    edit_unit(page, id)
    page.locator("[data-strike-off]").click()
    expect(page.locator(f'.unit-card[data-unit="{id}"]')).to_have_count(0)


def set_limit(desk, points):
    press(desk.locator("#muster"))
    desk.locator('[name="settings:points_limit"]').fill("" if points is None else str(points))
    save(desk)


def open_battle(desk, miniatures=False, place=None):
    """Returns once the battle's own page is live."""
    press(desk.locator("#open-battle"))
    if place:
        desk.locator('#dialog [name="place"]').select_option(place)
    desk.locator("#with-miniatures" if miniatures else "#on-screen").click()
    desk.locator("body.is-live:not(.camp)").wait_for(state="attached")


def recruit(page, place, unit=None, men=None):
    """Fills the unit up, or with no unit raises levies. With no `men`, it takes as many as it can."""
    press(page.locator(f'[data-place="{place}"] [data-recruit]'))
    form = page.locator(f'.enlist[data-unit="{unit}"]' if unit else "#levies")
    if men:
        form.locator('[name="men"]').fill(str(men))
    left = page.locator("#recruits-left").inner_text()
    form.locator("> button").click()
    expect(page.locator("#recruits-left")).not_to_have_text(left)
    page.locator("#dialog > .close").click()
