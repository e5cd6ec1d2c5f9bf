// The − and + beside a count, and the sum of a form's counts.

import { all, on, one } from "../dom.js";

function sumUp(form) {
  const tally = form && one("[data-tally]", form);
  if (!tally) return;
  const sum = all("[data-worth]", form).reduce((sum, field) => sum + Number(field.value) * field.dataset.worth, 0);
  tally.value = sum;
  tally.classList.toggle("amiss", sum < Number(tally.dataset.least) || sum > Number(tally.dataset.most ?? Infinity));
}

on("click", "[data-step]", (button) => {
  const field = one("input", button.parentElement);
  field.stepUp(Number(button.dataset.step));
  field.dispatchEvent(new Event("input", { bubbles: true }));
});
on("input", "[data-worth]", (field) => sumUp(field.form));
on("focusin", "[data-worth]", (field) => field.select());

new MutationObserver(() => all("#dialog form").forEach(sumUp)).observe(one("#dialog-body"), { childList: true });
