// Having the server draw a part of a form again, without disturbing the field that is being typed in.

const latest = new WeakMap();

/** Resolves to the answer, or to null if a later request has overtaken it. Only a good answer is drawn. */
export async function redraw(target, url) {
  const asked = {};
  latest.set(target, asked);
  const answer = await fetch(url, { headers: { Accept: "application/json" } })
    .then(async (response) => (response.ok ? { html: await response.text() } : response.json()))
    .catch(() => ({ message: document.body.dataset.unsent }));
  if (latest.get(target) !== asked) return null;
  if (answer.html) await htmx.swap({ sourceElement: target, target, swap: "innerMorph", text: answer.html });
  return answer;
}
