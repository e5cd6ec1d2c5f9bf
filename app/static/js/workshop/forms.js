// Fields that show and edit a part of the scenario. A field's path is its nearest `data-path`, and then its `name`.

import { all, on } from "../dom.js";
import { toast } from "../toast.js";
import { stepsOf, valueAt } from "./paths.js";
import { inWords, nameOf, renamed, say } from "./words.js";

const FIELDS = "[data-path] :is(input, select)[name]:not([name=''], [type=radio])";

const pathOf = (field) => stepsOf(`${field.closest("[data-path]").dataset.path}.${field.name}`);
const isFlag = (field) => field.matches("[type=checkbox]:not([value])");
const isTyped = (field) => field.matches("input:not([type=checkbox])");

/** `edit(steps, value, gesture)` is called as a field is typed in, so that nothing waits for it to be left. */
export function bindFields(draft, edit) {
  let gesture = null;
  on("focusin", FIELDS, () => (gesture = {}));
  on("input", FIELDS, (field) => {
    const steps = pathOf(field);
    if (!complaint(field)) edit(steps, entered(field, valueAt(draft.scenario, steps)), isTyped(field) ? gesture : null);
  });
  on("focusout", FIELDS, (field) => {
    if (field.disabled || !refuse(field)) return;
    draft.abandon(gesture);
    show(field, valueAt(draft.scenario, pathOf(field)));
  });
}

/** If a field holds what the scenario cannot, say why. */
export function refuse(field) {
  const why = complaint(field);
  if (why) toast(say(why, { field: `“${field.ariaLabel}”`, least: field.min, most: field.max }));
  return Boolean(why);
}

function complaint({ validity, required, value, type, dataset }) {
  if (type === "time") return null;
  if (validity.badInput || validity.rangeUnderflow || validity.rangeOverflow) return "range";
  if (validity.stepMismatch) return "whole";
  if (validity.patternMismatch) return dataset.complaint;
  return required && !value.trim() ? "blank" : null;
}

function entered(field, old) {
  if (isFlag(field)) return field.checked || undefined;
  if (field.type === "checkbox") return [...(old ?? []).filter((each) => each !== field.value), ...(field.checked ? [field.value] : [])];
  const text = field.value.trim();
  if (!text) return undefined;
  if ("named" in field.dataset) return renamed(old, text);
  return field.type === "number" ? Number(text) : text;
}

/** Bring the fields under `root` up to date, but for the one that is being typed in. */
export function fillFields(root, scenario) {
  for (const select of all("[data-options]", root)) offer(select, scenario[select.dataset.options] ?? []);
  for (const field of all(FIELDS, root)) {
    if (field !== document.activeElement || !isTyped(field)) show(field, valueAt(scenario, pathOf(field)));
  }
}

function show(field, value) {
  const text = String("named" in field.dataset ? inWords(value) : (value ?? field.dataset.default ?? ""));
  if (field.type === "checkbox") field.checked = isFlag(field) ? value : (value ?? []).includes(field.value);
  else if (field.value !== text || field.selectedIndex < 0 || field.validity.badInput) field.value = text;
}

export function offer(select, items) {
  const { empty } = select.dataset;
  const choices = items.map((item) => [nameOf(item), item.id]).sort(([a], [b]) => a.localeCompare(b, document.documentElement.lang));
  if (empty) choices.unshift([empty, ""]);
  // Only if they differ, so that a save does not disturb a list that is open.
  if (JSON.stringify(choices) === JSON.stringify([...select.options].map(({ textContent, value }) => [textContent, value]))) return;
  select.replaceChildren(...choices.map((choice) => new Option(...choice)));
}

/** Give `list` this many rows, copied from its `<template>`. Rows are kept, and so is the focus in them. */
export function repeat(list, count, make = () => list.querySelector("template").content.firstElementChild.cloneNode(true)) {
  const rows = [...list.children].filter((child) => child.tagName !== "TEMPLATE");
  for (const row of rows.splice(count)) row.remove();
  while (rows.length < count) rows.push(list.appendChild(make()));
  return rows;
}

/** The control under `root` for this path, or for the most of it. `data-for` names a control that is not a field. */
export function controlFor(root, steps) {
  const shared = (control) => {
    const own = stepsOf(`${control.closest("[data-path]").dataset.path}.${control.dataset.for ?? control.name}`);
    return own.every((step, index) => index >= steps.length || step === steps[index]) ? Math.min(own.length, steps.length) : 0;
  };
  const controls = all(`${FIELDS}, [data-path] [data-for]`, root).filter(shared);
  return controls.sort((a, b) => shared(b) - shared(a))[0];
}

export const chosenTool = (group) => document.querySelector(`[name="${group}"]:checked`).value;

export function chooseTool(group, value) {
  document.querySelector(`[name="${group}"][value="${value}"]`).checked = true;
}
