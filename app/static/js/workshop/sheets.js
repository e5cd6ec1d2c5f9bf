// Importing a spreadsheet: the server reads it and words the preview, and nothing changes until that is accepted.

import { ask } from "../commands.js";
import { closeDialog } from "../dialog.js";
import { address, element, on } from "../dom.js";
import { toast } from "../toast.js";
import { showDialog } from "./saving.js";
import { say } from "./words.js";

export function offerSheets(workshop) {
  const { draft } = workshop;
  let previewed = null;

  on("change", "[data-sheet]", async (field) => {
    const [[file], kind] = [field.files, field.dataset.sheet];
    field.value = "";
    if (!file) return;
    if (!(await draft.save())) return toast(draft.trouble ?? say("unsaved"));
    const answer = await ask(address(`${draft.path}/sheets/${kind}`), { method: "POST", body: file });
    if (!answer) return;
    previewed = answer;
    showDialog(element("template", { innerHTML: answer.html }).content);
  });

  on("click", "[data-apply]", (button) => {
    draft.change(workshop.panelOf(previewed.field).withItems(previewed[button.dataset.apply]));
    closeDialog();
  });
}
