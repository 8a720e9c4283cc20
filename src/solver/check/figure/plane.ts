import { isNear, remembered } from './worth';

// Just enough geometry in floats to know what a student may have drawn beside the problem's own objects.

export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** Zero on a path. */
export type Level = (x: number, y: number) => number;

export interface Straight {
  readonly kind: 'line';
  readonly a: number;
  readonly b: number;
  readonly c: number;
}

export interface Round {
  readonly kind: 'circle';
  readonly center: Spot;
  readonly squared: number;
}

export type Path = Straight | Round | { readonly kind: 'curve'; readonly at: Level };

export const apart = (p: Spot, q: Spot): number => Math.hypot(p.x - q.x, p.y - q.y);
export const isAt = (p: Spot, q: Spot): boolean => isNear(p.x, q.x) && isNear(p.y, q.y);
export const halfway = (p: Spot, q: Spot): Spot => ({ x: (p.x + q.x) / 2, y: (p.y + q.y) / 2 });

/** The line through a point, at right angles to (a, b). */
export function across(a: number, b: number, { x, y }: Spot): Straight {
  const size = Math.hypot(a, b);
  return { kind: 'line', a: a / size, b: b / size, c: -(a * x + b * y) / size };
}

export const through = (p: Spot, q: Spot): Straight => across(p.y - q.y, q.x - p.x, p);
export const slopeOf = ({ a, b }: Straight): number => (isNear(b, 0) ? NaN : -a / b);

export function levelOf(path: Path): Level {
  if (path.kind === 'curve') return path.at;
  return path.kind === 'line'
    ? (x, y) => path.a * x + path.b * y + path.c
    : (x, y) => (x - path.center.x) ** 2 + (y - path.center.y) ** 2 - path.squared;
}

export function footOn(line: Straight, p: Spot): Spot {
  const reach = levelOf(line)(p.x, p.y) / (line.a ** 2 + line.b ** 2);
  return { x: p.x - reach * line.a, y: p.y - reach * line.b };
}

export const pairsOf = <Item>(items: readonly Item[]): [Item, Item][] =>
  items.flatMap((one, index) => items.slice(index + 1).map((other): [Item, Item] => [one, other]));

/** The a, b and c of at² + bt + c, if that is what the function is. */
export function quadraticOf(f: (t: number) => number): [a: number, b: number, c: number] | undefined {
  const [before, c, after] = [f(-1), f(0), f(1)];
  const [a, b] = [(after + before) / 2 - c, (after - before) / 2];
  return [2.37, -3.11].every((t) => isNear(f(t), a * t * t + b * t + c)) ? [a, b, c] : undefined;
}

/** The line that two circles' equations leave when they are subtracted. */
export function commonChord(c: Round, d: Round): Straight {
  const gap: Level = (x, y) => levelOf(c)(x, y) - levelOf(d)(x, y);
  return { kind: 'line', a: gap(1, 0) - gap(0, 0), b: gap(0, 1) - gap(0, 0), c: gap(0, 0) };
}

/** Two paths as a line and what it is put into, where they can be. */
export function asCut(one: Path, other: Path): [Straight, Path] | undefined {
  if (one.kind === 'line') return [one, other];
  if (other.kind === 'line') return [other, one];
  return one.kind === 'circle' && other.kind === 'circle' ? [commonChord(one, other), one] : undefined;
}

export function commonPoints(one: Path, other: Path): Spot[] {
  const [line, path] = asCut(one, other) ?? [];
  if (!line || !path) return [];
  const [start, size] = [
    footOn(line, path.kind === 'circle' ? path.center : { x: 0, y: 0 }),
    Math.hypot(line.a, line.b),
  ];
  const along = (t: number): Spot => ({ x: start.x + (t * line.b) / size, y: start.y - (t * line.a) / size });
  const [a = NaN, b = NaN, c = NaN] = quadraticOf((t) => levelOf(path)(along(t).x, along(t).y)) ?? [];
  if (isNear(a, 0)) return isNear(b, 0) ? [] : [along(-c / b)];
  if (isNear(b * b, 4 * a * c)) return [along(-b / (2 * a))];
  const root = Math.sqrt(b * b - 4 * a * c);
  return root > 0 ? [-root, root].map((part) => along((part - b) / (2 * a))) : [];
}

/** Places that favor nothing. */
export const ANYWHERE: readonly Spot[] = [
  { x: 0.731, y: -1.913 },
  { x: -2.417, y: 3.169 },
  { x: 4.283, y: 1.397 },
  { x: -1.571, y: -4.639 },
  { x: 6.827, y: 7.543 },
  { x: 2.099, y: 5.261 },
];

export const pointsOn = remembered((path: Path): Spot[] => {
  if (path.kind === 'line') return ANYWHERE.map(({ x, y }) => footOn(path, { x: 2 * x, y: 2 * y }));
  if (path.kind === 'curve')
    return ANYWHERE.flatMap((place) => commonPoints(across(place.y, 1 - place.x, place), path));
  const radius = Math.sqrt(path.squared);
  return ANYWHERE.map((_, index) => ({
    x: path.center.x + radius * Math.cos(index + 0.4),
    y: path.center.y + radius * Math.sin(index + 0.4),
  }));
});

/** Whether one function is a multiple of the other, and not just 0. */
export function areInProportion<Place>(
  one: (place: Place) => number,
  other: (place: Place) => number,
  places: readonly Place[],
): boolean {
  const ratios = places.map((place) => one(place) / other(place)).filter(Number.isFinite);
  const [first = 0] = ratios;
  return ratios.length > 2 && Math.abs(first) > 1e-9 && ratios.every((ratio) => isNear(ratio / first, 1));
}

/** What `level = 0` draws. A circle's r² may come out as 0 or less. */
export function pathOf(at: Level): Path {
  const [[xx, x, c] = [NaN, NaN, NaN], [yy, y] = [NaN, NaN]] = [
    quadraticOf((t) => at(t, 0)),
    quadraticOf((t) => at(0, t)),
  ];
  const isPlain = ANYWHERE.every((p) =>
    isNear(at(p.x, p.y), xx * (p.x ** 2 + p.y ** 2) + x * p.x + y * p.y + c),
  );
  if (!isPlain || !isNear(xx, yy)) return { kind: 'curve', at };
  if (isNear(xx, 0))
    return isNear(Math.hypot(x, y), 0) ? { kind: 'curve', at } : { kind: 'line', a: x, b: y, c };
  const center = { x: -x / xx / 2, y: -y / xx / 2 };
  return { kind: 'circle', center, squared: center.x ** 2 + center.y ** 2 - c / xx };
}
