import type { Expression } from '../../algebra/expression';
import type { Result } from '../answer/result';
import { realIn } from '../model/figure';
import { isFixed, type Thing } from '../model/things';
import type { Part, Solved } from './figure/parts';
import { isAt, pathOf, type Path } from './figure/plane';
import { floatPath, spotOf, type Scene } from './figure/scene';
import { isNear, isWrittenFor, worth } from './figure/worth';
import { isEquationOf, isIdentity } from './judge/coordinates';
import { drawnBy } from './judge/declared';
import { canName } from './judge/meanings';
import { setOf } from './judge/sets';
import { isAccepted, type Fault, type Verdict } from './judge/verdict';
import type { Case } from './judge/weigh';
import {
  hasAxis,
  hasSquaredBracket,
  isAxis,
  isConstant,
  isEquality,
  lettersOf,
  linksOf,
  nameIn,
  settledBy,
  termsOf,
  type Claim,
  type Link,
  type Pair,
} from './read/claim';

// How far the working has come: which answers it has stated, and which solutions it has dealt with.

export interface Judged {
  readonly claim: Claim;
  readonly verdict: Verdict;
}

const settledIn = (claim: Claim): ReturnType<typeof settledBy> =>
  claim.kind === 'relation'
    ? claim.options.flatMap(settledBy)
    : claim.kind === 'value'
      ? [{ value: claim.tree }]
      : [];

function pairsIn(claims: readonly Claim[]): Pair[] {
  const options = claims.flatMap((claim) =>
    claim.kind === 'relation'
      ? claim.options.map((option) => ({ option, isAlone: claim.options.length === 1 }))
      : [],
  );
  const settled = options.flatMap(({ option, isAlone }, index) => {
    // x = 1 on one line and y = 2 on the next are a point too.
    const next = isAlone && options[index + 1]?.isAlone ? (options[index + 1]?.option ?? []) : [];
    return [option, [...option, ...next]].map(settledBy);
  });
  return [
    ...claims.flatMap((claim) => (claim.kind === 'point' ? claim.forms.slice(-1) : [])),
    ...settled.flatMap((values): Pair[] => {
      const of = (pattern: RegExp): Expression[] =>
        values.filter(({ name = '' }) => pattern.test(name)).map(({ value }) => value);
      return of(/^(x.?|[ah])$/).flatMap((x) => of(/^(y.?|[bk])$/).map((y): Pair => [x, y]));
    }),
  ];
}

/** As an answer is written: with the squares on one side, and nothing left under a root. */
function isTidy(link: Link): boolean {
  const isPolynomial = (side: Expression): boolean =>
    pathOf((x, y) => worth(side, { x, y })).kind !== 'curve';
  const hasSquares = (side: Expression): boolean => pathOf((x, y) => worth(side, { x, y })).kind === 'circle';
  const sides = [link.left, link.right].filter((side) => !isConstant(side));
  return drawnBy(link, {}).kind === 'curve'
    ? sides.length === 1 || sides.some(nameIn)
    : sides.every(isPolynomial) && sides.filter(hasSquares).length < 2;
}

/** To find a circle that is given by its equation is to complete its squares, or to multiply them out. */
function isInOtherForm({ left, right }: Link, { typed, tree }: Thing, path: Path): boolean {
  if (!typed || !tree || path.kind !== 'circle' || isAt(path.center, { x: 0, y: 0 })) return true;
  const numbers = (side: Expression): number => termsOf(side).filter(isConstant).length;
  return hasSquaredBracket(tree)
    ? !hasSquaredBracket(left) && numbers(left) < 2 && worth(right) === 0
    : hasSquaredBracket(left) && numbers(left) === 0 && numbers(right) === 1;
}

