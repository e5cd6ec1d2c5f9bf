// A ruling or an alliance that would set dice rolling first shows its throws, so that real dice can be typed in.

import { divert, withFields } from "../commands.js";
import { address, base, element, one } from "../dom.js";

divert(JSON.parse(one("[data-may-roll]")?.dataset.mayRoll ?? "[]"), async (command, send) => {
  // If the command is to be refused, sending it says why.
  const html = await fetch(address(`${base}/dialogs/throws`, [["command", JSON.stringify(command)]]))
    .then((response) => (response.ok ? response.text() : ""))
    .catch(() => "");
  const rolls = new DOMParser().parseFromString(html, "text/html").querySelector(".real-dice");
  return rolls ? confirmWithDice(html, command, send) : send(command);
});

/** It lies over the ruling's own dialog, whose form is still filled in if the moderator thinks again. */
async function confirmWithDice(html, command, send) {
  const dialog = element("dialog", { id: "throws" });
  dialog.setAttribute("aria-labelledby", "throws-title");
  // A refusal is shown in the first open dialog.
  document.body.prepend(dialog);
  await htmx.swap({ sourceElement: dialog, target: dialog, swap: "innerHTML", text: html });
  dialog.showModal();

  let answer = null;
  one("[data-back]", dialog).addEventListener("click", () => dialog.close());
  dialog.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (answer) return;
    answer = send(withFields({ ...command }, event.target));
    if (await answer) dialog.close();
    else answer = null;
  });
  await new Promise((resolve) => dialog.addEventListener("close", resolve));
  document.body.append(one("#toast"));
  dialog.remove();
  return answer;
}
