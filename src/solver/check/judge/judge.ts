import { holds, replacing, withoutBrackets, type Expression } from '../../../algebra/expression';
import type { Word } from '../../statement/vocabulary';
import { constructionsIn, each, pointsIn } from '../figure/constructions';
import { answersIn, type Part } from '../figure/parts';
import type { Spot } from '../figure/plane';
import type { Scene } from '../figure/scene';
import { equality, isNear, isTrue, isWrittenFor, remembered, worth } from '../figure/worth';
import {
  isAxis,
  isConstant,
  isEquality,
  linksOf,
  labelFor,
  lettersIn,
  lettersOf,
  nameIn,
  rewritten,
  settledBy,
  type Claim,
  type Link,
  type Option,
  type PointClaim,
  type RelationClaim,
} from '../read/claim';
import { between } from '../read/clauses';
import { isSegment, senseOf, spotsNamed, type Context, type Meaning } from './meanings';
import { judgeCases } from './cases';
import { judgeRelation } from './relations';
import { isAccepted, kindest, RIGHT, UNCHECKED, WRONG, type Verdict } from './verdict';

/** The same links with b/2a read as b/(2a), as it is often meant. */
function withTightDivisors(options: readonly Option[]): Option[] | undefined {
  let isChanged = false;
  const tight = remembered((tree: Expression): Expression =>
    replacing(tree, (part) => {
      if (part.kind !== 'product' || !part.implied || tight(part.left).kind !== 'quotient') return undefined;
      const quotient = tight(part.left) as typeof part;
      isChanged = true;
      return { ...quotient, right: { ...part, left: quotient.right, right: tight(part.right) } };
    }),
  );
  const changed = rewritten(options, tight);
  return isChanged ? changed : undefined;
}

function falseArithmetic(links: readonly Link[]): Verdict | undefined {
  const link = links.find((one) => lettersOf([one]).length === 0 && isTrue(one, {}) === false);
  return link && { status: 'wrong', fault: { kind: 'arithmetic', link } };
}

/** To place a point, (7 − 2)² + (−1 + 3)² is its squared distance from the center, though nothing names it. */
function isMisreadPoint(tree: Expression, { scenes: [scene, other] }: Part): boolean {
  const isSquare = (term: Expression): boolean =>
    term.kind === 'power' &&
    worth(term.right) === 2 &&
    ['sum', 'difference'].includes(withoutBrackets(term.left).kind);
  if (!scene || other || tree.kind !== 'sum' || !isConstant(tree) || ![tree.left, tree.right].every(isSquare))
    return false;
  const isPlacing = scene.words.some(({ value }) => FAMILIES[0]?.includes(value));
  return (
    isPlacing &&
    !constructionsIn(scene).lengths.some((length) => isWrittenFor(tree, length ** 2)) &&
    worth(tree) !== 0
  );
}

/** The problem's own k, read as a slope where the line is about slopes and the problem's k is none. */
function withSlopeForLetter(
  { options, senses }: RelationClaim,
  { scenes: [scene] }: Part,
): Option[] | undefined {
  const slopes = lettersOf(options.flat()).filter((letter) => senseOf(letter) === 'slope');
  const own = slopes.find((letter) => scene && letter in scene.letters);
  if (!scene || !own || (slopes.length < 2 && !senses.includes('slope'))) return undefined;
  if (
    constructionsIn(scene)
      .slopes.flat()
      .some((slope) => isNear(slope, Number(scene.letters[own])))
  )
    return undefined;
  return rewritten(options, (side) =>
    replacing(side, (part) => (nameIn(part) === own ? labelFor('slope') : undefined)),
  );
}

function judgeOptions(claim: RelationClaim, options: readonly Option[], context: Context): Verdict {
  const links = options.flat();
  const slip = falseArithmetic(links);
  if (slip) return slip;
  if (links[0] && isMisreadPoint(links[0].left, context.part)) return WRONG;
  if (lettersOf(links).length === 0) return links.every((link) => isTrue(link, {})) ? RIGHT : UNCHECKED;
  const verdict = judgeRelation(claim, options, context);
  if (claim.senses.includes('rejected') && options.length === 1)
    return isAccepted(verdict) && !verdict.kept?.length ? RIGHT : UNCHECKED;
  if (!claim.senses.includes('supposing')) return verdict;
  if (verdict.status === 'partial' && verdict.kept?.length) return { ...verdict, status: 'right' };
  // In “when x = 1, y = 2” only the first part is supposed.
  const [supposed, next] = links;
  const isConclusion =
    supposed &&
    next &&
    supposed.right !== next.left &&
    isAccepted(judgeRelation(claim, [[supposed]], context));
  return verdict.status === 'right' || isConclusion ? verdict : UNCHECKED;
}

