// A push leaves out the lines that the last version of a fragment had, and says `<!START COUNT>` in their place.

const FRAGMENT = /<hx-partial id="([^"]*)"[^]*?<\/hx-partial>/g;
const RUN = /^<!(\d+) (\d+)>$/;

const latest = new Map();

/** Pushes must be given in order. A socket's first is whole, so nothing need be forgotten between sockets. */
export function madeWhole(push) {
  return push.replace(FRAGMENT, (fragment, id) => {
    const lines = fragment.split("\n").flatMap((line) => {
      const run = RUN.exec(line);
      return run ? latest.get(id).slice(+run[1], +run[1] + +run[2]) : line;
    });
    latest.set(id, lines);
    return lines.join("\n");
  });
}
