// Editing a house table, and replacing it from a spreadsheet. The server checks the rows before anything changes.

import { ask, withFields } from "../commands.js";
import { closeDialog } from "../dialog.js";
import { address, all, element, on, one } from "../dom.js";

/** `setRows(table, rows)` resolves to something true if it was done. With null, the table goes back to what it was. */
export function offerTables(setRows) {
  const apply = async (table, rows) => (await setRows(table, rows)) && closeDialog();

  on("submit", ".table-form", async (form, event) => {
    event.preventDefault();
    const lines = all("tbody tr", form);
    const rows = lines.map((line) => ({ id: line.dataset.id, cells: withFields({}, line) }));
    const answer = await ask(address(form.dataset.check), { method: "POST", body: JSON.stringify({ rows }) });
    if (!answer) return;
    showFaults(form, lines, answer.faults);
    if (!answer.faults.length) apply(form.dataset.table, answer.rows);
  });

  on("click", "[data-set-rows]", ({ dataset }) => apply(dataset.table, JSON.parse(dataset.setRows)));
}

function showFaults(form, lines, faults) {
  for (const field of all("[name]", form)) field.ariaInvalid = null;
  const fields = faults.filter(({ cell }) => cell).map(({ cell: [row, name] }) => one(`[name="${name}"]`, lines[row]));
  for (const field of fields) field.ariaInvalid = true;
  fields[0]?.focus();
  one(".mistakes", form).replaceChildren(...faults.map(({ message }) => element("li", {}, message)));
}

on("click", "[data-add-row]", ({ form }) => {
  const row = one("tbody", form).appendChild(one("template", form).content.firstElementChild.cloneNode(true));
  one("[name]", row).focus();
});

on("click", "[data-drop-row]", (button) => {
  const [row, { form }] = [button.closest("tr"), button];
  (one("[data-drop-row]", row.nextElementSibling ?? element("i")) ?? one("[data-add-row]", form)).focus();
  row.remove();
});

on("change", "[data-table-sheet]", async (field) => {
  const [file] = field.files;
  field.value = "";
  const answer = file && (await ask(address(field.dataset.tableSheet), { method: "POST", body: file }));
  if (answer) one("#dialog-body").innerHTML = answer.html;
});
