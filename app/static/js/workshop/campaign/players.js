// The players, and who is allied with whom.

import { one } from "../../dom.js";
import { colourOf, freeColour } from "../lookups.js";
import { TablePanel } from "../panels.js";
import { withValue } from "../paths.js";
import { RelationsPanel } from "../relations.js";
import { withoutType } from "./army-lists.js";

export class PlayersPanel extends TablePanel {
  constructor(workshop) {
    super(workshop, "teams");
  }

  renderRow(row, team) {
    one("[name=colour]", row).dataset.default = colourOf(this.scenario, team.id);
  }

  add() {
    this.append({ ...this.fresh("team"), colour: freeColour(this.scenario) });
  }

  /** The one fault of a player as a whole is an empty army list, which is mended there. */
  reveal(steps) {
    if (steps.length !== 2) return super.reveal(steps);
    this.workshop.open(this.workshop.panelOf("unit_types"));
    this.workshop.panel.reveal(["unit_types", "none"]);
  }

  /** A type that was this player's alone goes too: with no player left, it would be in every list. */
  forget(scenario, id) {
    const { settlements = [], alliances = [], forces = [], unit_types, settings } = scenario;
    const own = unit_types.filter(({ teams }) => teams?.length && teams.every((team) => team === id));
    const without = (type) => (type.teams ? { ...type, teams: type.teams.filter((team) => team !== id) } : type);
    return own.reduce((left, type) => withoutType(left, type.id), {
      ...(settings?.host === id ? withValue(scenario, ["settings", "host"], undefined) : scenario),
      settlements: settlements.map((each) => (each.owner === id ? withValue(each, ["owner"], undefined) : each)),
      alliances: alliances.filter((pair) => !pair.includes(id)),
      forces: forces.filter(({ team }) => team !== id),
      unit_types: unit_types.filter((type) => !own.includes(type)).map(without),
    });
  }
}

export class AlliancesPanel extends RelationsPanel {
  constructor(workshop) {
    super(workshop, ["alliances"]);
  }
}
