import type { Expression } from '../algebra/expression';
import { askChoice, type Mistake } from '../derivation/ask';
import { centerMark, circleMark } from '../derivation/marks';
import type { Named, Step, Worked } from '../derivation/step';
import {
  circleCircle,
  spacingOf,
  type Circle,
  type CircleCollision,
  type CirclePosition,
  type Spacing,
} from '../geometry';
import { sentences, type Text } from '../i18n/language';
import type { Real } from '../math/real';
import { squareRoot } from '../math/root';
import { Surd } from '../math/surd';
import type { RealPoint } from '../math/surdPoint';
import { chain, row } from '../notation/arithmetic';
import { inStyle, mark, math, type Piece } from '../notation/math';
import { about, placesToCompare, placesToSee, readable } from '../notation/rounding';
import type { Style } from '../notation/style';
import { R1, R2, REACH, SLACK } from '../notation/symbols';
import type { Term } from '../notation/terms';
import { tex } from '../notation/tex';
import { distance } from './distance';

type CenteredCircle = Named<Circle<Real>> & { readonly center: Named<RealPoint> };

interface Position {
  readonly name: Text;
  /** Where the distance between the centers lies. */
  readonly condition: (d: Expression) => Expression;
  readonly finding: Text;
}

export const POSITIONS: Readonly<Record<CirclePosition, Position>> = {
  separate: {
    name: { en: 'Separate', zh: '外离' },
    condition: (d) => math`${d} > ${REACH}`,
    finding: {
      en: 'The circles are separate: each is outside the other.',
      zh: '两圆外离（相离）：每个圆都在另一个圆的外部。',
    },
  },
  externallyTangent: {
    name: { en: 'Externally tangent', zh: '外切' },
    condition: (d) => math`${d} = ${REACH}`,
    finding: {
      en: 'The circles are externally tangent: they touch from outside.',
      zh: '两圆外切：从外面相切于一点。',
    },
  },
  intersecting: {
    name: { en: 'Intersecting', zh: '相交' },
    condition: (d) => math`${SLACK} < ${d} < ${REACH}`,
    finding: { en: 'The circles intersect: they cross at two points.', zh: '两圆相交：有两个公共点。' },
  },
  internallyTangent: {
    name: { en: 'Internally tangent', zh: '内切' },
    condition: (d) => math`${d} = ${SLACK}`,
    finding: {
      en: 'The circles are internally tangent: the smaller touches the larger from inside.',
      zh: '两圆内切：小圆在大圆的内部与它相切。',
    },
  },
  contained: {
    name: { en: 'Contained', zh: '内含' },
    condition: (d) => math`${d} < ${SLACK}`,
    finding: {
      en: 'One circle is contained in the other, without touching it.',
      zh: '两圆内含：小圆在大圆的内部，没有公共点。',
    },
  },
  identical: {
    name: { en: 'Identical', zh: '重合' },
    condition: (d) => math`${d} = 0, ${R1} = ${R2}`,
    finding: {
      en: 'Same center, same radius: the circles are identical. This is none of the five.',
      zh: '圆心相同，半径相等，两圆重合。它不属于五种位置关系。',
    },
  },
};

export const FIVE_POSITIONS = {
  separate: POSITIONS.separate.name,
  externallyTangent: POSITIONS.externallyTangent.name,
  intersecting: POSITIONS.intersecting.name,
  internallyTangent: POSITIONS.internallyTangent.name,
  contained: POSITIONS.contained.name,
};

export type Five = keyof typeof FIVE_POSITIONS;

const CONCENTRIC: Text = { en: 'With one center, they are concentric.', zh: '圆心相同，它们是同心圆。' };

export function positionMistakes(position: CirclePosition, d: Expression): Mistake<Five>[] {
  const whichSide: Text = {
    en: tex`They do touch, but from the other side. Outside is $${d} = ${REACH}$, and inside is $${d} = ${SLACK}$.`,
    zh: tex`两圆确实相切，但内外弄反了：$${d} = ${REACH}$ 是外切，$${d} = ${SLACK}$ 是内切。`,
  };
  const swapped: Partial<Record<CirclePosition, Five>> = {
    externallyTangent: 'internallyTangent',
    internallyTangent: 'externallyTangent',
  };
  return [
    {
      name: 'sum-only',
      gives: position === 'contained' || position === 'internallyTangent' ? 'intersecting' : undefined,
      says: {
        en: tex`$${d} < ${REACH}$ is only half the test: one circle could be inside the other. Compare $${d}$ with $${SLACK}$ too.`,
        zh: tex`只有 $${d} < ${REACH}$ 还不够，小圆可能在大圆里面。还要比较 $${d}$ 与 $${SLACK}$。`,
      },
    },
    { name: 'wrong-side', gives: swapped[position], says: whichSide },
  ];
}

