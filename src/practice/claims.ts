import { curveOf, readEquation, readNumber, readPoint, type NumberReading } from '../algebra';
import { holds } from '../algebra/expression';
import { READING_LIMITS, refuse, type ReadError, type Span } from '../algebra/read/problem';
import { readAngle } from '../algebra/read/readNumber';
import { universal } from '../i18n/language';
import { exact } from '../math/fraction';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import { Surd } from '../math/surd';
import { realPoint } from '../math/surdPoint';
import { treeOf } from '../notation/math';
import type { Reading } from '../notation/typed';
import type { Answer } from '../derivation/answer';
import { statementsIn, type Link, type Sense, type Statement } from './phrases';
import type { Markable } from '../derivation/ask';

/** One way in which a value was written. An angle in radians is worth `inDegrees` times its reading. */
export type Value = Reading & { readonly inDegrees?: Surd; readonly isAfterAboutSign?: boolean };

/** A chain of values that are said to be one and the same thing. */
export interface Claim extends Span {
  readonly values: readonly Value[];
  /** Where the label names something beside the answer, such as r² beside r: what that truly is. */
  readonly aside?: Answer;
}

const number = (value: Real): Answer => ({ kind: 'number', value });

/** The math at these places, with spaces for the rest, so that an error still marks the right place. */
function only(text: string, ...places: readonly Span[]): string {
  return places.reduce(
    (kept, { start, end }, index) => (index ? `${kept}=` : '').padEnd(start) + text.slice(start, end),
    '',
  );
}

function sure<Read extends Reading>(read: Read | ReadError): Read {
  return read.kind === 'error' ? refuse((read as ReadError).cause, read as ReadError) : (read as Read);
}

/** The circle that a question is about, whose center and radius may be given beside the answer. */
function circleOf({ answer, circle }: Markable): { center: Answer; radius: Real } | undefined {
  const curve = answer.kind === 'equation' ? curveOf(answer.value) : undefined;
  const known = curve?.kind === 'circle' ? curve : circle;
  return (
    known && {
      center: { kind: 'point', value: realPoint(known.center) },
      radius: squareRoot(known.radiusSquared),
    }
  );
}

/** The r of r₂, and the PT of |PT|. */
const letterOf = (symbol = ''): string => /\p{L}+/u.exec(symbol.replace('\\theta', 'θ'))?.[0] ?? '';

function axisOf(symbol: string, senses: readonly Sense[] = []): 'x' | 'y' | undefined {
  const name = symbol.toLowerCase().replace(/[^a-z]/g, '');
  if (senses.includes('x') || /x$|^[ahu]$/.test(name)) return 'x';
  return senses.includes('y') || /y$|^[bkv]$/.test(name) ? 'y' : undefined;
}

/** What a labeled number truly is. Undefined where it is the answer itself. */
function namedNumber(question: Markable, statement: Statement, senses: readonly Sense[]): Answer | undefined {
  const { answer, isLength, asks = isLength ? ['r'] : [], prompt = universal('') } = question;
  const letter = letterOf(statement.symbol);
  const isAsked = asks.some((asked) => asked.charAt(0).toLowerCase() === letter.toLowerCase());
  const isSquared =
    senses.includes('squared') || (asks.includes('d²') && /^d2$/i.test(statement.symbol ?? ''));
  const sized = (value: Real): Answer => number(isSquared ? value.square() : value);
  const isDiameter = senses.includes('diameter') || (/^d$/i.test(letter) && question.circle !== undefined);
  if (isDiameter || senses.includes('radius') || /^r$/i.test(letter)) {
    const isRadius = answer.kind === 'number' && asks.includes('r');
    const radius = isRadius ? answer.value : (circleOf(question)?.radius ?? refuse('notAsked', statement));
    return isRadius && !isDiameter && !isSquared ? undefined : sized(isDiameter ? radius.mul(2) : radius);
  }
  // The question's own letters, and d, already stand for something.
  const formulas = prompt.en.split('$').filter((_, index) => index % 2);
  const isTaken =
    letter === 'd' ||
    formulas.some((formula) =>
      holds(treeOf(formula), (part) => part.kind === 'variable' && part.name === letter),
    );
  if (answer.kind !== 'number' || (isTaken && !isAsked)) refuse('notAsked', statement);
  if (!asks.includes('d²')) return isSquared ? sized(answer.value) : undefined;
  const namesRoot = isAsked || letter.length === 2 || senses.includes('distance');
  return namesRoot && !isSquared ? number(squareRoot(answer.value)) : undefined;
}

