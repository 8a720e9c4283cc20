import { partsOf, replacing, type Expression } from '../../../algebra/expression';
import type { Word } from '../../statement/vocabulary';
import { areOneEquation } from '../explain/algebraSlips';
import { constructionsIn, each } from '../figure/constructions';
import type { Part, Solved } from '../figure/parts';
import { fit, probesAround, realNear } from '../figure/solving';
import { gapOf, isNear, isTrue, isWrittenFor, worth } from '../figure/worth';
import {
  isAxis,
  isConstant,
  isEquality,
  lettersIn,
  lettersOf,
  linksOf,
  nameIn,
  rewritten,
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
  // After d > r for d < r, the ends are the true ones.
  const turned = linksOf(belief.slips.at(-1) as Claim).filter((link) => !isEquality(link));
  if (turned.length > 0 && own.ends.length > 0 && own.ends.every(isAmong(part.spread?.critical ?? [])))
    return true;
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
    const options = rewritten(claim.options, back);
    return lettersOf(options.flat()).includes(nameIn(left) ?? '') &&
      !lettersOf(linksOf(claim)).includes(nameIn(left) ?? '')
      ? { ...claim, options }
      : [];
  });
}

/** The wrong equation again, rearranged. It may have no roots to go by. */
function restatesSlip(claim: Claim, { slips }: Belief): boolean {
  const [link, more] = linksOf(claim);
  const lasts = slips.flatMap((slip) => linksOf(slip).slice(-1));
  return (
    !!link &&
    !more &&
    lasts.some(
      (last) => [link, last].every(isEquality) && lettersOf([last]).length > 0 && areOneEquation(link, last),
    )
  );
}

/** At each of its roots the figure has the wrong size that the student found, as |k + 11| = 5√11 has d = √11. */
function bringsSlipAbout(claim: Claim, { slips, said }: Belief, part: Part): boolean {
  const [letter = '', other] = lettersOf(linksOf(claim));
  const slip = slips.at(-1) as Claim;
  if (claim.kind !== 'relation' || other || !(letter in (part.scenes[0]?.letters ?? {}))) return false;
  if (!linksOf(claim).every(isEquality) || lettersOf(linksOf(slip)).includes(letter)) return false;
  const roots = setOf(claim.options, letter)?.ends ?? [];
  const right = said.filter((one) => !slips.includes(one));
  return (
    roots.length > 0 &&
    roots.every((root) => {
      const scenes = [part.at({ [letter]: realNear(root) })];
      return isAccepted(judge(slip, [{ ...part, spread: undefined, scenes }], right, right));
    })
  );
}

export function hasNoRoots(claim: Claim): boolean {
  const [letter = '', other] = lettersOf(linksOf(claim));
  return claim.kind === 'relation' && !other && setOf(claim.options, letter)?.turns.length === 0;
}

/** One case of an earlier equation, as a + b = 0 is of a² = b². It may be tried, and come to nothing. */
export function isCaseOf(claim: Claim, earlier: readonly Claim[]): boolean {
  const [link, more] = linksOf(claim);
  const letters = lettersOf(linksOf(claim)).sort();
  if (!link || more || !isEquality(link) || letters.length < 2 || letters.some(isAxis)) return false;
  const places = [1, 2, 3].map((attempt) => fit(letters, (values) => [gapOf(link)(values)], attempt));
  return earlier
    .flatMap(linksOf)
    .filter((one) => isEquality(one) && lettersOf([one]).sort().join() === letters.join())
    .some((one) => places.every((values) => values && isTrue(one, values)));
}

export function follows(claim: Claim, belief: Belief, problem: Solved): boolean {
  const stands = (parts: readonly Part[]): boolean =>
    isAccepted(judge(claim, parts, belief.said, belief.said));
  if (restatesSlip(claim, belief)) return true;
  const right = belief.said.filter((one) => !belief.slips.includes(one));
  if (withNameBack(claim, belief).some((one) => isAccepted(judge(one, problem.parts, right, right))))
    return true;
  for (const part of problem.parts) {
    const asSet = claim.kind === 'relation' ? followsAsSet(claim, belief, part) : undefined;
    if (asSet !== undefined) return asSet;
    if (
      claim.kind === 'word'
        ? followsAsWord(claim.words, belief, part)
        : believedPart(belief, part).some((one) => stands([one])) || bringsSlipAbout(claim, belief, part)
    )
      return true;
  }
  return usesWrongNumber(claim, belief) || stands(restated(belief, problem));
}
