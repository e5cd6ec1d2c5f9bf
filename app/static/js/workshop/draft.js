// The scenario being edited: its undo, its autosave, and the server's review of what was last saved. It knows no ruleset.

import { address } from "../dom.js";
import { withValue } from "./paths.js";

const SAVE_AFTER_MS = 300;
const RETRY_MS = 2000;
const MOST_STEPS = 500;

/** Fires `change` when the scenario changes, `status` when saving moves on, and `review` after each save. */
export class Draft extends EventTarget {
  /** `saved`, `saving`, `unsaved` (`trouble` may say why) or `conflict`. */
  status = "saved";
  trouble = null;
  #past = [];
  #future = [];
  #gesture = null;
  #saved;
  #unanswered = null;
  #revision;
  #timer;
  #queue = Promise.resolve();

  constructor(path, { scenario, revision, review }) {
    super();
    Object.assign(this, { path, scenario, review });
    this.#saved = scenario;
    this.#revision = revision;
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  /** Changes in a row with the same `gesture`, such as a stroke or a typed word, are one step of undo. */
  change(scenario, gesture = null) {
    if (scenario === this.scenario) return;
    if (!gesture || gesture !== this.#gesture) this.#past = [...this.#past.slice(1 - MOST_STEPS), this.scenario];
    this.#future = [];
    this.#become(scenario, gesture);
  }

  set(steps, value, gesture) {
    this.change(withValue(this.scenario, steps, value), gesture);
  }

  /** Take back what a gesture has done so far. */
  abandon(gesture) {
    if (gesture && gesture === this.#gesture) this.#become(this.#past.pop());
  }

  undo() {
    if (!this.canUndo) return;
    this.#future.push(this.scenario);
    this.#become(this.#past.pop());
  }

  redo() {
    if (!this.canRedo) return;
    this.#past.push(this.scenario);
    this.#become(this.#future.pop());
  }

  /** Resolves to whether the server now has everything. */
  async save() {
    clearTimeout(this.#timer);
    await (this.#queue = this.#queue.then(() => this.#send()));
    return this.status === "saved";
  }

  #become(scenario, gesture = null) {
    this.scenario = scenario;
    this.#gesture = gesture;
    if (this.status === "saved") this.#report("saving");
    this.#saveIn(SAVE_AFTER_MS);
    this.dispatchEvent(new Event("change"));
  }

  #saveIn(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), delay);
  }

  async #send() {
    while (this.#unanswered || this.scenario !== this.#saved) {
      // The server may have a save whose answer was lost, so that one goes again before any other.
      const scenario = this.#unanswered ?? this.scenario;
      const body = JSON.stringify({ scenario, revision: this.#revision + 1 });
      const response = await fetch(address(`${this.path}/draft`), { method: "PUT", body }).catch(() => null);
      const answer = await response?.json().catch(() => null);
      this.#unanswered = answer ? null : scenario;
      if (response?.status === 409) return this.#report("conflict");
      if (!answer || response.status >= 500) this.#saveIn(RETRY_MS);
      if (!answer || !response.ok) return this.#report("unsaved", answer?.message);
      this.#revision++;
      this.#saved = scenario;
      this.review = answer;
      this.dispatchEvent(new Event("review"));
    }
    this.#report("saved");
  }

  #report(status, trouble = null) {
    Object.assign(this, { status, trouble });
    this.dispatchEvent(new Event("status"));
  }
}
