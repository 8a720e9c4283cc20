import type { Spread } from '../figure/parts';
import { probesAround, turningPoints } from '../figure/solving';
import { hasRounding, isNear, isTrue } from '../figure/worth';
import type { Option } from '../read/claim';
import type { Verdict } from './verdict';

export interface NumberSet {
  readonly has: (value: number) => boolean;
  /** Where it starts or stops. An end at which it only stops making sense, as a root does below 0, is not among them. */
  readonly ends: readonly number[];
  readonly turns: readonly number[];
}

/** The values of one letter that some option allows. */
export function setOf(options: readonly Option[], letter: string): NumberSet | undefined {
  const lists = options.flat().map(turningPoints);
  if (lists.includes(undefined)) return undefined;
  const turns = lists.flatMap((list) => list ?? []);
  const probes = probesAround(turns);
  const allows = (option: Option, value: number): boolean =>
    option.every((link) => isTrue(link, { [letter]: value }));
  // “k < −3, k > 3” cannot be meant together.
  const apart = options.flatMap((option) =>
    option.length === 2 &&
    option[0]?.right !== option[1]?.left &&
    !probes.some((value) => allows(option, value))
      ? option.map((link) => [link])
      : [option],
  );
  const has = (value: number): boolean => apart.some((option) => allows(option, value));
  const isDefined = (value: number): boolean =>
    options.flat().every((link) => isTrue(link, { [letter]: value }) !== undefined);
  const ends = probes.filter((_, index) => {
    const around = probes.slice(index - 1, index + 2);
    return index % 2 === 1 && around.every(isDefined) && new Set(around.map(has)).size > 1;
  });
  return { has, ends, turns };
}

/** An inequality is right if it is the set that one condition gives, or several, or all. */
export function judgeSet(options: readonly Option[], letter: string, spread: Spread): Verdict {
  const own = setOf(options, letter);
  if (!own) return { status: 'unchecked' };
  // A rounded end stands for the exact one.
  const asEqualities = options
    .flat()
    .map((link) => ({ ...link, sign: '=' as const }))
    .filter(hasRounding);
  const exactly = (end: number): number =>
    spread.critical.find((value) =>
      asEqualities.some((link) => [end, value].every((one) => isTrue(link, { [letter]: one }))),
    ) ?? end;
  const has = (value: number): boolean =>
    own.has(own.ends.find((end) => isNear(exactly(end), value)) ?? value);
  const ends = own.ends.map(exactly);
  const probes = probesAround([...own.turns.map(exactly), ...spread.critical]);
  const set = { has, probes };
  const among = (values: readonly number[], value: number): boolean =>
    values.some((one) => isNear(one, value));
  const isRough = (value: number): boolean => !among(spread.critical, value) && !isNear(value, 0);
  const wrong = (kind: 'extra' | 'leftOut', values: readonly number[]): Verdict => {
    const value = values.find((one) => !among(spread.ends, one)) ?? Number(values[0]);
    return { status: 'wrong', set, fault: { kind, letter, value, isEnd: among(spread.ends, value) } };
  };

  const lost = probes.filter((value) => spread.has(value) && !has(value));
  const extra = probes.filter((value) => !spread.has(value) && has(value));
  const addedEnds = ends.filter(
    (end) => among(extra, end) && among(spread.ends, end) && !among(spread.closed, end),
  );
  if (lost.length > 0) {
    const isPiece =
      probes.some((value) => spread.has(value) && has(value)) &&
      !ends.some(isRough) &&
      addedEnds.length === 0;
    return { ...wrong('leftOut', lost), ...(isPiece && { status: 'partial' }) };
  }
  if (addedEnds.length > 0) return wrong('extra', addedEnds);
  const rough = ends.find(isRough);
  if (rough === undefined) return { status: 'right', set };
  const nearest = [...extra].sort((one, other) => Math.abs(one - rough) - Math.abs(other - rough));
  return nearest.length > 0 ? wrong('extra', nearest) : { status: 'right', set };
}