function isStated(
  thing: Thing,
  { problem }: Result,
  right: readonly Judged[],
  scenes: readonly Scene[],
): boolean {
  const claims = right.map(({ claim }) => claim);
  if (thing.kind === 'word')
    return claims.some((claim) => claim.kind === 'word' && claim.words.includes(thing.says));
  if (!isFixed(thing)) {
    // An answer in letters is stated by what is true of it at every value of them.
    const isThing = (claim: Claim, scene: Scene): boolean =>
      scene.paths.some(
        ({ isAsked, value }) =>
          isAsked &&
          linksOf(claim).some(
            (link) =>
              hasAxis(link) && !isIdentity(link, scene.letters) && isEquationOf(link, scene.letters, value),
          ),
      ) ||
      scene.numbers.some(
        ({ isAsked, value }) =>
          isAsked &&
          linksOf(claim)
            .slice(-1)
            .some(({ right: last }) => isWrittenFor(last, value, scene.letters)),
      ) ||
      scene.points.some(
        ({ isAsked, value }) =>
          isAsked &&
          claim.kind === 'point' &&
          claim.forms.some(
            ([x, y]) => isWrittenFor(x, value.x, scene.letters) && isWrittenFor(y, value.y, scene.letters),
          ),
      );
    return claims.some((claim) => scenes.every((scene) => isThing(claim, scene)));
  }
  const [spot, path] = [spotOf(thing), floatPath(thing)];
  if (spot) return pairsIn(claims).some(([x, y]) => isWrittenFor(x, spot.x) && isWrittenFor(y, spot.y));
  if (path)
    return claims
      .flatMap(linksOf)
      .some(
        (link) =>
          isInOtherForm(link, thing, path) &&
          isEquality(link) &&
          lettersOf([link]).every(isAxis) &&
          hasAxis(link) &&
          !isIdentity(link, {}) &&
          isEquationOf(link, {}, path) &&
          isTidy(link),
      );
  if (thing.kind !== 'number') return false;
  const own = problem.unknowns.flatMap(({ kind, letters }) => (kind === 'number' ? letters : []));
  const fits = (name?: string): boolean =>
    own.includes(thing.name ?? '')
      ? name === thing.name || name?.replace(/\d$/, '') === thing.name || name === '#answer'
      : !name ||
        (!own.includes(name) &&
          name !== 'Δ' &&
          (thing.word === name || !isAxis(name)) &&
          canName(name, thing.word));
  return right.some(({ claim, verdict }) => {
    // A list that still holds a root which fails is no answer yet.
    const isSifted =
      claim.kind !== 'relation' ||
      claim.senses.includes('rejected') ||
      claim.options.every((_, at) => verdict.kept?.some(({ options }) => options.includes(at)) ?? true);
    return (
      isSifted &&
      settledIn(claim).some(
        ({ name, value }) =>
          (fits(name) || (!name && claim.kind === 'value')) &&
          isWrittenFor(value, Number(realIn(thing.value))),
      )
    );
  });
}

export const isSolvedFor = (claim: Claim): boolean =>
  claim.kind === 'point' ||
  linksOf(claim).every(
    ({ left, right }) => (nameIn(left) && isConstant(right)) || (nameIn(right) && isConstant(left)),
  );

function isRangeStated({ spread }: Part, right: readonly Judged[]): boolean {
  const sets = right.flatMap(({ claim, verdict }) =>
    verdict.set && isSolvedFor(claim) ? { ...verdict.set, isPiece: verdict.status === 'partial' } : [],
  );
  const probes = sets.flatMap((set) => set.probes);
  const pieces = sets.filter(({ isPiece }) => isPiece);
  return [...sets.map((set) => [set]), pieces].some(
    (union) =>
      union.length > 0 && probes.every((value) => spread?.has(value) === union.some(({ has }) => has(value))),
  );
}

export interface Progress {
  readonly result: Result;
  readonly stated: number;
  readonly wanted: number;
}