const AXES = ['#x', '#y'].map((name): Expression => ({ kind: 'variable', name })) as [Expression, Expression];

/** The points that a pair may be. */
function candidates(
  { name, senses, forms }: PointClaim,
  scene: Scene,
): { spots: readonly Spot[]; isSure: boolean } {
  const { centers, stated } = constructionsIn(scene);
  if (name && isSegment(name) && !senses.includes('midpoint') && !senses.includes('center'))
    return { spots: each(stated, stated, (p, q) => ({ x: q.x - p.x, y: q.y - p.y })), isSure: false };
  const isCenter = senses.includes('center') || ['a,b', 'h,k'].includes(forms[0]?.map(nameIn).join() ?? '');
  if (isCenter && !senses.includes('midpoint')) return { spots: centers, isSure: centers.length > 0 };
  const named = name === undefined ? undefined : spotsNamed(name, scene);
  if (named?.isSure) return named;
  const isCommon = /^[AB]?$/.test(name ?? '') && scene.meetings.some(({ isSought }) => isSought);
  const isWanted = isCommon || scene.points.some(({ isAsked }) => isAsked);
  const isPlain = !!forms.at(-1)?.every(isConstant) && !senses.includes('construction');
  const isOfCircle = scene.paths.some(
    (path) => path.value.kind === 'circle' && path.name?.toUpperCase() === name,
  );
  return {
    spots: pointsIn(scene),
    isSure: isPlain && (isWanted || isOfCircle || senses.includes('midpoint')),
  };
}

function judgePoint(claim: PointClaim, context: Context): Verdict {
  // In (a, b) = (3, 1) the letters only say what is meant.
  const forms = claim.forms.filter(
    (pair, at) =>
      !lettersIn(...pair).some(isAxis) && !(at === 0 && claim.forms.length > 1 && pair.every(nameIn)),
  );
  const [first] = forms;
  // P(x, y) only names a point that moves.
  if (!first)
    return claim.forms.flat().map(nameIn).join() === 'x,y' && context.part.scenes[0]?.role === 'sample'
      ? RIGHT
      : UNCHECKED;
  const links = ([0, 1] as const).flatMap((axis) =>
    forms.map((pair, index) => equality(forms[index - 1]?.[axis] ?? AXES[axis], pair[axis])),
  );
  const given = (letter: string, scene: Scene): Meaning | undefined => {
    if (letter !== '#x' && letter !== '#y') return undefined;
    const { spots, isSure } = candidates(claim, scene);
    // Of hundreds, only those near a point in plain numbers can be it. The first stays, to fail against.
    const [across, up] = first.map((part) => worth(part)) as [number, number];
    const near = spots.filter(({ x, y }, at) => at === 0 || !(Math.abs(x - across) + Math.abs(y - up) > 2));
    return { readings: letter === '#x' ? near.map(({ x, y }) => [{ '#x': x, '#y': y }]) : [], isSure };
  };
  const verdict = falseArithmetic(links) ?? judgeCases({ claim, options: [links], given }, context);
  const mayBeInterval =
    context.part.results[0]?.asking === 'range' && !claim.name && !claim.senses.includes('center');
  if (verdict.status === 'right' || !mayBeInterval || !first.every(isConstant)) return verdict;
  const options = [between(labelFor('answer'), first)];
  return judgeRelation({ ...claim, kind: 'relation', options }, options, context);
}

/** Words that answer the same question. */
const FAMILIES: readonly (readonly Word[])[] = [
  ['inside', 'on', 'outside'],
  ['cuts', 'touches', 'misses', 'apart', 'touches outside', 'touches inside', 'contained', 'same'],
  ['circle', 'not a circle'],
];

/** Where common points are wanted, the words say how many there are. “Cuts” is loosely said of a tangent too. */
function judgeMeeting(words: readonly Word[], part: Part): Verdict {
  const counts = new Set(
    part.scenes.flatMap((scene) => constructionsIn(scene).common.map(({ length }) => length)),
  );
  const isSought = part.scenes.every(({ meetings }) => meetings.every((meeting) => meeting.isSought));
  const [count] = counts;
  if (count === undefined || counts.size > 1 || !isSought) return UNCHECKED;
  if (words.includes((['misses', 'touches', 'cuts'] as const)[count] as Word)) return { ...RIGHT, part };
  return words.includes('misses') ? { ...WRONG, part } : UNCHECKED;
}

