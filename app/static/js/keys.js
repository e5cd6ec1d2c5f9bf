// A key presses the button that names it in `data-key`. Keys go by position, so they work in any keyboard layout.

import { all, on, one } from "./dom.js";

/** Whether the key is the page's, not a field's, a dialog's or the browser's. */
export function isHotkey(event) {
  const typing = event.target.closest("input, select, textarea");
  return !(typing || one("dialog[open]") || event.ctrlKey || event.metaKey || event.altKey);
}

/** Right and down, if this is an arrow that no scrolling list or menu has a use for. */
export function arrowOf(event) {
  const arrows = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
  return event.target.matches(".scroll, .menu *") ? undefined : arrows[event.key];
}

/** `handler` is offered each hotkey before any button is, and returns whether it took it. */
export function claimKeys(handler) {
  const offer = (event) => {
    if (!isHotkey(event) || !handler(event)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  document.addEventListener("keydown", offer, { capture: true });
}

document.addEventListener("keydown", (event) => {
  const onControl = event.target.closest("a, button, summary");
  if (!isHotkey(event) || (onControl && event.key === "Enter")) return;
  const button = all(`[data-key~="${event.code}"]`).find((each) => each.offsetParent);
  if (!button) return;
  event.preventDefault();
  // A key held down must not end one turn after another.
  if (!event.repeat) button.click();
});

// Ctrl+Z says what it would take back, and a second Ctrl+Z takes it.
document.addEventListener("keydown", (event) => {
  const type = { KeyZ: event.shiftKey ? "redo" : "undo", KeyY: "redo" }[event.code];
  if (!type || !(event.ctrlKey || event.metaKey) || event.target.closest("input:not([type=checkbox], [type=radio]), textarea")) return;
  const button = one("dialog[open]") ? one(`[data-confirms="${type}"]`) : one(`#${type}`);
  if (!button) return;
  event.preventDefault();
  if (!event.repeat) button.click();
});

// Firefox presses a focused button when Space comes up.
document.addEventListener("keyup", (event) => {
  if (event.code === "Space" && isHotkey(event) && one('[data-key~="Space"]')) event.preventDefault();
});

// A button pressed with the mouse gives the focus back, so that the next key goes to the page.
on("click", "button", (button, event) => {
  if (event.detail && !button.closest("form, dialog")) button.blur();
});
