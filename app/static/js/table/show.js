// Which of the tables that the projector was sent are on stage: one, each in turn, or all; and each result for a while.

import { all, one, onUpdate } from "../dom.js";
import { animate } from "./effects.js";
import { Field } from "./field.js";

const CYCLE_MS = 15000;
const RESULT_MS = 9000;

/** For each result, when it leaves the stage. Those that were old news when the page opened have left already. */
const leaves = new Map(all('[data-billing="result"]').map((act) => [act.dataset.act, 0]));
let staged = [];
let stagedAt = 0;

// A push must not take a table off the stage, even for one frame.
htmx.config.morphIgnore.push("data-staged");

function cast(now) {
  const acts = all("[data-act]").map(({ dataset }) => dataset);
  const { mode } = one("#acts").dataset;
  const on = acts.filter((each) => each.billing === "on").map((each) => each.act);
  for (const id of on) leaves.delete(id);
  const results = acts.map((each) => each.act).filter((id) => !on.includes(id) && (leaves.get(id) ?? Infinity) > now);
  if (mode === "all") return acts.map((each) => each.act).filter((id) => on.includes(id) || results.includes(id));
  // A table that is being followed is not left for another's result.
  const result = results.find((id) => staged.includes(id)) ?? (mode === "follow" && on.length ? null : results[0]);
  if (result) return [result];
  const place = on.indexOf(staged[0]);
  return on.length ? [on[place >= 0 && now - stagedAt < CYCLE_MS ? place : (place + 1) % on.length]] : [];
}

function stage() {
  const now = performance.now();
  const next = cast(now);
  if (next.join() !== staged.join()) stagedAt = now;
  staged = next;
  for (const act of all("[data-act]")) {
    const { act: id, billing } = act.dataset;
    act.toggleAttribute("data-staged", staged.includes(id));
    if (staged.includes(id) && billing === "result" && !leaves.has(id)) leaves.set(id, now + RESULT_MS);
  }
  const show = one("#show");
  show.dataset.count = staged.length;
  const columns = Math.ceil(Math.sqrt(staged.length)) || 1;
  show.style.setProperty("--columns", columns);
  show.style.setProperty("--rows", Math.ceil(staged.length / columns) || 1);
}

onUpdate(() => {
  stage();
  for (const field of all(".act .field")) animate(new Field(field));
});
setInterval(stage, 250);

// The clock of a table that is off stage must not sound the horn.
addEventListener(
  "voevoda:clock",
  (event) => {
    const running = (selector) => one(`${selector} .clock.low`);
    if (running(".act:not([data-staged])") && !running("[data-staged]")) event.stopPropagation();
  },
  { capture: true },
);
