import { constructionsIn } from '../figure/constructions';
import { ANYWHERE, areInProportion, isAt, levelOf, quadraticOf, slopeOf, type Path } from '../figure/plane';
import type { Scene } from '../figure/scene';
import { coefficientsOf } from '../figure/solving';
import { gapOf, hasRounding, isNear, isTrue, isWrittenFor, worth, type Values } from '../figure/worth';
import {
  hasAxis,
  hasBothAxes,
  hasSquaredBracket,
  isAxis,
  isEquality,
  lettersOf,
  linksOf,
  settledBy,
  type Link,
  type Option,
  type RelationClaim,
} from '../read/claim';
import { isCenterSought, isIdentity } from './coordinates';
import { drawnBy } from './declared';
import { canName, senseOf, type Context } from './meanings';
import { judgeSet, setOf } from './sets';
import { isAccepted, RIGHT, UNCHECKED, WRONG, type Verdict } from './verdict';
import { weigh, type Case, type Question } from './weigh';

const holds = ({ options }: Case): boolean => options.length > 0;
const isSolution = ({ role }: Scene): boolean => role === 'single' || role === 'sample';
const isOnlyIn = (link: Link, letter?: string): boolean => lettersOf([link]).join() === letter;

/** Whether a value solves one of the student's own equations in that letter. An identity is no such equation. */
function isOwnRoot(letter: string, value: number, { earlier }: Context): boolean {
  return earlier
    .flatMap(linksOf)
    .filter((link) => isOnlyIn(link, letter))
    .map((link): Link => ({ ...link, sign: '=' }))
    .some(
      (link) => isTrue(link, { [letter]: value }) && !isNear(gapOf(link)({ [letter]: value + 0.0137 }), 0),
    );
}

/** Whether an equation in x or y that is true of nothing known was surely meant to be. */
function isMeantFor(link: Link, scene: Scene, { part, earlier }: Context): boolean {
  if (!isEquality(link)) return false;
  const letters = lettersOf([link]);
  const [axis = 'x', other] = letters.filter(isAxis);
  const { stated, circles, lines } = constructionsIn(scene);
  const path = drawnBy(link, scene.letters);
  const asked = scene.paths.filter(({ isAsked, value }) => isAsked && value.kind === 'line');
  if (!other && letters.some((letter) => /^[xy]./.test(letter))) return true;
  if (!other) {
    // The vertical line through a point is tried apart, and may well fail.
    const mayBeTrial = scene.paths.some(
      ({ word, all }) => word === 'unknown' || (word === 'Tangent' && all.length > 1),
    );
    if (mayBeTrial && axis === 'x' && stated.some((spot) => isTrue(link, { ...spot }))) return false;
    const isSquare = (side: Link['left']): boolean =>
      !isNear(quadraticOf((t) => worth(side, { [axis]: t }))?.[0] ?? 0, 0);
    const isRewriting = isSquare(link.left) && isSquare(link.right);
    return (
      isRewriting ||
      isCenterSought(scene) ||
      asked.length > 0 ||
      (scene.meetings.length > 0 &&
        !(path.kind === 'line' && isNear(path.c, 0) && !scene.meetings.some(({ isSought }) => isSought)))
    );
  }
  // An extreme is often found with a line or a circle of the student's own.
  const movers = scene.points.filter(({ word }) => word === 'unknown').length;
  const isExtreme = !!part.spread && !part.spread.letter && letters.length === 2 && movers > 0;
  const goesOn = linksOf(earlier.at(-1) ?? { kind: 'unread', senses: [] }).some(
    (one) => lettersOf([one]).sort().join() === 'x,y' && drawnBy(one, scene.letters).kind === path.kind,
  );
  if (!isExtreme || goesOn) return true;
  // Two moving points bring circles of their own, such as the path of their midpoint.
  return path.kind === 'circle'
    ? movers === 1 &&
        circles.some(({ center, squared }) => isNear(squared, path.squared) || isAt(center, path.center))
    : path.kind === 'line' && lines.some((line) => isNear(slopeOf(line), -slopeOf(path)));
}