function numberAt(question: Markable, text: string, link: Link, senses: readonly Sense[]): Value {
  const said = [...senses, ...link.senses];
  const isAngle = question.asks?.includes('θ');
  if (isAngle ? said.includes('length') : said.includes('degrees') || said.includes('radians'))
    refuse('notAsked', link);
  if (!isAngle) return sure(readNumber(only(text, link)));
  const angle = sure(readAngle(only(text, link)));
  if (angle.timesPi) return { ...angle, inDegrees: Surd.of(180) };
  return said.includes('radians') ? { ...angle, inDegrees: Surd.of(exact(180 / Math.PI)) } : angle;
}

function pointAt(text: string, link: Link, { symbol = '' }: Statement): Value {
  const point = sure(readPoint(only(text, link)));
  const isSwapped =
    symbol
      .split(/[,;]/)
      .map((name) => axisOf(name))
      .join('') === 'yx';
  const { value, typed } = point;
  return isSwapped ? { ...point, value: { x: value.y, y: value.x }, typed: [typed[1], typed[0]] } : point;
}

/** x = 3 and y = 4, in either order, as one point. Their chains are paired off link by link. */
function joinedCoordinates(text: string, x: Statement, y: Statement): Claim {
  const chain = ({ links }: Statement): NumberReading[] =>
    links.filter((link) => !link.isFormula).map((link) => sure(readNumber(only(text, link))));
  const [xs, ys] = [chain(x), chain(y)];
  const values = (xs.length > ys.length ? xs : ys).flatMap((_, index): Value[] => {
    const [a, b] = [xs[index] ?? xs.at(-1), ys[index] ?? ys.at(-1)];
    return a && b ? [{ kind: 'point', value: { x: a.value, y: b.value }, typed: [a.typed, b.typed] }] : [];
  });
  return { start: 0, end: text.length, values };
}

function claimOf(question: Markable, text: string, statement: Statement): Claim {
  const { start, end, senses: leading } = statement;
  const links = statement.links.filter((link) => !link.isFormula);
  const [first, ...rest] = links;
  if (!first) refuse(text.trim() ? 'missingValue' : 'empty', statement);
  const senses = [
    ...leading,
    ...links.flatMap((link) => link.senses.filter((sense) => sense === 'radius' || sense === 'diameter')),
  ];
  const { kind } = question.answer;
  const namesSize =
    senses.includes('radius') || senses.includes('diameter') || /^[rd]$/i.test(letterOf(statement.symbol));
  const namesCenter = senses.includes('center') || /[,;]/.test(statement.symbol ?? '');
  if (kind === 'point' ? !namesSize : namesCenter && readPoint(only(text, first)).kind === 'point') {
    const aside =
      kind === 'point' ? undefined : (circleOf(question)?.center ?? refuse('notAsked', statement));
    return { start, end, aside, values: links.map((link) => pointAt(text, link, statement)) };
  }
  if (kind === 'equation' && !namesSize) {
    const sides = rest.length > 0 ? rest.map((link) => only(text, first, link)) : [only(text, first)];
    return { start, end, values: sides.map((equation) => sure(readEquation(equation))) };
  }
  const values = links.map((link) => ({
    ...numberAt(question, text, link, leading),
    isAfterAboutSign: /([≈≒]|\\approx)\s*$/.test(text.slice(0, link.start)),
  }));
  return { start, end, values, aside: namedNumber(question, statement, senses) };
}

/** All that an answer says. It refuses what it cannot be sure of, so call it inside `reading`. */
export function claimsIn(question: Markable, text: string): Claim[] {
  if (text.length > READING_LIMITS.length)
    refuse('tooLong', { start: READING_LIMITS.length, end: text.length });
  const statements = statementsIn(
    text,
    question.prompt ?? universal(''),
    question.answer.kind === 'equation',
  );
  const [x, y] = (['x', 'y'] as const).map((axis) =>
    statements.find(({ symbol = '', senses }) => !/[,;]/.test(symbol) && axisOf(symbol, senses) === axis),
  );
  if (question.answer.kind !== 'point' || !x || !y)
    return statements.map((one) => claimOf(question, text, one));
  const others = statements.filter((one) => one !== x && one !== y);
  return [joinedCoordinates(text, x, y), ...others.map((one) => claimOf(question, text, one))];
}
