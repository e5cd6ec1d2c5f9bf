// The editor of a campaign: its panels, in the order in which an organiser needs them.

import { ScanPanel } from "../scan.js";
import { openWorkshop } from "../workshop.js";
import { ArmyListsPanel } from "./army-lists.js";
import { describe, draw } from "./drawing.js";
import { MapPanel } from "./map.js";
import { ForcesPanel, SettlementsPanel } from "./pieces.js";
import { AlliancesPanel, PlayersPanel } from "./players.js";
import { RiversPanel } from "./rivers.js";
import { RoadsPanel } from "./roads.js";
import { SettingsPanel } from "./settings.js";

/** What no field or tool can mend, such as a bridge with no river under it. */
const DEBRIS = /^(bridges|alliances|scans)\.\d+$|^settings\.host$|^forces\.\d+\.figures\./;

openWorkshop({
  panels: [SettingsPanel, MapPanel, ScanPanel, RoadsPanel, RiversPanel, PlayersPanel, AlliancesPanel, SettlementsPanel, ArmyListsPanel, ForcesPanel],
  maps: (scenario) => scenario.maps,
  draw,
  describe,
  debris(steps) {
    const whole = steps[0] === "scans" ? steps.slice(0, 2) : steps;
    return DEBRIS.test(whole.join(".")) ? whole : null;
  },
});
