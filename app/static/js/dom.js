// Small helpers for the page.

// A page's modules run together, once all have come. Until then base.css keeps its buttons from being pressed.
document.documentElement.classList.add("has-scripts");

export const base = document.body.dataset.base;
export const language = document.documentElement.lang;

export const one = (selector, root = document) => root.querySelector(selector);
export const all = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Listen on the document, so that the handler outlives any fragment. */
export function on(type, selector, handler) {
  document.addEventListener(type, (event) => {
    const target = event.target.closest?.(selector);
    if (target) handler(target, event);
  });
}

/** Run now, and again after every push from the server. */
export function onUpdate(handler) {
  document.addEventListener("voevoda:updated", handler);
  handler();
}

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function shape(tag, attributes) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** An address on this server, in the page's language. */
export function address(path, parameters = []) {
  const url = new URL(path, location.href);
  for (const [name, value] of parameters) url.searchParams.append(name, value);
  url.searchParams.set("lang", language);
  return url.pathname + url.search;
}

/** Calls made while the work is under way come to one more run after it. Each resolves when none is left. */
export function oneAtATime(work) {
  let running = null;
  let wanted = false;
  async function run() {
    try {
      while (wanted) {
        wanted = false;
        await work();
      }
    } finally {
      running = null;
    }
  }
  return () => {
    wanted = true;
    return (running ??= run());
  };
}
