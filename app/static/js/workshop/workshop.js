// The editor's frame: its tabs, its map and its bar. A ruleset gives it panels, and says how a map is drawn.

import "../page.js";
import { ask } from "../commands.js";
import { address, element, on, one } from "../dom.js";
import { mapOf } from "../hexes.js";
import { HexCanvas } from "./canvas.js";
import { Draft } from "./draft.js";
import { renderFaults } from "./faults.js";
import { bindFields, repeat } from "./forms.js";
import { offerSaving } from "./saving.js";
import { offerSheets } from "./sheets.js";
import { inWords, nameOf } from "./words.js";

/**
 * `ruleset` has `panels` (classes, in the order of their tabs), `maps(scenario)` (each with an `id`, a `name` and
 * `rows`), `draw(pen, workshop)`, `describe(hex, scenario)` and `debris(steps)`: what to remove for a fault that no
 * field can mend.
 */
export async function openWorkshop(ruleset) {
  const path = `/home/workshop/${one("#editor").dataset.id}`;
  const opened = await ask(address(`${path}/draft`));
  if (opened) new Workshop(new Draft(path, opened), ruleset);
}

class Workshop {
  #mapId = null;

  constructor(draft, ruleset) {
    Object.assign(this, { draft, ruleset });
    this.canvas = new HexCanvas(one("#easel canvas"), {
      draw: (pen) => this.#draw(pen),
      press: (at) => this.panel.press(at),
      point: (label, hex) => (one("#pointed").textContent = hex ? [label, ...ruleset.describe(hex, draft.scenario)].join(" · ") : ""),
    });
    this.panels = ruleset.panels.map((Each) => new Each(this));
    bindFields(draft, (...edit) => this.panel.edit(...edit));
    offerSaving(draft);
    offerSheets(this);
    this.#listen();
    this.open(this.panels.find(({ name }) => `#${name}` === location.hash) ?? this.panels[0]);
    renderFaults(this);
  }

  get maps() {
    return this.ruleset.maps(this.draft.scenario);
  }

  get map() {
    return this.maps.find(({ id }) => id === this.#mapId) ?? this.maps[0];
  }

  panelOf(field) {
    return this.panels.find(({ fields }) => fields.includes(field)) ?? this.panels[0];
  }

  open(panel) {
    this.panel?.cancel();
    this.panel = panel;
    for (const { node } of this.panels) node.hidden = node !== panel.node;
    one("#easel").hidden = !panel.node.matches(".beside");
    history.replaceState(null, "", `#${panel.name}`);
    this.setPanning(false);
    this.render();
  }

  showMap(id) {
    if (id !== this.map.id && document.activeElement.closest(".panel [data-path]")) document.activeElement.blur();
    this.#mapId = id;
    this.render();
  }

  lookAt(hex) {
    this.showMap(mapOf(hex));
    this.canvas.lookAt(hex);
  }

  setPanning(panning) {
    one("#hand").ariaPressed = this.canvas.panning = panning;
  }

  render() {
    const { draft, panel, panels, map, maps } = this;
    one("#scenario-name").textContent = inWords(draft.scenario.name);
    one("#undo").disabled = !draft.canUndo;
    one("#redo").disabled = !draft.canRedo;
    const tab = () => element("button", { type: "button" }, element("span"), element("small"));
    repeat(one("#tabs"), panels.length, tab).forEach((button, index) => {
      button.dataset.tab = panels[index].name;
      button.ariaCurrent = panels[index] === panel;
      button.firstChild.textContent = panels[index].title;
      button.lastChild.textContent = panels[index].count || "";
    });
    repeat(one("#map-tabs"), maps.length, () => element("button", { type: "button" })).forEach((button, index) => {
      Object.assign(button, { textContent: nameOf(maps[index]), ariaPressed: maps[index] === map }).dataset.map = maps[index].id;
    });
    panel.render();
    if (one("#hint").textContent !== panel.hint) one("#hint").textContent = panel.hint;
    one("#hint").classList.toggle("asking", panel.hint !== panel.node.dataset.hint);
    if (map) this.canvas.show(map, draft.review.axes[map.id]);
  }

  #draw(pen) {
    this.ruleset.draw(pen, this);
    this.panel.mark(pen);
    const faulty = this.draft.review.faults.map(({ hex }) => hex).filter(Boolean);
    pen.outline([...new Set(faulty)], "#e0200c", 4);
  }

  #listen() {
    const { draft, canvas } = this;
    draft.addEventListener("change", () => this.render());
    draft.addEventListener("review", () => {
      renderFaults(this);
      this.render();
    });
    on("click", "[data-tab]", (button) => this.open(this.panels.find(({ name }) => name === button.dataset.tab)));
    on("click", "#map-tabs button", (button) => this.showMap(button.dataset.map));
    for (const step of ["undo", "redo"]) {
      on("click", `#${step}`, () => {
        this.panel.cancel();
        draft[step]();
      });
    }
    on("click", "[data-zoom]", (button) => canvas.zoom(Number(button.dataset.zoom)));
    on("click", "#fit", () => canvas.fit());
    on("click", "#hand", () => this.setPanning(!canvas.panning));
    on("click", ".panel :is(.tool, [data-do])", () => this.setPanning(false));
    on("change", "#naming", () => this.render());
    on("keydown", "body", (_body, { key }) => {
      if (key !== "Escape") return;
      this.panel.cancel();
      this.render();
    });
  }
}
