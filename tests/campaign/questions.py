"""A served campaign in which every kind of question is being asked at once."""

from tests.campaign.kit import at, force, scenario, town, village


def every_question(hall):
    forces = [
        force("host", "red", at(0, 0)),
        force("foe", "blue", at(1, 0)),
        force("one", "red", at(4, 0)),
        force("two", "blue", at(5, 0)),
        force("three", "green", at(6, 0)),
        force("scouts", "red", at(10, 0), riders=5),
        force("prey", "blue", at(11, 0)),
        force("raiders", "red", at(14, 0), riders=5),
        force("victims", "blue", at(15, 0), spears=10, bows=10),
        force("siege", "red", at(0), trains=2, spears=60, riders=4),
        force("garrison", "blue", at(1)),
        force("late", "red", at(4)),
        force("looters", "red", at(8)),
        force("weak", "red", at(0, 8)),
        force("strong", "blue", at(1, 8), spears=20),
        force("riders", "red", at(4, 8), riders=3),
        force("beaten", "blue", at(5, 8), spears=10, bows=10),
    ]
    places = [
        town("keep", "blue", at(1)),
        village("hamlet", "blue", at(5)),
        village("farm", None, at(9)),
        town("home", "red", at(13, 7), trains=1),
    ]
    game = hall.game(scenario(forces, settlements=places, host="red"))
    game.do("start_round")
    game.do("end_phase")
    marches = {"host": at(1, 0), "one": at(5, 0), "three": at(5, 0), "siege": at(1), "late": at(5), "looters": at(9)}
    for id, hex in {**marches, "weak": at(1, 8), "riders": at(5, 8)}.items():
        game.do("order", force=id, to=hex)
    for id in ("scouts", "raiders"):
        game.do("order", force=id, patrols=True)
    game.do("end_phase")
    game.do("answer", prompt="militia/keep", choice="decline")
    game.do("answer", prompt="raid/raiders", choice="victims", dice={"raid/raiders": 1})
    game.do("answer", prompt="meeting/weak/strong", choice="fight")
    game.do("answer", prompt="meeting/riders/beaten", choice="fight")
    battle = "1-field-beaten-riders"
    game.do("answer", prompt=f"roles/{battle}", choice="attack")
    game.do("record_result", battle=battle, winner="attacker", destroyed={"beaten/spears": 4}, fled={"beaten/bows": 4})
    return game
