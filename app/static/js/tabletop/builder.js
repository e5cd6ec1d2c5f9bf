// The army builder. The server turns the form into a card and prices it, so nothing here knows a rule.

import { ask, withFields } from "../commands.js";
import { closeDialog } from "../dialog.js";
import { address, all, on, one } from "../dom.js";

const QUOTE_AFTER_MS = 80;

let asked = 0;
let timer = null;

async function quote(form) {
  clearTimeout(timer);
  const own = ++asked;
  const answer = await ask(address(form.dataset.quote), { method: "POST", body: JSON.stringify(withFields({}, form)) });
  // An earlier answer may come later.
  if (answer && own === asked) one(".quote", form).innerHTML = answer.html;
  return answer?.card;
}

/** `put(team, card)` and `remove(team, id)` resolve to something true if it was done. */
export function offerBuilder({ put, remove }) {
  on("input", ".builder", (form, { target }) => {
    // Ticking one piece of armour takes off the piece that it would replace.
    for (const other of target.dataset.slot ? all("[data-slot]", form) : []) {
      if (other !== target && other.dataset.slot === target.dataset.slot) other.checked = false;
    }
    clearTimeout(timer);
    timer = setTimeout(() => quote(form), QUOTE_AFTER_MS);
  });

  on("submit", ".builder", async (form, event) => {
    event.preventDefault();
    if (form.ariaBusy) return;
    form.ariaBusy = true;
    const card = await quote(form);
    if (card && (await put(form.dataset.team, card))) closeDialog();
    form.ariaBusy = null;
  });

  on("click", "[data-strike-off]", async (button) => {
    const { confirm: question, strikeOff: id } = button.dataset;
    if (confirm(question) && (await remove(button.form.dataset.team, id))) closeDialog();
  });
}

on("click", "[data-another-skill]", (button) => {
  const template = button.previousElementSibling;
  const row = template.content.firstElementChild.cloneNode(true);
  for (const field of all("[name]", row)) field.name += all(".own-skill", button.form).length;
  template.before(row);
  one("input", row).focus();
});

on("click", "[data-step]", (button) => {
  const field = one("input", button.parentElement);
  field.value = Math.max(field.min, Math.min(field.max, Number(field.value) + Number(button.dataset.step)));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
