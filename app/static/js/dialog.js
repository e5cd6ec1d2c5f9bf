// The page's one dialog. Its contents are fetched when it opens, and pushes never touch a half-typed form.

import { on, one } from "./dom.js";

const dialog = one("#dialog");
let shown = null;

const load = () => htmx.ajax("GET", shown, { source: "#dialog-body", target: "#dialog-body", swap: "innerHTML" });

export async function openDialog(url) {
  shown = url;
  await load();
  if (!dialog.open) dialog.showModal();
}

export function closeDialog() {
  dialog.close();
}

export function afterCommand(stay) {
  if (stay) load();
  else closeDialog();
}

on("click", "[data-dialog]", (button) => openDialog(button.dataset.dialog));
on("click", "[data-close]", closeDialog);

on("change", "[data-reopen]", (field) => {
  const url = new URL(shown, location.href);
  url.searchParams.set(field.dataset.reopen, field.value);
  openDialog(url.pathname + url.search);
});

dialog.addEventListener("close", () => document.body.append(one("#toast")));
