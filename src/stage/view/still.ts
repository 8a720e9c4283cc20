import { memo, type ReactElement, type ReactNode } from 'react';

/** Each move makes every point anew, though most stand where they stood. */
function isSame(a: unknown, b: unknown): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object' || !a || !b) return a === b;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((item, index) => isSame(item, b[index]));
  return 'x' in a && 'x' in b && 'y' in a && 'y' in b
    ? isSame(Number(a.x), Number(b.x)) && isSame(Number(a.y), Number(b.y))
    : Number(a) === Number(b);
}

/** Draws a mark again only if it has moved or changed its look. Points and numbers are compared by value. */
export function still<Props extends object>(
  draw: (props: Props) => ReactElement | null,
): (props: Props) => ReactNode {
  return memo(draw, (before, next) =>
    (Object.keys({ ...before, ...next }) as (keyof Props)[]).every((key) => isSame(before[key], next[key])),
  );
}
