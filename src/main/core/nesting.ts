const DEEPEST = 100;

const isNested = (value: unknown): value is object => typeof value === 'object' && value !== null;

/** Parsers take any depth, but copying, masking or writing the value would then overflow the stack. */
export function isTooDeep(value: unknown): boolean {
  let level = [value].filter(isNested);
  for (let depth = 0; level.length > 0; depth++) {
    if (depth === DEEPEST) return true;
    level = level.flatMap((holder) => Object.values(holder).filter(isNested));
  }
  return false;
}

export const TOO_DEEP = `it is nested more than ${DEEPEST} levels deep`;

/** Empty for a list or an object: `String` can throw on one that came from JSON. */
export const scalarText = (value: unknown): string => (isNested(value) ? '' : String(value));