/** A root that fails a condition may be listed, and so may one that the student's own equation has. */
function unexplained(question: Question, used: ReadonlySet<number>, context: Context): Option | undefined {
  const others = context.part.scenes.filter((scene) => !isSolution(scene));
  return question.options.find((option, index) => {
    if (used.has(index) || question.claim.senses.includes('rejected')) return false;
    if (others.some((scene) => weigh({ ...question, options: [option] }, scene, context).cases.some(holds)))
      return false;
    if (!option.every(isEquality)) return false;
    const [letter = '', more] = lettersOf(option);
    const roots = more
      ? []
      : (setOf([option], letter)?.turns ?? []).filter((value) =>
          option.every((link) => isTrue(link, { [letter]: value })),
        );
    const isLength =
      !(letter in (context.part.scenes[0]?.letters ?? {})) &&
      ['radius', 'distance', 'length'].includes(senseOf(letter) ?? '');
    if (isLength && roots.some((root) => root < 0)) return true;
    const isRoot = (value: number): boolean => isOwnRoot(letter, value, context);
    return more ? option.some(hasAxis) || settledBy(option).length > 1 : !roots.every(isRoot);
  });
}

/** One quadratic straight after another in the same letter is the same one, even if only one root matters. */
function changesQuadratic([option = [], more]: readonly Option[], { earlier }: Context): boolean {
  const [link, before] = [option.at(-1), earlier.slice(-1).flatMap(linksOf).at(-1)];
  const [letter = '', other] = lettersOf(option);
  if (more || other || !link || !before || !isOnlyIn(before, letter) || ![link, before].every(isEquality))
    return false;
  const gaps = [link, before].map((one) => (t: number) => gapOf(one)({ [letter]: t })) as [
    (t: number) => number,
    (t: number) => number,
  ];
  return (
    [link, before].every((one) => coefficientsOf(one, letter, {})) &&
    !areInProportion(
      ...gaps,
      ANYWHERE.map(({ x }) => x),
    )
  );
}

/** x² − 6x + 8 = (x − 3)² has a root, but it was meant to hold for every x. */
function isMiscompleted(link: Link, scene: Scene): boolean {
  const [axis = '', other] = lettersOf([link]);
  if (
    other ||
    !isAxis(axis) ||
    !isEquality(link) ||
    constructionsIn(scene).circles.length !== 1 ||
    isCenterSought(scene)
  )
    return false;
  const [[a = 0, b = 0] = [], [same = 0] = []] = [link.left, link.right]
    .sort((one, two) => Number(hasSquaredBracket(one)) - Number(hasSquaredBracket(two)))
    .map((side) => quadraticOf((t) => worth(side, { [axis]: t })));
  return (
    hasSquaredBracket(link.left) !== hasSquaredBracket(link.right) &&
    !isNear(a * b, 0) &&
    isNear(a, same) &&
    !isIdentity(link, {})
  );
}

/** It is about the figure for every value of the problem's letter, so it must hold for each solution. */
function isInAxisAndUnknown(link: Link, [one]: readonly Case[]): boolean {
  const letters = lettersOf([link]);
  return (
    hasAxis(link) &&
    letters.every((letter) => isAxis(letter) || (one && letter in one.scene.letters)) &&
    !letters.every(isAxis)
  );
}

/** 9 + y² = 25 is the circle with one common point's x put in. Its other root is none of the problem's. */
function isAtOnePoint([link]: readonly Link[], { scene, values }: Case): boolean {
  const [axis = ''] = link ? lettersOf([link]) : [];
  if (!link || !isAxis(axis)) return false;
  const across = (path: Path) => (t: number) => {
    const { x = NaN, y = NaN } = { ...values, [axis]: t } as Values;
    return levelOf(path)(x, y);
  };
  return scene.meetings
    .flatMap(({ paths }) => paths)
    .some((path) =>
      areInProportion(
        (t) => gapOf(link)({ [axis]: t }),
        across(path),
        ANYWHERE.map(({ x }) => x),
      ),
    );
}

/** An equation that holds for one solution is a case of the problem only if it brings in nothing else. */
function isByChance(options: readonly Option[], kept: readonly Case[], context: Context): boolean {
  const [letter = '', other] = lettersOf(options.flat());
  if (other) return options.flat().some((link) => hasBothAxes(link) || isInAxisAndUnknown(link, kept));
  if (kept.some((one) => isAtOnePoint(options.flat(), one))) return false;
  return !!setOf(options, letter)?.ends.some(
    (root) =>
      settledBy(options.flat()).length === 0 &&
      !(root < 0 && senseOf(letter) === 'radius') &&
      !kept.some(({ values }) => isNear(Number(values[letter]), root)) &&
      !isOwnRoot(letter, root, context),
  );
}

