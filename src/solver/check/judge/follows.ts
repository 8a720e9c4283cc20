import { partsOf, replacing, type Expression } from '../../../algebra/expression';
import type { Word } from '../../statement/vocabulary';
import { constructionsIn, each } from '../figure/constructions';
import type { Part, Solved } from '../figure/parts';
import { probesAround } from '../figure/solving';
import { isNear, isWrittenFor, worth } from '../figure/worth';
import {
  isConstant,
  isEquality,
  lettersIn,
  lettersOf,
  linksOf,
  nameIn,
  settledBy,
  subjectOf,
  type Claim,
  type RelationClaim,
} from '../read/claim';
import { believedPart, restated, rootsAfter, type Belief } from './belief';
import { judge } from './judge';
import { setOf } from './sets';
import { isAccepted } from './verdict';

// Whether a wrong claim is correctly worked from the slips before it, as an examiner would allow.

/** The bounds in one letter that a claim holds. */
function boundsIn(claim: Claim, letter: string): ReturnType<typeof setOf> {
  const options = (claim.kind === 'relation' ? claim.options : [])
    .map((option) => option.filter((link) => !isEquality(link) && lettersOf([link]).join() === letter))
    .filter((option) => option.length > 0);
  return options.length > 0 ? setOf(options, letter) : undefined;
}

function followsAsSet(claim: RelationClaim, belief: Belief, part: Part): boolean | undefined {
  const [letter = '', other] = lettersOf(linksOf(claim).filter((link) => !isEquality(link)));
  const own = other ? undefined : boundsIn(claim, letter);
  if (!own) return undefined;
  const before = belief.slips.flatMap((slip) => boundsIn(slip, letter) ?? []).at(-1);
  const all = belief.said.flatMap((one) => boundsIn(one, letter) ?? []);
  if (before) {
    const probes = probesAround([...own.turns, ...all.flatMap(({ turns }) => turns)]);
    const isSame = (has: (value: number) => boolean): boolean =>
      probes.every((value) => own.has(value) === has(value));
    return (
      all.some((one) => isSame((value) => before.has(value) && one.has(value))) ||
      all.some((one) => isSame((value) => before.has(value) || one.has(value))) ||
      isSame((value) => all.every((one) => one.has(value)))
    );
  }
  const roots = rootsAfter(belief, part).flatMap((values) => values[letter] ?? []);
  const isAmong = (values: readonly number[]) => (end: number) => values.some((value) => isNear(value, end));
  return own.ends.some(isAmong(roots))
    ? own.ends.every(isAmong([...roots, ...(part.spread?.critical ?? [])]))
    : undefined;
}

const BY_SIGN: readonly (readonly Word[])[] = [
  ['inside', 'cuts', 'contained'],
  ['on', 'touches', 'touches outside', 'touches inside'],
  ['outside', 'misses', 'apart', 'cuts'],
];

/** A word follows from the student's last comparison, or else from their last number. */
function followsAsWord(words: readonly Word[], { said, slips }: Belief, part: Part): boolean {
  const since = said.slice(said.indexOf(slips[0] as Claim)).filter((claim) => claim.kind === 'relation');
  const radii = part.scenes
    .slice(0, 1)
    .flatMap((scene) => constructionsIn(scene).circles.map(({ squared }) => Math.sqrt(squared)));
  const [option = []] = since.at(-1)?.options ?? [];
  const last = option.at(-1);
  if (!last) return false;
  const subject = subjectOf(option);
  const sizes =
    radii.length > 1
      ? each(radii, radii, (r, s) => [r + s, Math.abs(r - s)])
      : radii.flatMap((r) => [r, r * r]);
  const isFlipped =
    subject === 'Δ' ||
    /^[rR]/.test(subject ?? '') ||
    (!isEquality(last) && sizes.some((size) => isNear(size, worth(last.left))));
  const against =
    subject === 'Δ'
      ? [0]
      : subject && radii.length === 1
        ? [Number(sizes[option[0]?.left.kind === 'power' ? 1 : 0])]
        : [...sizes, 0];
  const signs = !isEquality(last)
    ? ['<≤'.includes(last.sign) ? -1 : 1]
    : isConstant(last.right)
      ? against.map((size) => (isNear(worth(last.right), size) ? 0 : Math.sign(worth(last.right) - size)))
      : [0];
  return signs.some((sign) =>
    BY_SIGN[(isFlipped ? -sign : sign) + 1]?.some(
      (word) =>
        words.includes(word) && (word !== 'cuts' || radii.length > 1 || (isFlipped ? -sign : sign) < 0),
    ),
  );
}

/** A calculation that is sound in itself, and starts from a number that came out wrong. */
function usesWrongNumber(claim: Claim, { slips }: Belief): boolean {
  const numbers = slips
    .flatMap((slip) => (slip.kind === 'relation' ? slip.options.flatMap(settledBy) : []))
    .map(({ value }) => worth(value));
  const [first] = linksOf(claim);
  const start =
    first &&
    claim.kind === 'relation' &&
    subjectOf(claim.options[0] ?? []) &&
    isConstant(first.right) &&
    first.right;
  return (
    !!start &&
    partsOf(start)
      .slice(1)
      .some((part) => numbers.some((value) => Math.abs(value) > 2 && isWrittenFor(part, value)))
  );
}

/** The claim with the name of a wrong formula, such as d, back in the formula's place. */
function withNameBack(claim: Claim, { slips }: Belief): Claim[] {
  if (claim.kind !== 'relation') return [];
  const formulas = slips
    .flatMap(linksOf)
    .filter((link) => isEquality(link) && nameIn(link.left) && lettersIn(link.right).length === 1);
  return formulas.slice(-2).flatMap(({ left, right }): Claim | [] => {
    const places = [1.3, -2.9].map((value) => ({ [lettersIn(right).join()]: value }));
    const power = (part: Expression): number | undefined =>
      [1, 2].find((one) => places.every((place) => isNear(worth(part, place), worth(right, place) ** one)));
    const back = (side: Expression): Expression =>
      replacing(side, (part) =>
        power(part) ? { kind: 'power', left, right: { kind: 'number', value: power(part) ?? 1 } } : undefined,
      );
    const options = claim.options.map((option) =>
      option.map((link) => ({ ...link, left: back(link.left), right: back(link.right) })),
    );
    return lettersOf(options.flat()).includes(nameIn(left) ?? '') &&
      !lettersOf(linksOf(claim)).includes(nameIn(left) ?? '')
      ? { ...claim, options }
      : [];
  });
}

export function follows(claim: Claim, belief: Belief, problem: Solved): boolean {
  const stands = (parts: readonly Part[]): boolean =>
    isAccepted(judge(claim, parts, belief.said, belief.said));
  const right = belief.said.filter((one) => !belief.slips.includes(one));
  if (withNameBack(claim, belief).some((one) => isAccepted(judge(one, problem.parts, right, right))))
    return true;
  for (const part of problem.parts) {
    const asSet = claim.kind === 'relation' ? followsAsSet(claim, belief, part) : undefined;
    if (asSet !== undefined) return asSet;
    if (
      claim.kind === 'word'
        ? followsAsWord(claim.words, belief, part)
        : believedPart(belief, part).some((one) => stands([one]))
    )
      return true;
  }
  return usesWrongNumber(claim, belief) || stands(restated(belief, problem));
}
