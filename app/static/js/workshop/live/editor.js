// The editor of the live game: its panels, in the order in which an organiser needs them.

import { ScenarioPanel } from "../panels.js";
import { RelationsPanel } from "../relations.js";
import { ScanPanel } from "../scan.js";
import { openWorkshop } from "../workshop.js";
import { ArmiesPanel } from "./armies.js";
import { BoardsPanel } from "./boards.js";
import { describe, draw } from "./drawing.js";
import { GatesPanel } from "./gates.js";
import { MapsPanel } from "./maps.js";
import { ProvincesPanel } from "./provinces.js";
import { TeamsPanel } from "./teams.js";
import { UnitTypesPanel } from "./unit-types.js";

/** What only a file from elsewhere can hold, such as a war with a team that is not there. */
const DEBRIS = /^(wars|alliances|scans)\.\d+$|^provinces\.\d+\.hexes\.\d+$|^armies\.\d+\.speed$/;

openWorkshop({
  panels: [ScenarioPanel, MapsPanel, ScanPanel, TeamsPanel, RelationsPanel, ProvincesPanel, GatesPanel, UnitTypesPanel, ArmiesPanel, BoardsPanel],
  maps: (scenario) => scenario.maps,
  draw,
  describe,
  debris(steps) {
    const whole = steps[0] === "scans" ? steps.slice(0, 2) : steps;
    return DEBRIS.test(whole.join(".")) ? whole : null;
  },
});