/** For each question that could be answered, how many of its answers the working has stated. */
export function progressOf({ results, parts }: Solved, judged: readonly Judged[]): Progress[] {
  const right = judged.filter(
    ({ verdict }) => isAccepted(verdict) && !verdict.fault?.kind.startsWith('false'),
  );
  return results.flatMap((result) => {
    const part = result && parts.find((one) => one.results.includes(result));
    if (!result || !part) return [];
    if (result.asking === 'range')
      return {
        result,
        wanted: 1,
        stated: Number(
          isRangeStated(
            part,
            right.filter(({ verdict }) => verdict.part === part),
          ),
        ),
      };
    if (result.things.length === 0) {
      const saysNone = judged.some(({ claim }) => claim.kind === 'word' && claim.words.includes('misses'));
      return { result, wanted: 1, stated: Number(saysNone) };
    }
    const stated = result.things.filter((thing) => isStated(thing, result, right, part.scenes)).length;
    return { result, wanted: result.things.length, stated };
  });
}

/** A value that k < 2 lets in, where the student had k² < 4 and never writes its other end. */
export function lostBound(
  { claim, verdict: { set, part } }: Judged,
  all: readonly Judged[],
): Fault | undefined {
  const letter = part?.spread?.letter;
  if (!set || !letter || claim.kind !== 'relation') return undefined;
  const [end, otherEnd] = setOf(claim.options, letter)?.ends ?? [];
  if (end === undefined || otherEnd !== undefined) return undefined;
  const standing = all.filter(({ verdict }) => isAccepted(verdict));
  const sources = standing
    .slice(
      0,
      standing.findIndex((one) => one.claim === claim),
    )
    .flatMap((one) => linksOf(one.claim))
    .filter((link) => !isEquality(link) && lettersOf([link]).join() === letter)
    .flatMap((link) => setOf([[link]], letter) ?? [])
    .filter(({ ends }) => ends.length > 1 && ends.some((one) => isNear(one, end)));
  const isOneSided = (one: Claim): boolean =>
    one.kind === 'relation' && setOf(one.options, letter)?.ends.length === 1;
  const bounds = standing.flatMap((one) =>
    one.verdict.set && (isSolvedFor(one.claim) || isOneSided(one.claim)) ? one.verdict.set : [],
  );
  const value = set.probes.find(
    (one) =>
      !part?.spread?.has(one) && sources.some(({ has }) => !has(one)) && bounds.every(({ has }) => has(one)),
  );
  return value === undefined ? undefined : { kind: 'extra', letter, value };
}

/** The numbers by which a solution can be told. */
const numbersOf = ({ scene, values }: Case): number[] => [
  ...Object.values(values),
  ...scene.points.flatMap(({ value, word }) => (word === 'unknown' ? [value.x, value.y] : [])),
  ...scene.paths.flatMap(({ value, word }) =>
    value.kind === 'circle' && word ? [value.center.x, value.center.y, Math.sqrt(value.squared)] : [],
  ),
];

/** Whether what a partial claim leaves out is dealt with in another. */
export function isMadeUp({ claim, verdict }: Judged, all: readonly Judged[]): boolean {
  const others = all.filter((other) => other.claim !== claim && isAccepted(other.verdict));
  const { set, part, kept = [], lost = [] } = verdict;
  if (set) {
    const pieces = others.flatMap(({ verdict: other }) =>
      other.status === 'partial' && other.set ? other.set : [],
    );
    const isWhole = (value: number): boolean => [set, ...pieces].some(({ has }) => has(value));
    return set.probes.every((value) => !part?.spread?.has(value) || isWhole(value));
  }
  const written = others.flatMap((other) => [
    ...settledIn(other.claim).flatMap(({ name, value }) => (name ? value : [])),
    ...(other.claim.kind === 'point' ? other.claim.forms.flat() : []),
  ]);
  const shared = kept.flatMap(numbersOf);
  return lost.every(
    (one) =>
      numbersOf(one).some(
        (value) =>
          !shared.some((other) => isNear(value, other)) && written.some((tree) => isWrittenFor(tree, value)),
      ) ||
      // Another line is true just where this one is not.
      others.some(
        ({ verdict: other }) =>
          other.lost?.length &&
          other.kept?.some(
            ({ scene, values }) =>
              scene === one.scene && Object.keys(one.values).every((key) => values[key] === one.values[key]),
          ),
      ),
  );
}
