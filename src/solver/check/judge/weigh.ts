import type { Scene } from '../figure/scene';
import { isTrue, type Values } from '../figure/worth';
import {
  hasAxis,
  isAxis,
  isEquality,
  lettersOf,
  linksOf,
  settledBy,
  subjectOf,
  type Claim,
  type Option,
} from '../read/claim';
import { howFree, placesFor } from './coordinates';
import { declaredIn } from './declared';
import { meaningOf, type Context, type Meaning, type Reading } from './meanings';

/** One solution, with the values that the line's letters have there. */
export interface Case {
  readonly scene: Scene;
  readonly values: Values;
  /** The options that hold. */
  readonly options: readonly number[];
}

/** How a claim fares in a scene, under the reading that is kindest to it. */
export interface Weight {
  readonly cases: readonly Case[];
  readonly isSure: boolean;
  /** x and y were left free: it is the equation of a path. */
  readonly free?: 'own' | 'aid';
}

export interface Question {
  readonly claim: Claim;
  readonly options: readonly Option[];
  /** For letters whose meaning the claim itself gives. */
  readonly given?: (letter: string, scene: Scene) => Meaning | undefined;
}

/** More readings of one line than this are not tried, and it is left in doubt. */
const MOST_READINGS = 2500;

/** In d > r, the letters are what the student last said they were. */
function asLastSaid(
  letter: string,
  readings: readonly Reading[],
  scene: Scene,
  { earlier }: Context,
): readonly Reading[] {
  const options = earlier.flatMap((claim) =>
    claim.kind === 'relation' && claim.options.length === 1 ? claim.options : [],
  );
  const last = options
    .filter((option) => subjectOf(option) === letter && option[0] && isEquality(option[0]))
    .at(-1);
  const kept = readings.filter((reading) =>
    reading.some((values) => last?.[0] && isTrue(last[0], { ...values, ...scene.letters })),
  );
  return kept.length > 0 ? kept : readings;
}

/** After 5 = −3/4 + c, there is no doubt which c the next line means. */
function isBeingSolvedFor(letter: string, { earlier }: Context): boolean {
  const links = earlier.slice(-1).flatMap(linksOf);
  return links.every(isEquality) && lettersOf(links).join() === letter && settledBy(links).length === 0;
}

function meaningIn(
  letter: string,
  scene: Scene,
  { claim, options, given }: Question,
  context: Context,
  declares: boolean,
): Meaning {
  const usual = given?.(letter, scene) ?? meaningOf(letter, scene, context);
  const declared = declaredIn(context.earlier, letter, scene);
  const believed = scene.believed && letter in scene.believed.values ? [[scene.believed.values]] : [];
  const all = [
    ...believed,
    ...declared,
    ...(declares ? declaredIn([claim], letter, scene) : []),
    ...usual.readings,
  ];
  const compares = !options.flat().every(isEquality);
  return {
    readings: compares ? asLastSaid(letter, all, scene, context) : all,
    isSure: usual.isSure || declared.length > 0 || (all.length > 0 && isBeingSolvedFor(letter, context)),
  };
}

/** Each way to give all the letters a reading. */
function* combined(
  meanings: readonly (readonly [string, readonly Reading[]])[],
  sofar: Reading,
): Generator<Reading> {
  const [first, ...rest] = meanings;
  if (!first) return yield sofar;
  const [letter, readings] = first;
  // It may have come with another, as b does with a.
  if (sofar.every((values) => letter in values)) return yield* combined(rest, sofar);
  for (const reading of readings)
    yield* combined(
      rest,
      sofar.flatMap((values) => reading.map((more) => ({ ...more, ...values }))),
    );
}

const share = (cases: readonly Case[]): number =>
  cases.length > 0 ? cases.filter(({ options }) => options.length > 0).length / cases.length : -1;

function weighed(question: Question, scene: Scene, context: Context, declares: boolean): Weight {
  const { options } = question;
  const letters = lettersOf(options.flat());
  const own = letters.filter((letter) => !isAxis(letter) && !(letter in scene.letters));
  const meanings = own.map(
    (letter) => [letter, meaningIn(letter, scene, question, context, declares)] as const,
  );
  const readings = meanings.map(([letter, meaning]) => [letter, meaning.readings] as const);
  const isSure = meanings.every(([, meaning]) => meaning.isSure);
  let best: Weight = { cases: [], isSure };
  let [bestScore, count] = [-1, 0];

  function consider(reading: Reading, isFree: boolean): boolean {
    let free: Weight['free'] = isFree ? 'own' : undefined;
    const cases = reading.flatMap((values): Case | [] => {
      const truths = options.map((option) => {
        const links = option.map((link) => {
          const how =
            isFree && hasAxis(link) ? (howFree(link, values, scene) ?? false) : isTrue(link, values);
          if (how === 'aid') free = how;
          return how;
        });
        return links.includes(false) ? false : links.includes(undefined) ? undefined : true;
      });
      return truths.every((truth) => truth === undefined)
        ? []
        : { scene, values, options: truths.flatMap((truth, at) => (truth ? at : [])) };
    });
    const used = new Set(cases.flatMap((one) => one.options)).size / options.length;
    const score = share(cases) + used / 10;
    if (score > bestScore) [best, bestScore] = [{ cases, isSure, free }, score];
    return score > 1.099;
  }

  const places = letters.some(isAxis) ? placesFor(options, scene) : [];
  for (const reading of combined(readings, [scene.letters])) {
    if (consider(reading, letters.some(isAxis))) return best;
    for (const spots of places)
      if (
        consider(
          reading.flatMap((values) => spots.map((spot) => ({ ...values, ...spot }))),
          false,
        )
      )
        return best;
    if ((count += 1 + places.length + (letters.some(isAxis) ? 10 : 0)) > MOST_READINGS)
      return { ...best, isSure: false };
  }
  return best;
}

export function weigh(question: Question, scene: Scene, context: Context): Weight {
  const usual = weighed(question, scene, context, false);
  const mayDeclare = question.claim.kind === 'point' || question.options.flat().some(hasAxis);
  const hasOwn = lettersOf(question.options.flat()).some(
    (letter) => !isAxis(letter) && !(letter in scene.letters) && !letter.startsWith('#'),
  );
  return share(usual.cases) < 1 && mayDeclare && hasOwn ? weighed(question, scene, context, true) : usual;
}
