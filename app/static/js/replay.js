// The replay's slider. The server draws each moment; this asks for one at a time, and always for the newest wish.

import "./page.js";
import "./keep-place.js";
import { ask } from "./commands.js";
import { address, all, base, on, one, oneAtATime, onUpdate } from "./dom.js";
import { openMap } from "./replay-map.js";

const KEYS = { ArrowLeft: -1, ArrowRight: 1, PageUp: -10, PageDown: 10, Home: -Infinity, End: Infinity };

const slider = one("#slider");
const subject = [...new URLSearchParams(location.search)].filter(([name]) => name === "battle");
let steps = JSON.parse(slider.dataset.steps);
let hex = null;
let journalEnd = null;

const get = (path, parameters = []) =>
  ask(address(`${base}/replay/${path}`, [...subject, ...parameters]), { headers: { Accept: "application/json" } });

const draw = oneAtATime(async () => {
  const seq = steps[slider.value];
  const frame = await get("frame", [["seq", seq], ...(hex ? [["hex", hex]] : [])]);
  if (!frame) return;
  await htmx.swap({ sourceElement: slider, target: one("#news"), swap: "none", text: frame.fragments });
  document.dispatchEvent(new Event("voevoda:frame"));
  // Browsers limit how often the address may change, so it is written only where the slider comes to rest.
  if (seq === steps[slider.value]) history.replaceState(null, "", address(location.pathname, [...subject, ["seq", seq]]));
});

/** The slider stays on its entry. If that has been undone, it goes to the one before. */
const extend = oneAtATime(async () => {
  const latest = await get("steps");
  if (!latest) return;
  // With no steps left the battle itself has been undone, and the page has that to say.
  if (!latest.length) return location.reload();
  const seq = steps[slider.value];
  steps = latest;
  slider.max = steps.length - 1;
  slider.value = Math.max(0, steps.findLastIndex((each) => each <= seq));
  label();
  if (steps[slider.value] !== seq) draw();
});

function label() {
  const place = slider.valueAsNumber;
  one("#place").value = `${place + 1} / ${steps.length}`;
  for (const button of all(".transport [data-step]")) button.disabled = place === (button.dataset.step < 0 ? 0 : steps.length - 1);
}

function slide() {
  label();
  draw();
}

function step(by) {
  slider.value = Math.max(0, Math.min(steps.length - 1, slider.valueAsNumber + by));
  slide();
}

slider.addEventListener("input", slide);
on("click", ".transport [data-step]", (button) => step(Number(button.dataset.step)));
document.addEventListener("keydown", (event) => {
  if (!(event.key in KEYS) || one("dialog[open]") || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  step(KEYS[event.key]);
});

onUpdate(() => {
  const end = one("#news data")?.value ?? null;
  if (end !== journalEnd) extend();
  journalEnd = end;
});
label();

if (one("#atlas")) {
  await openMap((tapped) => {
    hex = tapped === hex ? null : tapped;
    draw();
  });
}
