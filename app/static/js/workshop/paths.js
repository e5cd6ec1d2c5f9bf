// A scenario is never changed in place: an edit makes a new one that shares the rest, so undo keeps them all cheaply.

/** The steps of `armies[2].hex`, as a fault has it, or of `armies.2.hex`, as a form has it. */
export const stepsOf = (path) => path.split(/[.[\]]+/).filter(Boolean);

export const valueAt = (value, steps) => steps.reduce((each, step) => each?.[step], value);

/** `undefined` takes a field out of an object, or an item out of a list. */
export function withValue(whole, [step, ...rest], value) {
  const part = rest.length ? withValue(whole?.[step], rest, value) : value;
  if (part === whole?.[step]) return whole;
  if (Array.isArray(whole)) return whole.toSpliced(Number(step), 1, ...(part === undefined ? [] : [part]));
  const { [step]: _old, ...others } = whole ?? {};
  return part === undefined ? others : { ...whole, [step]: part };
}

/** `team3`, or the first like it that no item has. */
export function freeId(items, stem) {
  let number = items.length + 1;
  while (items.some(({ id }) => id === stem + number)) number++;
  return { id: stem + number, number };
}
