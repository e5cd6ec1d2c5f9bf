// The order being composed. This holds only what was chosen; the server says what it means and draws the panel.

import { send } from "../commands.js";
import { address, all, base, on, one, oneAtATime, onUpdate } from "../dom.js";

const form = one("#order");

/** Flat text fields, as web/tabletop/draft.py reads them. */
export let draft = Object.fromEntries(new URLSearchParams(location.search));
/** The server's latest answer. */
export let sheet = { targets: [], commands: {} };
let answered;
/** The order that is on its way. A double tap must not give the next one unseen, but a new draft may follow at once. */
let giving = null;
let rollsDice = false;

const refresh = oneAtATime(async () => {
  const asked = draft;
  // A lost connection has its own warning, and the draft is asked about again when it comes back.
  const answer = await fetch(address(`${base}/order`, Object.entries(asked)))
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  sheet = answer ?? { ...sheet, commands: {} };
  if (!answer) return;
  await htmx.swap({ sourceElement: form, target: form, swap: "none", text: answer.fragments });
  if (asked === draft) showDraft();
});

/** A morph changes a control's attributes, which one that has been touched no longer follows. */
function showDraft() {
  for (const box of all("input[type=checkbox]", form)) box.checked = box.defaultChecked;
  for (const select of all("select", form)) select.value = one("option[selected]", select)?.value ?? "";
  for (const each of all(".muster[data-unit]")) each.setAttribute("aria-pressed", each.dataset.unit === sheet.unit);
  if (rollsDice) one("#order-dice")?.setAttribute("open", "");
  form.removeAttribute("aria-busy");
}

function askAbout(fields) {
  draft = fields;
  form.setAttribute("aria-busy", "true");
  return (answered = refresh());
}

export function begin(fields = {}) {
  giving = null;
  return askAbout(fields);
}

/** What the server took to be meant is kept from now on. */
export function change(fields) {
  const meant = sheet.unit && (draft.unit ?? sheet.unit) === sheet.unit ? { unit: sheet.unit, do: sheet.do } : {};
  return begin({ ...meant, ...draft, ...fields });
}

export async function give(which = "whole") {
  if (giving) return;
  const order = (giving = Symbol());
  await answered;
  const command = sheet.commands[which];
  // A deployed unit stays in hand, to be turned or formed up.
  if (command && (await send(command)) && giving === order) {
    await askAbout(command.type === "deploy" ? { unit: command.unit } : {});
    // What came of it is at the top, and a phone has scrolled down to the button.
    one("#orders").scrollTop = 0;
  }
  if (giving === order) giving = null;
}

on("input", "#order [name]", ({ name, type, checked, value }) => {
  change({ [name]: type === "checkbox" ? (checked ? "1" : "") : value, ...(name === "target" && { points: "" }) });
});
on("click", "#order [data-formation]", ({ dataset }) => change({ formation: dataset.formation }));
on("click", "#order [data-do]", ({ dataset }) => {
  begin({ unit: sheet.unit, do: dataset.do, target: sheet.target, distance: draft.distance ?? "" });
  form.focus({ preventScroll: true });
});
on("submit", "#order", (_form, event) => {
  event.preventDefault();
  give(event.submitter?.value);
});

// A moderator who rolls real dice does so for every order.
form.addEventListener("toggle", ({ target }) => target.id === "order-dice" && (rollsDice = target.open), { capture: true });

// A plan outlasts the enemy's turn, but what was typed for one question is no answer to the next.
let moment = one("#sequence").dataset.moment;
onUpdate(() => {
  const was = moment;
  moment = one("#sequence").dataset.moment;
  askAbout(moment === was || draft.unit ? draft : {});
});
