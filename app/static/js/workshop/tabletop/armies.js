// The teams, and under them their armies.

import { openDialog } from "../../dialog.js";
import { address, one } from "../../dom.js";
import { offerBuilder } from "../../tabletop/builder.js";
import { TablePanel } from "../panels.js";
import { withValue } from "../paths.js";
import { nameOf, palette } from "../words.js";
import { keepDrawn } from "./drawn.js";

export class ArmiesPanel extends TablePanel {
  constructor(workshop) {
    super(workshop, "teams");
    keepDrawn(this, "armies");
    offerBuilder({
      put: (team, card) =>
        this.#change(team, (cards) => (cards.some(({ id }) => id === card.id) ? cards.map((each) => (each.id === card.id ? card : each)) : [...cards, card])),
      remove: (team, unit) => this.#change(team, (cards) => cards.filter(({ id }) => id !== unit)),
    });
  }

  /** It is saved at once, since the next card's id and the army's cost come from what the server has. */
  async #change(team, changed) {
    const index = this.items.findIndex(({ id }) => id === team);
    this.draft.set(["teams", index, "units"], changed(this.items[index].units ?? []));
    await this.draft.save();
    return true;
  }

  render() {
    one("[data-do=add]", this.node).disabled = this.items.length >= palette.most.teams;
    super.render();
  }

  renderRow(row, _team, index) {
    one("[name=colour]", row).dataset.default = palette.colours[index];
    one("[data-do=remove]", row).disabled = this.items.length <= 2;
  }

  add() {
    const used = this.items.map(({ colour }, index) => colour ?? palette.colours[index]);
    this.append({ ...this.fresh("team"), colour: palette.colours.find((each) => !used.includes(each)) });
  }

  forget(scenario, id) {
    return { ...scenario, places: (scenario.places ?? []).map((place) => (place.holder === id ? withValue(place, ["holder"], undefined) : place)) };
  }

  placeOf(steps) {
    const card = this.#cardAt(steps);
    return card ? `${this.label(this.items[steps[1]])}: ${nameOf(card)}` : super.placeOf(steps);
  }

  reveal(steps) {
    const card = this.#cardAt(steps);
    if (!card) return super.reveal(steps);
    openDialog(address(`${this.draft.path}/tabletop/dialogs/card`, Object.entries({ team: this.items[steps[1]].id, unit: card.id })));
  }

  #cardAt([, team, field, index]) {
    return field === "units" && this.items[team]?.units?.[index];
  }
}
