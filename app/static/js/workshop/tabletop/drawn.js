// The part of a panel that the server draws from the saved draft, since it takes the rules to work out.

import { ask } from "../../commands.js";
import { address, one } from "../../dom.js";

/** `then` is called after each drawing. */
export function keepDrawn({ draft, node }, name, then = () => {}) {
  const place = one("[data-drawn]", node);
  let asked = 0;
  const draw = async () => {
    const own = ++asked;
    const answer = await ask(address(`${draft.path}/tabletop/panels/${name}`));
    if (!answer || own !== asked) return;
    await htmx.swap({ sourceElement: place, target: place, swap: "innerMorph", text: answer.html });
    then();
  };
  draft.addEventListener("review", () => node.hidden || draw());
  new MutationObserver(() => node.hidden || draw()).observe(node, { attributeFilter: ["hidden"] });
}
