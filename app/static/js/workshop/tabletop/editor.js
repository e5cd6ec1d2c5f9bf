// The editor of the tabletop game. Cards and house tables are edited as in a running game, but into the draft.

import { offerTables } from "../../tabletop/tables.js";
import { Panel, TablePanel } from "../panels.js";
import { withValue } from "../paths.js";
import { palette } from "../words.js";
import { openWorkshop } from "../workshop.js";
import { ArmiesPanel } from "./armies.js";
import { keepDrawn } from "./drawn.js";
import { FieldPanel } from "./field.js";

class ScenarioPanel extends Panel {
  constructor(workshop) {
    super(workshop, "scenario", ["name", "about", "settings"]);
  }
}

class TablesPanel extends Panel {
  constructor(workshop) {
    super(workshop, "tables");
    keepDrawn(this, "tables");
    offerTables((table, rows) => {
      this.draft.set(["tables", table], rows ?? undefined);
      return true;
    });
  }

  reveal([, table]) {
    this.node.querySelector(`[data-table="${table}"] [data-dialog]`)?.click();
  }
}

class PlacesPanel extends TablePanel {
  constructor(workshop) {
    super(workshop, "places");
  }

  add() {
    if (this.items.length < palette.most.places) this.append({ ...this.fresh("place"), kind: "village", recruits: 10 });
  }

  forget(scenario, id) {
    return { ...scenario, teams: scenario.teams.map((team) => (team.home === id ? withValue(team, ["home"], undefined) : team)) };
  }
}

openWorkshop({
  panels: [ScenarioPanel, ArmiesPanel, PlacesPanel, FieldPanel, TablesPanel],
  maps: () => [],
  debris: () => null,
});
