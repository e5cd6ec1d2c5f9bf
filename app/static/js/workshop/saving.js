// Keeping the organiser's work: the word on saving, the file, a clash with another tab, and leaving the page.

import { ask } from "../commands.js";
import { address, element, on, one } from "../dom.js";
import { toast } from "../toast.js";
import { inWords, say } from "./words.js";

export function offerSaving(draft) {
  let leaving = false;
  const report = () => {
    const status = draft.status === "conflict" ? "unsaved" : draft.status;
    Object.assign(one("#saving"), { textContent: say(status) }).dataset.status = status;
    if (draft.trouble) toast(draft.trouble);
    if (draft.status === "conflict" && !one("[open] #keep-mine")) showDialog(one("#conflict").content.cloneNode(true));
  };
  draft.addEventListener("status", report);
  report();

  on("click", "[data-download]", () => download(draft.scenario));
  on("click", "#take-theirs", () => {
    leaving = true;
    location.reload();
  });
  on("click", "#keep-mine", async () => {
    const answer = await ask(address("/home/workshop/file"), { method: "POST", body: JSON.stringify(draft.scenario) });
    leaving = Boolean(answer);
    if (answer) location.assign(`/home/workshop/${answer.id}`);
  });
  // Every page that a link leads to, and every export, is made from what the server has.
  on("click", "a[href]:not([target], [download])", async (link, event) => {
    const needsNoFaults = "needsNoFaults" in link.dataset;
    if (draft.status === "saved" && !(needsNoFaults && draft.review.faults.length)) return;
    event.preventDefault();
    if (!(await draft.save())) toast(draft.trouble ?? say("unsaved"));
    else if (needsNoFaults && draft.review.faults.length) toast(say("mend"));
    else location.assign(link.href);
  });
  addEventListener("beforeunload", (event) => {
    if (leaving || draft.status === "saved") return;
    draft.save();
    event.preventDefault();
  });
}

export function showDialog(contents) {
  one("#dialog-body").replaceChildren(contents);
  if (!one("#dialog").open) one("#dialog").showModal();
}

/** Made in the browser, so that it works when the server does not answer. */
function download(scenario) {
  const file = new Blob([JSON.stringify(scenario, null, 1), "\n"], { type: "application/json" });
  const link = element("a", { href: URL.createObjectURL(file), download: `${inWords(scenario.name).slice(0, 80)}.json` });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