function judgeWord(words: readonly Word[], name: string | undefined, { part }: Context): Verdict {
  const family = FAMILIES.find((one) => words.some((word) => one.includes(word))) ?? [];
  const asked = part.scenes.flatMap((scene) => scene.words).filter(({ value }) => family.includes(value));
  const about = asked.filter(({ thing }) => thing?.from?.some((one) => name && one.name === name));
  const meant = about.length > 0 ? about : asked;
  if (meant.length === 0) return judgeMeeting(words, part);
  // “C is inside” may be about another point than the one that is asked about.
  const isOther =
    about.length === 0 && family.includes('on') && name && meant.every(({ thing }) => thing?.from?.[0]?.name);
  if (isOther && name !== 'C') return UNCHECKED;
  return { ...(meant.some(({ value }) => words.includes(value)) ? RIGHT : WRONG), part };
}

/** A number on its own is taken for the answer, unless it is still to be worked out or is some other size in the figure. */
function judgeValue(tree: Expression, isAlone: boolean, { part }: Context): Verdict {
  const answers = answersIn(part);
  if (answers.some((value) => isWrittenFor(tree, value))) return { ...RIGHT, part };
  const sizes = part.scenes
    .filter(({ role }) => role === 'single')
    .flatMap((scene) => [...constructionsIn(scene).lengths, ...constructionsIn(scene).slopes.flat()]);
  const isOther = sizes.some((size) => isWrittenFor(tree, size) || isWrittenFor(tree, size * size));
  const isFinal =
    isConstant(tree) && !holds(tree, ({ kind }) => ['sum', 'difference', 'power', 'group'].includes(kind));
  return isAlone && isFinal && !isOther && answers.length > 0 ? { ...WRONG, part } : UNCHECKED;
}

function judgeIn(claim: Claim, context: Context): Verdict {
  switch (claim.kind) {
    case 'relation': {
      const verdict = judgeOptions(claim, claim.options, context);
      const other =
        verdict.status === 'right'
          ? undefined
          : (withSlopeForLetter(claim, context.part) ?? withTightDivisors(claim.options));
      const otherwise = other && judgeOptions(claim, other, context);
      return otherwise && isAccepted(otherwise) ? kindest([verdict, otherwise]) : verdict;
    }
    case 'point': {
      const verdict = judgePoint(claim, context);
      return verdict.status !== 'right' &&
        claim.senses.some((sense) => sense === 'supposing' || sense === 'rejected')
        ? UNCHECKED
        : verdict;
    }
    case 'word':
      return judgeWord(claim.words, claim.name, context);
    case 'value':
      return judgeValue(claim.tree, claim.senses.length === 0, context);
    default:
      return UNCHECKED;
  }
}

const lettersAbout = (claim: Claim): string[] =>
  claim.kind === 'relation'
    ? lettersOf(claim.options.flat())
    : claim.kind === 'point'
      ? lettersIn(...claim.forms.flat())
      : [];

/** Judges a claim against the problem. `earlier` is what stands of the working so far, and `said` all of it. */
export function judge(
  claim: Claim,
  parts: readonly Part[],
  earlier: readonly Claim[],
  said: readonly Claim[],
): Verdict {
  if (claim.senses.includes('not')) return UNCHECKED;
  const letters = lettersAbout(claim);
  const about = parts.filter(({ foreign }) => !letters.some((letter) => foreign.includes(letter)));
  // A question that leaves a letter free says nothing about its bounds.
  const bounds = lettersOf(linksOf(claim).filter((link) => !isEquality(link)));
  const isAnswer = claim.kind === 'relation' && claim.options.flatMap(settledBy).length > 0;
  const ranges = about.filter(({ spread }) => spread?.letter && bounds.includes(spread.letter));
  const verdicts = (ranges.length > 0 && !isAnswer ? ranges : about).map((part) =>
    judgeIn(claim, { part, earlier, said: [...said, claim] }),
  );
  const verdict = kindest(verdicts);
  return claim.senses.includes('unknown') && verdict.status !== 'right' ? UNCHECKED : verdict;
}
