import { hasRounding, isNear } from '../figure/worth';
import {
  hasAxis,
  isAxis,
  isEquality,
  lettersOf,
  linksOf,
  settledBy,
  type Link,
  type Option,
  type RelationClaim,
} from '../read/claim';
import { canName, senseOf, type Context } from './meanings';
import { judgeSet, setOf } from './sets';
import { isAccepted, RIGHT, UNCHECKED, WRONG, type Verdict } from './verdict';
import { judgeCases } from './cases';
import { isOnlyIn, isOwnRoot } from './intent';

/** Inequalities that bound what a range or an extreme is taken of. */
function judgeBounds(
  claim: RelationClaim,
  options: readonly Option[],
  context: Context,
): Verdict | undefined {
  const { spread, scenes } = context.part;
  const links = options.flat();
  if (!spread || links.every(isEquality)) return undefined;
  const [first = '', other] = lettersOf(links);
  if (!other && first !== spread.letter && !(first in (scenes[0]?.letters ?? {})) && !isAxis(first)) {
    const asked = scenes[0]?.numbers.find(({ isAsked }) => isAsked);
    const asTarget = judgeSet(options, first, spread);
    const isTarget = first === '#answer' || (!spread.letter && canName(first, asked?.word));
    if (first === '#answer' || (isTarget && isAccepted(asTarget))) return asTarget;
    if (spread.letter) return undefined;
    // The bounds of any other quantity are reached where the extremes are.
    const general = judgeCases({ claim, options }, context);
    const isReached = links.every((link) =>
      isAccepted(judgeCases({ claim, options: [[{ ...link, sign: '=' }]] }, context)),
    );
    if (general.status === 'right' && isReached) return general;
    const isNamed =
      senseOf(first) === 'area' ||
      first.startsWith('#') ||
      context.earlier.flatMap(linksOf).some((link) => hasAxis(link) && lettersOf([link]).includes(first));
    return isTarget && isNamed ? asTarget : general.status === 'wrong' ? general : UNCHECKED;
  }
  const isBound = (link: Link): boolean =>
    isOnlyIn(link, spread.letter) && (options.length > 1 || !isEquality(link));
  if (!spread.letter || !options.every((option) => option.some(isBound))) return undefined;
  const bounds = judgeSet(
    options.map((option) => option.filter(isBound)),
    spread.letter,
    spread,
  );
  const rest = options
    .map((option) => option.filter((link) => !isBound(link)))
    .filter((option) => option.length > 0);
  const others = rest.length > 0 ? judgeCases({ claim, options: rest }, context) : RIGHT;
  // k ≠ 0 may be said only in order to divide by k.
  if (!isAccepted(bounds) && links.every(({ sign }) => sign === '≠')) return UNCHECKED;
  return others.status === 'wrong' && bounds.status !== 'wrong' ? others : bounds;
}

export function judgeRelation(claim: RelationClaim, options: readonly Option[], context: Context): Verdict {
  const { spread, scenes } = context.part;
  const bounded = judgeBounds(claim, options, context);
  if (bounded) return { ...bounded, part: context.part };
  const verdict = judgeCases({ claim, options }, context);
  const links = options.flat();
  if (spread?.letter && links.every((link) => isOnlyIn(link, spread.letter))) {
    const { letter, critical } = spread;
    const ends = setOf(options, letter)?.ends ?? [];
    const stray = ends.filter((end) => !critical.some((value) => isNear(value, end)));
    if (ends.length > 0 && stray.length === 0) return verdict.status === 'wrong' ? RIGHT : verdict;
    // One end of the range does not excuse a second root that is none.
    if (
      stray.some((end) => !isOwnRoot(letter, end, context)) &&
      stray.length < ends.length &&
      !links.some(hasRounding)
    )
      return { ...verdict, ...WRONG };
    if (verdict.status !== 'wrong') return verdict;
    // A single value may be one that is being tried.
    return options.length === 1 &&
      settledBy(links).length > 0 &&
      !context.earlier.some((one) =>
        linksOf(one).some((link) => isEquality(link) && isOnlyIn(link, spread.letter)),
      )
      ? UNCHECKED
      : verdict;
  }
  if (verdict.status !== 'unchecked' || options.length > 1) return verdict;
  // A chain may start with a name that means nothing here, and still go wrong further on.
  const [first, ...rest] = links;
  const isKnown = lettersOf(rest).every((letter) => letter in (scenes[0]?.letters ?? {}));
  if (rest.length === 0 || !isKnown) return verdict;
  const tail = judgeRelation(claim, [rest], context);
  return tail.status === 'wrong' || (first && lettersOf([first]).includes('Δ') && lettersOf(rest).length > 0)
    ? tail
    : verdict;
}
