// Sending commands. A button or a form with `data-command` sends that JSON, a form with its fields added.

import { afterCommand, closeDialog } from "./dialog.js";
import { address, all, base, on } from "./dom.js";
import { clearToast, toast } from "./toast.js";

const TRIES = 3;
const TRY_MS = 3000;
const REPEATABLE = ["add_seconds", "take_seconds"];

const detours = new Map();

/** Commands of these types go to `detour(command, send)`, which may ask the user for more before it sends them. */
export function divert(types, detour) {
  for (const type of types) detours.set(type, detour);
}

/** Resolves to the answer, or to null once the reason for a refusal has been shown. */
export function send(command) {
  return detours.get(command.type)?.(command, sendAsItIs) ?? sendAsItIs(command);
}

function sendAsItIs(command) {
  // `crypto.randomUUID` needs HTTPS, which a venue has not got.
  const request_id = crypto.getRandomValues(new Uint32Array(3)).join("-");
  return post(`${base}/commands`, { ...command, request_id }, TRIES);
}

const posts = new Set();

/** Resolves once all that this page has posted has been answered, or given up on. */
export const allAnswered = () => Promise.all(posts);

function post(path, body, tries) {
  const headers = { "Content-Type": "application/json", Accept: "application/json" };
  const posted = ask(address(path), { method: "POST", headers, body: JSON.stringify(body) }, tries);
  posts.add(posted);
  return posted.finally(() => posts.delete(posted));
}

/** A command may be tried again, since the server applies a `request_id` only once. */
export async function ask(url, options = {}, tries = 1) {
  for (let left = tries; left > 0; left--) {
    const abort = new AbortController();
    const timer = tries > 1 && setTimeout(() => abort.abort(), TRY_MS);
    try {
      const response = await fetch(url, { ...options, signal: abort.signal });
      const answer = await response.json();
      if (response.ok) clearToast();
      else toast(answer.message, answer.rule);
      return response.ok ? answer : null;
    } catch {
      await new Promise((resolve) => setTimeout(resolve, 200));
    } finally {
      clearTimeout(timer);
    }
  }
  toast(document.body.dataset.unsent);
  return null;
}

/** `units[]` adds to a list, and `health:a.1` to an object. An empty field is left out, and one with `data-json` is parsed. */
export function withFields(command, form, submitter) {
  for (const field of all("[name]", form)) {
    const value = valueOf(field, submitter);
    if (value === undefined) continue;
    const [name, key] = field.name.replace("[]", "").split(/:(.*)/);
    const [holder, slot] = key ? [(command[name] ??= {}), key] : [command, name];
    if (field.name.endsWith("[]")) (holder[slot] ??= []).push(value);
    else holder[slot] = value;
  }
  return command;
}

function valueOf(field, submitter) {
  if (field.disabled || (field.tagName === "BUTTON" && field !== submitter)) return undefined;
  if ("ifChanged" in field.dataset && !isChanged(field)) return undefined;
  if (field.type === "checkbox" && !field.hasAttribute("value")) return field.checked;
  if (["checkbox", "radio"].includes(field.type) && !field.checked) return undefined;
  if (field.value === "") return undefined;
  if ("json" in field.dataset) return JSON.parse(field.value);
  return field.type === "number" || "number" in field.dataset ? Number(field.value) : field.value;
}

function isChanged(field) {
  if (field.tagName === "SELECT") return !field.selectedOptions[0].defaultSelected;
  return field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== field.defaultValue;
}

// A push can outrun the answer and give the same button the next turn's command, which is then no repeat.
const unanswered = new WeakMap();

async function carryOut(source, command) {
  const { command: written, confirm: question, pick, post: path, then } = source.dataset;
  const repeat = unanswered.get(source) === written && !REPEATABLE.includes(command.type);
  if (repeat || (question && !confirm(question))) return;
  if (pick) {
    closeDialog();
    document.dispatchEvent(new CustomEvent("voevoda:pick", { detail: { command, field: pick } }));
    return;
  }
  unanswered.set(source, written);
  const answer = await (path ? post(path, command, 1) : send(command));
  if (unanswered.get(source) === written) unanswered.delete(source);
  if (answer && then) location.href = then.replace("{id}", answer.id);
  else if (answer && "reset" in source.dataset) source.reset();
  else if (answer && source.isConnected && source.closest("dialog")) afterCommand("stay" in source.dataset);
}

on("click", "button[type=button][data-command]", (button, event) => {
  const command = JSON.parse(button.dataset.command);
  // By the second click of a double click, the button may already be the next turn's.
  const doubled = event.detail > 1 && !REPEATABLE.includes(command.type);
  const held = "notInHandover" in button.dataset && document.body.classList.contains("in-handover");
  if (!doubled && !held) carryOut(button, command);
});

on("submit", "form", (form, event) => {
  const source = event.submitter?.dataset.command ? event.submitter : form;
  if (!source.dataset.command) return;
  event.preventDefault();
  carryOut(source, withFields(JSON.parse(source.dataset.command), form, event.submitter));
});

on("change", "form[data-on-change]", (form) => form.requestSubmit());