/** Tries a claim in every solution. */
export function judgeCases(question: Question, context: Context): Verdict {
  const { part } = context;
  const links = question.options.flat();
  const weights = part.scenes.filter(isSolution).map((scene) => weigh(question, scene, context));
  const cases = weights.flatMap((weight) => weight.cases);
  const [kept, lost] = [cases.filter(holds), cases.filter((one) => !holds(one))];
  const [scene] = part.scenes;
  const isSure =
    weights.every((weight) => weight.isSure) &&
    !!scene &&
    links.filter(hasAxis).every((link) => isMeantFor(link, scene, context) || link !== links.find(hasAxis));
  const isPath = weights.some((weight) => weight.free && weight.cases.some(holds));
  const isAid = weights.every((weight) => weight.free === 'aid' || !weight.cases.some(holds));
  const found = { part, kept, lost, isAid };
  const wrong: Verdict = isSure ? { ...WRONG, ...found } : UNCHECKED;
  const isAt = (role: Scene['role'], asked = question): boolean =>
    part.scenes.some((one) => one.role === role && weigh(asked, one, context).cases.some(holds));
  if (cases.length === 0 || !scene) return UNCHECKED;
  if (links.some((link) => isMiscompleted(link, scene))) return { ...WRONG, ...found };

  if (!links.every(isEquality)) {
    if (lost.length > 0) return kept.length === 0 || part.spread?.letter ? wrong : UNCHECKED;
    const ends = links
      .filter(({ sign }) => sign === '≤' || sign === '≥')
      .map((link): Link => ({ ...link, sign: '=' }));
    const addsEnd =
      ends.length > 0 &&
      part.spread?.closed.length === 0 &&
      isAt('edge', { ...question, options: ends.map((end) => [end]) });
    // What holds all over a range holds, or only just fails, at its ends.
    const closed = question.options.map((option) =>
      option.map((link): Link => ({
        ...link,
        sign: link.sign === '<' ? '≤' : link.sign === '>' ? '≥' : link.sign,
      })),
    );
    const isFalseAtEnd =
      links.every(({ sign }) => sign !== '≠') &&
      part.scenes.some(
        (one) =>
          one.role === 'edge' &&
          weigh({ ...question, options: closed }, one, context).cases.some((each) => !holds(each)),
      );
    if (addsEnd || isFalseAtEnd) return wrong;
    // A few samples cannot show that a bound holds for them all.
    const isSampled = kept.some((one) => one.scene.role === 'sample') && !part.spread?.letter;
    const isBound = links.some(
      (link) => !isEquality(link) && lettersOf([link]).every((letter) => scene && letter in scene.letters),
    );
    return isSampled && isBound ? UNCHECKED : { ...RIGHT, ...found };
  }
  // The ends of a range are found by solving an equation.
  const isEnd = settledBy(links).some(
    ({ name = '', value }) =>
      !isAxis(name.replace('#', '')) &&
      senseOf(name) !== 'radius' &&
      !part.spread?.letter &&
      part.spread?.ends.some((end) => isWrittenFor(value, end)),
  );
  if (part.spread && lost.length > 0)
    return kept.some((one) => one.scene.role === 'single') || isEnd || isAt('edge')
      ? { ...RIGHT, ...found }
      : wrong;
  if (lost.length > 0 && !kept.some((one) => one.scene.role === 'single'))
    return !links.some(hasBothAxes) && isAt('rejected')
      ? { ...wrong, ...(isSure && { status: 'partial' }) }
      : wrong;
  const extra =
    question.options.length > 1 &&
    unexplained(question, new Set(kept.flatMap(({ options }) => options)), context);
  if (extra) {
    const [settled, more] = settledBy(extra);
    const fault =
      settled?.name &&
      !more &&
      !isPath &&
      ({ kind: 'extra', letter: settled.name, value: worth(settled.value) } as const);
    return isSure && fault ? { ...wrong, fault } : wrong;
  }
  const isOneOfSeveral = isPath && !links.some((link) => isInAxisAndUnknown(link, kept));
  if (lost.length > 0 && !isOneOfSeveral && question.claim.kind === 'relation')
    return isByChance(question.options, kept, context)
      ? wrong
      : { ...found, status: isSure ? 'partial' : 'right' };
  return isSure && !scene.believed && changesQuadratic(question.options, context)
    ? wrong
    : { ...RIGHT, ...found };
}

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
