// The catch-up form. It sends only what was changed, and marks every fault at its field.

import "./fields.js";
import { withFields } from "./commands.js";
import { address, all, base, element, on, one } from "./dom.js";

const form = one("#catch-up");
const faults = one("#faults");
const fields = all("[name]", form);

const startedAs = (field) => field.defaultValue ?? (one("[selected]", field) ?? field.options[0]).value;
const isChanged = (field) => field.value !== startedAs(field);
const nameOf = (field) => field.ariaLabel ?? field.closest("label").firstChild.textContent;
const raised = () => all("#raised > *");
const recruiters = () => all("[data-army]", form);
const newArmy = (team) => all("template", form).find((each) => each.dataset.team === team).content.firstElementChild.cloneNode(true);

function command() {
  const made = { type: "catch_up" };
  for (const field of fields) {
    const [name, key] = field.name.split(/:(.*)/);
    const value = field.type === "number" ? Number(field.value) : field.value || null;
    if (!key) made[name] = value;
    else if (isChanged(field)) (made[name] ??= {})[key] = value;
  }
  made.raised = raised().map((card) => withFields({}, card));
  for (const recruiter of recruiters()) {
    const { units } = withFields({}, recruiter);
    if (units) (made.recruits ??= {})[recruiter.dataset.army] = units;
  }
  return made;
}

function fieldAt(where) {
  const [name, key] = where.split(/\.(.*)/);
  if (name === "recruits") return recruiters().find((each) => each.dataset.army === key)?.querySelector("select");
  if (name !== "raised") return fields.find((field) => field.name === where.replace(".", ":"));
  const [number, part] = key.split(".");
  return raised()[number]?.querySelector(part === "units" ? "select" : `[name="${part}"]`);
}

function show(answer) {
  for (const field of all("[aria-invalid]", form)) field.ariaInvalid = null;
  faults.replaceChildren(...(answer.faults ?? [answer]).map(faultLine));
  one("[aria-invalid]", form)?.focus();
}

function faultLine({ where = "", message }) {
  const field = fieldAt(where);
  if (!field) return element("li", {}, message);
  field.ariaInvalid = "true";
  field.closest("details")?.setAttribute("open", "");
  return element("li", {}, element("button", { type: "button", className: "small", onclick: () => field.focus() }, nameOf(field)), " ", message);
}

on("click", "#raise", () => {
  const card = newArmy(one("#raising").value);
  one("#raised").append(card);
  one("[name=hex]", card).focus();
});
on("click", "[data-strike]", (button) => {
  button.closest(".card").remove();
  one("#raise").focus();
});
on("click", "[data-recruit]", (button) => {
  const recruiter = one(".recruiter", newArmy(button.dataset.team));
  recruiter.dataset.army = button.dataset.recruit;
  button.closest("td").append(recruiter);
  button.remove();
  one("select", recruiter).focus();
});

const warn = (event) => (fields.some(isChanged) || one("#raised > *, .chip")) && event.preventDefault();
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
