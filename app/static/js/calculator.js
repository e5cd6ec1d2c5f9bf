// The clash calculator: the server works out what the form says, again after each change to the form or the rosters.

import { send } from "./commands.js";
import { address, on, onUpdate, one } from "./dom.js";
import { toast } from "./toast.js";

const answer = one("#reckoning");
let asked = 0;
let shown = null;
let kept = false;

async function reckon() {
  const form = one(".sum");
  const question = ++asked;
  const response = await fetch(address(form.action, new FormData(form))).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (question !== asked || kept) return;
  if (!response?.ok) toast(response ? (await response.json()).message : document.body.dataset.unsent);
  // An unchanged answer is left alone, so that a push cannot take the button from under a thumb.
  if (html !== shown) answer.innerHTML = shown = html;
  answer.removeAttribute("aria-busy");
  const possible = JSON.parse(one("[data-possible]", answer)?.dataset.possible ?? "{}");
  for (const [name, is] of Object.entries(possible)) form.elements[name].closest("label").inert = !is;
}

function changed() {
  kept = false;
  answer.classList.remove("is-applied");
  answer.setAttribute("aria-busy", "true");
  reckon();
}

function swap(first, second) {
  [first.value, second.value] = [second.value, first.value];
}

on("change", ".sum", changed);

on("click", "#swap", () => {
  const { attacker, defender, attacker_ground, defender_ground } = one(".sum").elements;
  swap(attacker, defender);
  swap(attacker_ground, defender_ground);
  changed();
});

// The sum that was applied stays up, so that a second tap cannot wound the same two again.
on("click", "#apply", async (button) => {
  if (button.disabled || answer.hasAttribute("aria-busy")) return;
  button.disabled = kept = true;
  const answers = await Promise.all(JSON.parse(button.dataset.notes).map(send));
  // A note gives the health that is left, not the loss, so sending both again is safe.
  button.disabled = false;
  answer.classList.toggle("is-applied", kept && !answers.includes(null));
});

on("click", "#clash-again", (_button, event) => {
  if (event.detail > 1) return;
  one("#later-clash").checked = true;
  changed();
});

if (answer) onUpdate(reckon);
