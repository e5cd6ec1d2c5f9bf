// What a ruleset's panels are made from. A click on `data-do="x"` calls the panel's method `x` with its row's index.

import { all, one } from "../dom.js";
import { toast } from "../toast.js";
import { controlFor, fillFields, repeat } from "./forms.js";
import { freeId } from "./paths.js";
import { nameOf, say } from "./words.js";

/** A shorter list is quicker to read than to search. */
const SEARCHED_FROM = 15;

/** In any case, and with or without accents. */
const folded = (text) => text.toLowerCase().normalize("NFD").replace(/\p{M}/gu, "").replaceAll("ł", "l").trim();

export class Panel {
  /** `fields` are those of the scenario that it edits: their faults lead here. */
  constructor(workshop, name, fields = [name]) {
    Object.assign(this, { workshop, name, fields, draft: workshop.draft, node: one(`[data-panel="${name}"]`) });
    this.title = one("h2", this.node).textContent;
    this.node.addEventListener("click", ({ target }) => {
      const button = target.closest("[data-do]");
      if (button) this[button.dataset.do](Number(button.closest("[data-index]")?.dataset.index ?? this.chosen), button);
    });
  }

  get scenario() {
    return this.draft.scenario;
  }

  /** What a click on the map does now. */
  get hint() {
    return this.node.dataset.hint;
  }

  /** The figure beside its tab. */
  get count() {
    return null;
  }

  render() {
    fillFields(this.node, this.scenario);
  }

  /** One of its fields was typed in. */
  edit(steps, value, gesture) {
    this.draft.set(steps, value, gesture);
  }

  /** Where a fault is, in words. */
  placeOf(_steps) {
    return this.title;
  }

  reveal(steps) {
    const control = controlFor(this.node, steps) ?? one("[data-do=add]", this.node);
    control?.closest("details")?.setAttribute("open", "");
    control?.focus();
  }

  /** A press on the map. To take the drag that may follow, return its handler; otherwise the drag moves the map. */
  press(_at) {}

  /** Draw over the map. */
  mark(_pen) {}

  /** Escape, or another panel: give up what was half done. */
  cancel() {}
}

export class ScenarioPanel extends Panel {
  constructor(workshop) {
    super(workshop, "scenario", ["name", "about", "settings"]);
  }
}

/** A panel for one of the scenario's lists. */
class ListPanel extends Panel {
  get items() {
    return this.scenario[this.name] ?? [];
  }

  get count() {
    return this.items.length;
  }

  label(item) {
    return nameOf(item);
  }

  placeOf([, index]) {
    return this.items[index] ? `${this.title}: ${this.label(this.items[index])}` : this.title;
  }

  /** An id and a name that no item has. */
  fresh(stem) {
    const { id, number } = freeId(this.items, stem);
    return { id, name: say(this.name, { number }) };
  }

  append(item) {
    const index = this.items.length;
    this.chosen = index;
    this.draft.set([this.name], [...this.items, item]);
    this.reveal([this.name, String(index), "name"]);
    document.activeElement.select?.();
  }

  remove(index) {
    const name = this.label(this.items[index]);
    this.draft.change(this.withItems(this.items.toSpliced(index, 1)));
    toast(say("removed", { name }));
  }

  /** The scenario with this list in place of its own, less all that belonged to the items that are gone. */
  withItems(items) {
    const gone = this.items.filter(({ id }) => !items.some((item) => item.id === id));
    return gone.reduce((scenario, { id }) => this.forget(scenario, id), { ...this.scenario, [this.name]: items });
  }

  forget(scenario, _id) {
    return scenario;
  }
}

/** Every item is a row of fields, in `data-rows`. */
export class TablePanel extends ListPanel {
  render() {
    repeat(one("[data-rows]", this.node), this.items.length).forEach((row, index) => {
      Object.assign(row.dataset, { index, path: `${this.name}.${index}` });
      this.renderRow(row, this.items[index], index);
    });
    super.render();
  }

  renderRow(_row, _item, _index) {}

  earlier(index) {
    this.#swap(index, index - 1, "earlier");
  }

  later(index) {
    this.#swap(index, index + 1, "later");
  }

  #swap(from, to, action) {
    const { items } = this;
    if (!items[to]) return;
    this.draft.set([this.name], items.with(from, items[to]).with(to, items[from]));
    // After the click has ended, since a button that the mouse pressed gives its focus back.
    setTimeout(() => one(`[data-index="${to}"] [data-do=${action}]`, this.node)?.focus());
  }
}

/** One item at a time is chosen in `data-chooser`, and edited in `data-form`. */
export class ChooserPanel extends ListPanel {
  #chosen = 0;
  #finder = one("[data-finder]", this.node);

  constructor(...panel) {
    super(...panel);
    this.#finder.addEventListener("input", () => this.#chooseFound());
  }

  get chosen() {
    return Math.min(this.#chosen, this.items.length - 1);
  }

  set chosen(index) {
    this.#chosen = index;
  }

  get item() {
    return this.items[this.chosen];
  }

  /** An item's `colour` and `note` in the list. */
  entry(_item) {
    return {};
  }

  /** The hex to bring into view when an item is chosen from the list. */
  hexOf(_item) {}

  render() {
    this.#finder.hidden = this.items.length < SEARCHED_FROM;
    repeat(one("[data-chooser]", this.node), this.items.length).forEach((row, index) => {
      const { colour, note = "" } = this.entry(this.items[index]);
      const [dot, label, small] = all("button > *", row);
      row.dataset.index = index;
      row.hidden = index !== this.chosen && !this.#isFound(this.items[index]);
      row.firstElementChild.ariaPressed = index === this.chosen;
      Object.assign(dot, { hidden: !colour }).style.setProperty("--team", colour);
      label.textContent = this.label(this.items[index]);
      small.textContent = note;
    });
    const form = one("[data-form]", this.node);
    form.dataset.path = `${this.name}.${this.chosen}`;
    form.hidden = one("[data-do=remove]", this.node).disabled = !this.item;
    super.render();
  }

  #isFound(item) {
    return this.#finder.hidden || folded(this.label(item)).includes(folded(this.#finder.value));
  }

  #chooseFound() {
    const index = this.#isFound(this.item) ? this.chosen : this.items.findIndex((item) => this.#isFound(item));
    this.choose(index < 0 ? this.chosen : index);
  }

  choose(index) {
    this.select(index);
    const hex = this.item && this.hexOf(this.item);
    if (hex) this.workshop.lookAt(hex);
  }

  select(index) {
    // A field that keeps the focus is not filled again, and would go on showing the item before.
    if (document.activeElement.closest("[data-form]")) document.activeElement.blur();
    this.chosen = index;
    this.cancel();
    this.workshop.render();
    one("[data-chooser] [aria-pressed=true]", this.node)?.scrollIntoView({ block: "nearest" });
  }

  reveal(steps) {
    if (steps[1]) this.choose(Number(steps[1]));
    super.reveal(steps);
  }

  setField(field, value, gesture) {
    this.draft.set([this.name, this.chosen, field], value, gesture);
  }
}
