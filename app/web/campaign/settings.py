"""What people call each of the campaign's settings, by chapter of the rules."""

from typing import NamedTuple

from app.kernel.text import Text, _


class Setting(NamedTuple):
    name: str
    rule: str
    label: Text


CHAPTERS: tuple[tuple[Text, tuple[Setting, ...]], ...] = (
    (
        _("Movement"),
        (
            Setting("morale", "C6", _("Full morale")),
            Setting("forced_march_infantry", "C6", _("Forced march: infantry’s bonus")),
            Setting("forced_march_cavalry", "C6", _("Forced march: cavalry’s bonus")),
            Setting("forced_march_morale", "C6", _("Forced march: morale lost")),
            Setting("rest_morale", "C6", _("Rest: morale regained")),
            Setting("plain_percent", "C7", _("Speed on a plain, %")),
            Setting("forest_percent", "C7", _("Speed in forest, %")),
            Setting("mountain_percent", "C8", _("Speed in mountains, %")),
            Setting("pass_percent", "C8", _("Speed on a pass, %")),
            Setting("pass_cavalry_speed", "C8", _("Cavalry’s speed on a pass")),
            Setting("scout_speed", "C10", _("Speed that makes infantry scouts")),
        ),
    ),
    (
        _("Taxes and supply"),
        (
            Setting("forage_plain", "C12", _("Forage on a plain")),
            Setting("forage_forest", "C12", _("Forage in forest")),
            Setting("forage_mountains", "C12", _("Forage in mountains")),
            Setting("town_supply", "C13", _("A town’s supply")),
            Setting("village_supply", "C13", _("A village’s supply")),
            Setting("train_cost", "C14", _("A train’s cost")),
            Setting("train_load", "C14", _("A train’s load")),
            Setting("train_speed", "C14", _("A train’s speed")),
            Setting("shortage_loss", "C16", _("Loss from shortage")),
            Setting("tax_turns", "C17", _("Turns between taxes")),
            Setting("town_tax", "C17", _("A town’s tax")),
            Setting("village_tax", "C17", _("A village’s tax")),
            Setting("town_plunder", "C18", _("A town’s plunder")),
            Setting("village_plunder", "C18", _("A village’s plunder")),
        ),
    ),
    (
        _("Patrols"),
        (
            Setting("patrol_points", "C19", _("Least points of a patrol")),
            Setting("patrol_fight_distance", "C20", _("Patrols fight within, hexes")),
            Setting("sighting_turns", "C21", _("A report is kept for, turns")),
            Setting("raid_results", "C21", _("A raid, by the die")),
        ),
    ),
    (
        _("Battles"),
        (
            Setting("features", "C22", _("How many terrain features")),
            Setting("forest_woods", "C22", _("More woods in forest")),
            Setting("mountain_hills", "C22", _("More hills in mountains")),
            Setting("plain_houses", "C22", _("Houses on a plain")),
            Setting("barricaded_houses", "C22", _("Houses within a barricade")),
            Setting("houses_to_a_square", "C22", _("Houses to a square")),
            Setting("village_feature_roll", "C22", _("Roll for a village’s feature")),
            Setting("hasty_barricade_inches", "C25", _("Hasty barricade, inches each")),
            Setting("camp_barricade_inches", "C25", _("A camp’s barricade, inches each")),
            Setting("camp_wall_inches", "C25", _("A camp’s wall, inches each")),
            Setting("camp_turns", "C26", _("Table turns to storm a camp")),
            Setting("unattacked_turns", "C26", _("Table turns to attack")),
            Setting("capture_turns", "C26", _("Table turns to capture")),
            Setting("character_turns", "C28", _("A character is back in, turns")),
            Setting("no_general_spirit", "C32", _("Spirit lost with no general")),
            Setting("reserve_turns", "C24", _("Table turns when reserves arrive")),
            Setting("destroyed_fates", "C28", _("Fate of the destroyed")),
            Setting("fled_fates", "C28", _("Fate of those who fled")),
        ),
    ),
    (
        _("Sieges"),
        (
            Setting("town_militia", "C34", _("A town’s militia")),
            Setting("village_militia", "C34", _("A village’s militia")),
            Setting("town_stores", "C36", _("A town’s stores hold")),
            Setting("village_stores", "C36", _("A village’s stores hold")),
            Setting("town_scraps", "C37", _("A town’s last scraps")),
            Setting("village_scraps", "C37", _("A village’s last scraps")),
            Setting("hunger_loss", "C38", _("Loss from hunger")),
            Setting("mutiny_roll", "C39", _("Roll for a mutiny")),
            Setting("mutiny_loss", "C39", _("Loss in the mutiny")),
            Setting("besieger_hands", "C41", _("Besiegers to an engine")),
            Setting("besieged_hands", "C41", _("Besieged to an engine")),
            Setting("tower_hands", "C41", _("Infantry to a siege tower")),
            Setting("barrier_sections", "C41", _("Barrier sections for an engine")),
            Setting("train_engines", "C41", _("Engines from a train")),
            Setting("rebuild_turns", "C42", _("Turns to rebuild walls")),
        ),
    ),
)

LABELS = {"host": _("Host"), **{each.name: each.label for _title, settings in CHAPTERS for each in settings}}
