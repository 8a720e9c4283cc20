import { ANYWHERE, areInProportion, levelOf, type Path } from '../figure/plane';
import type { Scene } from '../figure/scene';
import { gapOf, isNear, isTrue, isWrittenFor, worth, type Values } from '../figure/worth';
import {
  hasAxis,
  hasBothAxes,
  isAxis,
  isEquality,
  lettersOf,
  settledBy,
  type Link,
  type Option,
} from '../read/claim';
import { senseOf, type Context } from './meanings';
import { setOf } from './sets';
import { RIGHT, UNCHECKED, WRONG, type Verdict } from './verdict';
import { weigh, type Case, type Question } from './weigh';
import { changesQuadratic, isMeantFor, isMiscompleted, isOwnRoot } from './intent';

const holds = ({ options }: Case): boolean => options.length > 0;
const isSolution = ({ role }: Scene): boolean => role === 'single' || role === 'sample';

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
