// Wars and alliances, as a table of every team against every other.

import { all, element, one } from "../dom.js";
import { Panel } from "./panels.js";
import { nameOf, say } from "./words.js";
import { colourOf } from "./lookups.js";

const ARROWS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

const isPair = (pair, [first, second]) => pair.includes(first.id) && pair.includes(second.id);

export class RelationsPanel extends Panel {
  #table = one("table.relations");
  #builtFor = null;

  /** A click turns a pair to the next of these lists, and from the last to neutral. */
  constructor(workshop, fields = ["wars", "alliances"]) {
    super(workshop, "relations", fields);
    this.#table.addEventListener("keydown", (event) => this.#step(event));
  }

  get count() {
    return this.fields.flatMap((field) => this.scenario[field] ?? []).length;
  }

  render() {
    const { teams } = this.scenario;
    const heads = JSON.stringify(teams.map((team) => [nameOf(team), colourOf(this.scenario, team.id)]));
    if (heads !== this.#builtFor) this.#build(teams);
    this.#builtFor = heads;
    for (const button of all("button", this.#table)) {
      const pair = this.#pairOf(button);
      button.dataset.relation = this.#relation(pair);
      button.title = button.ariaLabel = say(button.dataset.relation, { teams: pair.map(nameOf).join(" – ") });
    }
  }

  turn(_index, button) {
    const pair = this.#pairOf(button);
    const next = this.fields[this.fields.indexOf(this.#relation(pair)) + 1];
    const listed = (field) => [...(this.scenario[field] ?? []).filter((each) => !isPair(each, pair)), ...(field === next ? [pair.map(({ id }) => id)] : [])];
    this.draft.change({ ...this.scenario, ...Object.fromEntries(this.fields.map((field) => [field, listed(field)])) });
  }

  reveal([field, index]) {
    const pair = this.scenario[field]?.[index] ?? [];
    all("button", this.#table).find((button) => isPair(pair, this.#pairOf(button)))?.focus();
  }

  #relation(pair) {
    return this.fields.find((field) => this.scenario[field]?.some((each) => isPair(each, pair))) ?? "neutral";
  }

  #pairOf(button) {
    return button.value.split(" ").map((index) => this.scenario.teams[index]);
  }

  #build(teams) {
    const head = (team, scope) => {
      const dot = element("i", { className: "dot", style: `--team:${colourOf(this.scenario, team.id)}` });
      return element("th", { scope }, element("span", {}, dot, nameOf(team)));
    };
    const cell = (row, column) => {
      // One stop for the Tab key: the arrows do the rest.
      const button = element("button", { type: "button", className: "relation", value: `${row} ${column}`, tabIndex: row === 0 && column === 1 ? 0 : -1 });
      button.dataset.do = "turn";
      return element("td", {}, row === column ? "" : button);
    };
    this.#table.replaceChildren(
      element("tr", {}, element("td"), ...teams.map((team) => head(team, "col"))),
      ...teams.map((team, row) => element("tr", {}, head(team, "row"), ...teams.map((_, column) => cell(row, column)))),
    );
  }

  #step(event) {
    const arrow = ARROWS[event.key];
    if (!arrow) return;
    event.preventDefault();
    const from = event.target.value.split(" ").map(Number);
    const ahead = (steps) => one(`[value="${from.map((place, axis) => place + steps * arrow[axis]).join(" ")}"]`, this.#table);
    (ahead(1) ?? ahead(2))?.focus();
  }
}
