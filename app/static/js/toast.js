// Why something was not done, with the rule that says so.

import { element, one } from "./dom.js";

const SHOWN_MS = 6000;
const box = one("#toast");
let timer;

export function toast(message, rule) {
  // An open dialog is above everything else, so the message goes into it.
  (one("dialog[open]") ?? document.body).append(box);
  box.replaceChildren(message, ...(rule ? [" ", element("a", { className: "rule", href: `/rules/#${rule}`, target: "_blank" }, rule)] : []));
  box.hidden = false;
  clearTimeout(timer);
  timer = setTimeout(clearToast, SHOWN_MS);
}

export function clearToast() {
  box.hidden = true;
}

box.addEventListener("click", clearToast);
