import type { Relation } from '../../algebra/expression';
import { splitAngle, turnOf } from '../../algebra/letters/angle';
import { Beyond } from '../../algebra/letters/budget';
import { PI, type Quantity } from '../../algebra/letters/quantity';
import { Fault, wrongKinds } from '../statement/faults';
import type { Entry } from '../statement/vocabulary';
import { gapsOf, wholeOnly } from './measures';
import { counted, meeting, pointsOf, sidesOf } from './meeting';
import {
  cross,
  dot,
  isFixed,
  lineValue,
  minus,
  norm,
  normal,
  normalAt,
  numbersIn,
  signOf,
  valueAt,
  type Line,
  type Path,
  type Point,
  type Setting,
  type Thing,
} from './things';

export function liesOn(p: Point, path: Path, setting: Setting): boolean {
  const value = valueAt(path, p);
  if (!value) return false;
  return (
    setting.test(value, path.kind === 'region' ? path.sign : '=') &&
    sidesOf(path).every((side) => setting.test(lineValue(side, p), '≥'))
  );
}

/** An angle is compared through its cosine, which falls as the angle grows from 0 to π. */
function compared(gap: Quantity, sign: Relation, setting: Setting): boolean {
  const split = gap.real ? undefined : splitAngle(gap);
  if (!split) return setting.test(gap, sign);
  const other = split.rest.div(split.times).neg();
  if (!split.times.real) throw new Beyond('methods');
  const difference = turnOf(other)[0].sub(split.cosine).mul(split.times.real.sign());
  const isInRange = other.real && other.real.sign() >= 0 && signOf(other.sub(PI)) !== 1;
  if (sign === '=' || isInRange) return setting.test(difference, sign);
  setting.watch(difference);
  return true;
}

export function relates(one: Thing, sign: Relation, other: Thing, setting: Setting): boolean {
  if (one.kind === 'number' && other.kind === 'number')
    return compared(one.value.sub(other.value), sign, setting);
  if (
    one.kind !== other.kind ||
    !['=', '≠'].includes(sign) ||
    !['point', 'line', 'circle'].includes(one.kind)
  )
    throw wrongKinds(sign === '=' || sign === '≠' ? '=' : '<', [one.kind, other.kind]);
  const [mine, theirs] = [numbersIn(one), numbersIn(other)];
  const gaps = mine.map((value, at) => {
    const [same, next] = [theirs[at] as Quantity, (at + 1) % 3];
    return one.kind === 'line'
      ? value.mul(theirs[next] as Quantity).sub(same.mul(mine[next] as Quantity))
      : value.sub(same);
  });
  return sign === '='
    ? gaps.every((gap) => setting.test(gap, '='))
    : gaps.some((gap) => !setting.isZero(gap));
}

/** A line that was drawn through a point of a circle can touch it only there, which is far simpler to say. */
function knownContact(things: readonly Thing[], setting: Setting): Thing | undefined {
  const [straight, round] = ['line', 'circle'].map((kind) => things.find((thing) => thing.kind === kind));
  if (straight?.word !== 'Line' || round?.kind !== 'circle') return undefined;
  return straight.from?.find(
    (p) => p.kind === 'point' && !isFixed(p) && setting.isKnownZero(lineValue(round, p)),
  );
}

function touches(things: readonly Thing[], manner: Entry['manner'], setting: Setting): boolean {
  const [one, other, at = knownContact(things, setting)] = things;
  const paths = [one, other] as [Path, Path];
  const [round, second] = paths.filter((path) => path.kind === 'circle');
  if (paths.every((path) => path.kind === 'line')) throw wrongKinds('touches', ['line', 'line']);
  const isDistinct = (): boolean =>
    !round || !second || setting.test(norm(minus(round.center, second.center)), '≠');
  if (at?.kind === 'point') {
    if (!paths.every((path) => liesOn(at, path, setting))) return false;
    const [mine, theirs] = (paths[0] === round ? paths : [paths[1], paths[0]]).map((path) =>
      normalAt(path, at),
    );
    return setting.test(cross(mine as Point, theirs as Point), '=') && isDistinct();
  }
  if (round && second) {
    const isInside = manner ? manner === 'inside' : setting.either();
    if (!setting.test(gapsOf(round, second)[isInside ? 1 : 0], '=') || !isDistinct()) return false;
    if (sidesOf(...paths).length === 0) return true;
  }
  if (!second && !paths.some((path) => path.kind === 'line')) throw new Beyond('methods');
  const found = meeting(...paths, setting);
  return (
    !Array.isArray(found) &&
    setting.test(found.square, '=') &&
    sidesOf(...paths).every((side) => setting.test(lineValue(side, found.middle), '≥'))
  );
}

const COUNTS = { meets: ['≥', 1, 2, 3, 4], cuts: ['>', 2], misses: ['<', 0] } as const;

function counts(word: keyof typeof COUNTS, one: Path, other: Path, setting: Setting): boolean {
  const [sign, ...allowed] = COUNTS[word];
  const fits = (count: number): boolean =>
    allowed.some((one) => one === count) ||
    (count === 1 && word === 'cuts' && one.kind === 'line' && other.kind === 'line');
  let found: ReturnType<typeof meeting>;
  try {
    found = meeting(one, other, {
      ...setting,
      need: (value, relation, cause) =>
        value.real ? setting.need(value, relation, cause) : setting.watch(value),
    });
  } catch (error) {
    if (error instanceof Fault && error.reason === 'sameObject') return word === 'meets';
    throw error;
  }
  const sides = sidesOf(one, other);
  if (Array.isArray(found)) return fits(counted(found, 0, sides, setting).length);
  if (sides.length === 0) return setting.test(found.square, sign);
  const heights = pointsOf(found, setting).map((p) => sides.map((side) => lineValue(side, p)));
  [found.square, ...heights.flat()].forEach((value) => setting.watch(value));
  return (
    !isFixed(one) ||
    !isFixed(other) ||
    fits(heights.filter((values) => values.every((value) => signOf(value) !== -1)).length)
  );
}

/** In numbers, whether a condition holds. In letters, it notes what the condition asks of them. */
export function holdsFor(
  word: string,
  things: readonly Thing[],
  manner: Entry['manner'],
  setting: Setting,
): boolean {
  const [one, other] = things as [Thing, Path];
  if (word === 'touches') return touches(things, manner, setting);
  if (word === 'meets' || word === 'cuts' || word === 'misses')
    return counts(word, one as Path, other, setting);
  if (word === 'perp') return setting.test(dot(normal(one as Line), normal(other as Line)), '=');
  if (word === 'parallel')
    return (
      setting.test(cross(normal(one as Line), normal(other as Line)), '=') &&
      relates(one, '≠', other, setting)
    );
  if (word !== 'on') wholeOnly(things);
  if (one.kind === 'circle') {
    if (other.kind !== 'circle') throw new Beyond('methods');
    const [outer, inner] = gapsOf(one, other);
    return word === 'outside'
      ? setting.test(outer, '>')
      : setting.test(inner, '<') && setting.test(one.squared.sub(other.squared), '<');
  }
  if (word === 'on' || (word === 'inside' && other.kind === 'region'))
    return liesOn(one as Point, other, setting);
  const value = valueAt(other, one as Point);
  const opposite = { '<': '≥', '≤': '>', '>': '≤', '≥': '<' } as Partial<Record<Relation, Relation>>;
  return (
    !!value &&
    setting.test(
      value,
      other.kind === 'region' ? (opposite[other.sign] ?? '=') : word === 'inside' ? '<' : '>',
    )
  );
}
