// What stands on the map at the start: towns, villages and forces.

import { one } from "../../dom.js";
import { toast } from "../../toast.js";
import { repeat } from "../forms.js";
import { colourOf } from "../lookups.js";
import { freeId } from "../paths.js";
import { PiecesPanel } from "../pieces.js";
import { nameOf, say } from "../words.js";

export class SettlementsPanel extends PiecesPanel {
  constructor(workshop) {
    super(workshop, "settlements");
  }

  entry(settlement) {
    return { ...super.entry(settlement), colour: colourOf(this.scenario, settlement.owner) };
  }

  add(_index, { value: kind }) {
    const { id, number } = freeId(this.items, "settlement");
    this.askForHex((hex) => this.append({ id, name: say(kind, { number }), kind, hex }));
  }
}

export class ForcesPanel extends PiecesPanel {
  constructor(workshop) {
    super(workshop, "forces");
  }

  entry(force) {
    return { ...super.entry(force), colour: colourOf(this.scenario, force.team) };
  }

  /** A field for each type in its player's list, and for any other that it holds. */
  render() {
    const { team, figures = {} } = this.item ?? {};
    const isListed = ({ rank, teams }) => rank !== "militia" && (!teams?.length || teams.includes(team));
    const types = this.scenario.unit_types.filter((type) => isListed(type) || type.id in figures);
    repeat(one("#figures"), types.length).forEach(({ children: [name, field] }, index) => {
      name.textContent = field.ariaLabel = nameOf(types[index]);
      field.name = `figures.${types[index].id}`;
    });
    one("#no-list").hidden = types.length > 0;
    one("#points").textContent = types.reduce((sum, { id, cost }) => sum + cost * (figures[id] ?? 0), 0);
    super.render();
  }

  edit(steps, value, gesture) {
    super.edit(steps, steps[2] === "figures" ? value || undefined : value, gesture);
  }

  /** In a settlement, a new force is its owner's. */
  add() {
    const { teams, settlements = [] } = this.scenario;
    if (!teams.length) return toast(say("players-first"));
    const next = teams.find(({ id }) => !this.items.some((force) => force.team === id))?.id ?? this.item.team;
    this.askForHex((hex) => {
      const team = settlements.find((each) => each.hex === hex)?.owner ?? next;
      this.append({ ...this.fresh("force"), team, hex, figures: {} });
    });
  }
}
