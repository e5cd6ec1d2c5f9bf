"""A served campaign with a battle on the table, and a third player who has no part in it."""

from tests.campaign.kit import at, force, scenario, town

BATTLE = "1-field-foe-host"


def battle_on_the_table(hall):
    forces = [
        force("host", "red", at(2), trains=1, spears=8, riders=3),
        force("foe", "blue", at(3), spears=20, bows=10),
        force("stranger", "green", at(12, 8), bows=37),
    ]
    game = hall.game(
        scenario(forces, settlements=[town("home", "red", at(0, 8), stores=90), town("far", "green", at(12, 8))])
    )
    game.do("start_round")
    game.do("end_phase")
    game.do("order", force="host", to=at(3))
    game.do("end_phase")
    while prompts := game.state()["prompts"]:
        choice = "attack" if prompts[0]["kind"] == "roles" else "fight"
        game.do("answer", prompt=prompts[0]["id"], choice=choice)
    return game


def battle_fought(hall):
    game = battle_on_the_table(hall)
    dice = {f"destroyed/foe/spears/{BATTLE}": [1, 3], f"destroyed_pursued/foe/spears/{BATTLE}": [1, 2, 4]}
    game.do("record_result", battle=BATTLE, winner="attacker", destroyed={"foe/spears": 5}, dice=dice)
    game.do("end_phase")
    game.do("end_phase")
    while game.state()["prompts"]:
        game.do("take_proposals")
    return game


def battle_on_the_wall(hall):
    game = battle_on_the_table(hall)
    game.do("show_battle", battle=BATTLE)
    return game