/** Holds each position against its own condition. They go last, after the slips that explain more. */
export function conditionMistakes(d: Expression): Mistake<Five>[] {
  const conditions: [Five, Expression][] = [
    ['separate', math`${d} > ${REACH}`],
    ['externallyTangent', math`${d} = ${REACH}`],
    ['intersecting', math`${SLACK} < ${d} < ${REACH}`],
    ['internallyTangent', math`${d} = ${SLACK}`],
    ['contained', math`${d} < ${SLACK}`],
  ];
  return conditions.map(([gives, condition]) => ({
    name: 'condition-unmet',
    gives,
    says: {
      en: tex`That position needs $${condition}$. Work out the numbers: does it hold?`,
      zh: tex`这种位置关系要求 $${condition}$。把数算出来，看看是否成立。`,
    },
  }));
}

/** Enough decimals to keep the three lengths in their order, and off 0. */
export const spacingPlaces = ({ distance: d, slack, reach }: Spacing): number =>
  Math.max(placesToCompare(d, slack, reach), placesToSee(d), placesToSee(slack));

/** How two circles lie: the distance between their centers, against the sum and the difference of their radii. */
export function circlesPosition(
  first: CenteredCircle,
  second: CenteredCircle,
  style: Style,
  d: Expression = math`|${first.center.name}${second.center.name}|`,
): Worked<CircleCollision<Real> & Spacing, readonly [Step, Step]> {
  const result = { ...circleCircle<Real>(first, second), ...spacingOf(first, second) };
  const { position, slack, reach } = result;
  const { name, condition, finding } = POSITIONS[position];
  const [r1, r2] = [squareRoot(first.radiusSquared), squareRoot(second.radiusSquared)];
  const places = spacingPlaces(result);
  const [one, two] = [readable(r1, places), readable(r2, places)];

  /** Unlike roots stay as they were added or subtracted. */
  function valueLine(symbol: Expression, value: Real, term: Term, unmerged?: Piece): Expression {
    const written = (value instanceof Surd && value.terms.length > 1 && unmerged) || readable(value, places);
    return inStyle(
      style.numbers,
      chain(symbol, mark(term, written), !value.rational && mark(term, about(value, places))),
    );
  }

  const radii = inStyle(style.numbers, row(math`${R1} = ${one}`, math`${R2} = ${two}`));
  const step: Step = {
    name: 'positions',
    title: {
      en: tex`Find how $${first.name}$ and $${second.name}$ lie`,
      zh: tex`判断圆 $${first.name}$ 与圆 $${second.name}$ 的位置关系`,
    },
    why: {
      en: tex`Compare $${d}$ with the sum and the difference of the radii. Circles touch from outside at the sum, and from inside at the difference.`,
      zh: tex`把圆心距 $${d}$ 与两圆半径的和、差比较：等于和时外切，等于差时内切。`,
    },
    letters: [radii],
    numbers: [
      valueLine(SLACK, slack, 'radius', r1.compare(r2) < 0 ? math`${two} - ${one}` : math`${one} - ${two}`),
      valueLine(REACH, reach, 'radius', math`${one} + ${two}`),
      valueLine(d, result.distance, 'distance'),
    ],
    conclusion: {
      lines: [condition(d)],
      text: sentences(
        finding,
        position === 'contained' && result.distance.equals(0) ? CONCENTRIC : undefined,
      ),
    },
    marks: [circleMark(first.center, r1), circleMark(second.center, r2, { term: 'shape' })],
    ask: () => {
      const apart = inStyle(style.numbers, math`${d} = ${readable(result.distance, places)}`);
      return askChoice<string, unknown>({
        prompt: {
          en: style.tex`The radii are $${one}$ and $${two}$, and $${apart}$. How do the circles lie?`,
          zh: style.tex`两圆的半径分别是 $${one}$ 和 $${two}$，圆心距 $${apart}$。它们是什么位置关系？`,
        },
        options: position === 'identical' ? { ...FIVE_POSITIONS, identical: name } : FIVE_POSITIONS,
        answer: position,
        mistakes: [
          ...positionMistakes(position, d),
          ...(['externallyTangent', 'internallyTangent'] as const).map((gives) => ({
            name: 'looks-like-a-touch',
            gives,
            says: {
              en: tex`That needs exactly $${POSITIONS[gives].condition(d)}$. Check the numbers.`,
              zh: tex`那必须正好有 $${POSITIONS[gives].condition(d)}$。先算一算再判断。`,
            },
          })),
        ],
        hint: {
          en: tex`Place $${d}$ on a number line marked $${SLACK}$ and $${REACH}$.`,
          zh: tex`在数轴上标出 $${SLACK}$ 和 $${REACH}$，看看 $${d}$ 落在哪里。`,
        },
        why: { en: tex`That is because $${condition(d)}$.`, zh: tex`这是因为 $${condition(d)}$。` },
        givens: [first, second].map(({ center }) => centerMark(center, center.name)),
        reveals: step.marks,
      });
    },
  };
  return { result, steps: [...distance(first.center, second.center, style, d).steps, step] };
}
