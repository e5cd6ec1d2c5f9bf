// The page's translated words, and the organiser's names: one string for all languages, or one for each.

import { all, language, one } from "../dom.js";

const WORDS = new Map(all("[data-word]", one("#words").content).map((node) => [node.dataset.word, node.textContent]));
const naming = one("#naming");

export const palette = JSON.parse(one("#editor").dataset.palette);

export const say = (key, values = {}) => WORDS.get(key).replace(/{(\w+)}/g, (_, name) => values[name]);

export function inWords(name) {
  if (!name || typeof name === "string") return name ?? "";
  return name[naming.value || language] ?? name.en ?? Object.values(name)[0];
}

export const nameOf = (item) => inWords(item.name) || item.id;

/** Typing in one language never costs a name its others. */
export function renamed(name, typed) {
  if (name && typeof name === "object") return { ...name, [naming.value || language]: typed };
  if (!name || !naming.value) return typed;
  const languages = [...naming.options].map((option) => option.value).filter(Boolean);
  return Object.fromEntries(languages.map((each) => [each, each === naming.value ? typed : name]));
}
