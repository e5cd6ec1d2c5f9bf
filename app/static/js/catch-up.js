// The catch-up form. It sends only what was changed, and marks every fault at its field.

import { address, all, base, element, on, one } from "./dom.js";

const form = one("#catch-up");
const faults = one("#faults");
const fields = all("[name]", form);

const startedAs = (field) => field.defaultValue ?? (one("[selected]", field) ?? field.options[0]).value;
const isChanged = (field) => field.value !== startedAs(field);
const nameOf = (field) => field.ariaLabel ?? one("span", field.closest("label")).textContent;

function command() {
  const made = { type: "catch_up" };
  for (const field of fields) {
    const [name, key] = field.name.split(/:(.*)/);
    const value = field.type === "number" ? Number(field.value) : field.value || null;
    if (!key) made[name] = value;
    else if (isChanged(field)) (made[name] ??= {})[key] = value;
  }
  return made;
}

function show(answer) {
  for (const field of fields) field.ariaInvalid = null;
  faults.replaceChildren(...(answer.faults ?? [answer]).map(faultLine));
  one("[aria-invalid]", form)?.focus();
}

function faultLine({ where = "", message }) {
  const field = form.elements.namedItem(where.replace(".", ":"));
  if (!field) return element("li", {}, message);
  field.ariaInvalid = "true";
  field.closest("details")?.setAttribute("open", "");
  return element("li", {}, element("button", { type: "button", className: "small", onclick: () => field.focus() }, nameOf(field)), " ", message);
}

const warn = (event) => fields.some(isChanged) && event.preventDefault();
addEventListener("beforeunload", warn);
on("input", "[name]", (field) => field.classList.toggle("changed", isChanged(field)));

// Enter in one of many fields must not send a half-typed form.
on("keydown", "input", (_field, event) => event.key === "Enter" && event.preventDefault());

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  event.submitter.disabled = true;
  try {
    const headers = { "Content-Type": "application/json", Accept: "application/json" };
    const response = await fetch(address(`${base}/commands`), { method: "POST", headers, body: JSON.stringify(command()) });
    if (response.ok) {
      removeEventListener("beforeunload", warn);
      location.href = `${base}/`;
      return;
    }
    show(await response.json());
  } catch {
    show({ message: document.body.dataset.unsent });
  }
  event.submitter.disabled = false;
});
