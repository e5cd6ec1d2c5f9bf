// The campaign's name and settings. A setting that is a list, such as a result for each face of a die, is saved whole.

import { fillFields } from "../forms.js";
import { ScenarioPanel } from "../panels.js";
import { withValue } from "../paths.js";
import { palette } from "../words.js";

/** An option holds a word, a number, or null for a figure that is lost for good. */
const meaning = (option) => (/^(\d+|null)$/.test(option) ? JSON.parse(option) : option);

export class SettingsPanel extends ScenarioPanel {
  get #settings() {
    return { ...palette.lists, ...this.scenario.settings };
  }

  render() {
    fillFields(this.node, { ...this.scenario, settings: this.#settings });
  }

  edit(steps, value, gesture) {
    const [, name, place] = steps;
    if (!place) return super.edit(steps, value, gesture);
    this.draft.set(["settings", name], withValue(this.#settings[name], [place], meaning(value)));
  }
}
