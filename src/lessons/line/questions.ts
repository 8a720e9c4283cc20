import type { Expression } from '../../algebra/expression';
import {
  circleLine,
  circleOf,
  dropPerpendicular,
  lineAcross,
  normalOf,
  wholeOffsets,
  type Line,
} from '../../geometry';
import { verdictOf } from '../../geometry/verdict';
import { sentences, type Text } from '../../i18n/language';
import { exact, ZERO } from '../../math/fraction';
import type { Random } from '../../math/random';
import type { Surd } from '../../math/surd';
import { along, offsetTo, perpendicular, type SurdPoint } from '../../math/surdPoint';
import { add, ORIGIN, vector, type Vector } from '../../math/vector';
import { lineForm, solvedForm } from '../../notation/line';
import { inStyle } from '../../notation/math';
import { plain } from '../../notation/plain';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { curveMarks } from '../../derivation/answer';
import { leadingTo } from '../../methods/mistakes/circleMistakes';
import { LINE_POSITIONS } from '../../methods/linePosition';
import {
  chordFrom,
  chordMistakes,
  comparedWithSquare,
  distanceToLineMistakes,
} from '../../methods/mistakes/lineMistakes';
import { verdictMistakes } from '../../methods/mistakes/verdictMistakes';
import { drawLineNear, statedLine } from '../../practice/lines';
import { askChoice, askNumber, askPoint, type Mistake } from '../../derivation/ask';
import type { QuestionType, QuestionWorking } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { dotMark, pathMark } from '../../derivation/marks';
import { nearRadius, someOf } from '../../practice/tidyNumbers';
import { drawCenter, polynomialOf, stateCircle, type Stated } from './drawCircle';
import { findIntercept } from './interceptQuestion';
import { equationRow } from '../../scene/solveLink';
import type { Scene } from './solve';
import { tangentAt, tangentFrom, tangentLength } from './tangentQuestions';

const meeting = (circle: Stated, line: Expression, ...rows: string[]): QuestionWorking<Scene> => ({
  scene: { ask: 'meet', circle: plain(circle.equation), line: plain(line) },
  problem: [equationRow('c', circle.equation), equationRow('l', line), ...rows],
});

const FIND_DISTANCE: Text = {
  en: tex`Find the distance $${D}$ from the center to the line.`,
  zh: tex`先求圆心到直线的距离 $${D}$。`,
};

/** Level 1 has the circle at the origin, so it can afford a slanted line. */
function drawLine(random: Random, level: Level, center: Vector): Line {
  return drawLineNear(random, level === 1 ? random.pick([1, 2]) : level, center);
}

function distanceMistakes({ center }: Stated, line: Line): Mistake<Surd>[] {
  return [
    ...distanceToLineMistakes(center, line),
    {
      name: 'from-the-origin',
      gives: dropPerpendicular(ORIGIN, line).distanceSquared,
      mayBeRight: true,
      says: {
        en: 'Did you measure from the origin? This circle’s center is somewhere else.',
        zh: '是不是从原点量的距离？这个圆的圆心不在原点。',
      },
    },
  ];
}

const questions: QuestionType<Scene>[] = [
  {
    name: 'position',
    title: { en: 'How they meet', zh: '直线与圆的位置关系' },
    make(random, level) {
      const center = drawCenter(random, level);
      const line = drawLine(random, level, center);
      const { distanceSquared, foot } = dropPerpendicular(center, line);
      const r = nearRadius(random, level, distanceSquared.rational ?? ZERO);
      const circle = stateCircle(level, center, circleOf(center, r).radiusSquared);
      const [equation, { verdict }] = [statedLine(line), circleLine(circle.exact, line)];
      return askChoice({
        prompt: {
          en: tex`How does the line $${equation}$ meet the circle $${circle.equation}$?`,
          zh: tex`判断直线 $${equation}$ 与圆 $${circle.equation}$ 的位置关系。`,
        },
        options: LINE_POSITIONS,
        answer: verdict,
        mistakes: [
          comparedWithSquare(circle.exact.radiusSquared, distanceSquared),
          ...leadingTo(distanceMistakes(circle, line), (wrong) =>
            verdictOf(wrong.compare(circle.radiusSquared)),
          ),
          ...verdictMistakes(verdict, D, R),
        ],
        hint: sentences(FIND_DISTANCE, {
          en: tex`Then compare it with $${R}$.`,
          zh: tex`再与 $${R}$ 比较。`,
        }),
        reveals: [
          ...circle.marks,
          ...curveMarks(polynomialOf(line)),
          pathMark([center, foot], { term: 'distance' }),
        ],
        working: { ...meeting(circle, equation, 'find Position(l, c)'), until: 'distance' },
      });
    },
  },
  {
    name: 'chord',
    title: { en: 'Length of a chord', zh: '求弦长' },
    make(random, level) {
      const center = drawCenter(random, level);
      const line = drawLine(random, level, center);
      const { distanceSquared, foot, normalSquared } = dropPerpendicular(center, line);
      const halfSquared = level === 1 ? random.whole(2, 4) ** 2 : random.pick([2, 3, 4, 5, 6, 8, 9, 12, 16]);
      const circle = stateCircle(level, center, (distanceSquared.rational ?? ZERO).add(halfSquared));
      const [equation, { chord }] = [statedLine(line), circleLine(circle.exact, line)];
      if (!chord) return undefined;
      const { radiusSquared } = circle.exact;
      const way = perpendicular(normalOf(line));
      const end = (length: number): SurdPoint =>
        along(foot, way, exact(length / 2 / Math.sqrt(Number(normalSquared))));
      return askNumber({
        prompt: {
          en: tex`The line $${equation}$ cuts a chord from the circle $${circle.equation}$. How long is it?`,
          zh: tex`求直线 $${equation}$ 被圆 $${circle.equation}$ 截得的弦长。`,
        },
        asks: ['L'],
        answer: chord.value,
        isLength: true,
        mistakes: [
          ...chordMistakes(radiusSquared, distanceSquared),
          ...leadingTo(distanceMistakes(circle, line), (wrong) => chordFrom(radiusSquared.sub(wrong))),
        ],
        hint: sentences(FIND_DISTANCE, {
          en: tex`With $${R}$ and half the chord, it makes a right triangle.`,
          zh: tex`它与半径、半弦组成直角三角形。`,
        }),
        reveals: [...circle.marks, ...curveMarks(polynomialOf(line))],
        // Laid along the line from the chord's one end, so that a wrong length shows at the other.
        draw(length) {
          const [start, stop] = [end(-Number(chord.value)), end(2 * length - Number(chord.value))];
          return [dotMark(stop), pathMark([start, stop])];
        },
        working: { ...meeting(circle, equation, 'find Chord(l, c)'), only: ['closest', 'distance', 'chord'] },
      });
    },
  },
  tangentAt,
  {
    name: 'place-crossing',
    title: { en: 'Mark a crossing', zh: '标出交点' },
    make(random, level) {
      const center = drawCenter(random, level);
      const radiusSquared = exact(random.pick([5, 10, 13, 17, 25]));
      const [left, right] = someOf(random, wholeOffsets(radiusSquared), 2)
        .map((offset) => add(center, offset))
        .sort((a, b) => a.x.compare(b.x));
      if (!left || !right || left.x.equals(right.x)) return undefined;
      const slope = right.y.sub(left.y).div(right.x.sub(left.x));
      // A whole slope keeps fractions out of the substitution, until level 3.
      if (
        slope.abs().gt(level === 1 ? 1 : 3) ||
        slope.d > (level === 3 ? 2n : 1n) ||
        (level > 1 && slope.equals(0))
      )
        return undefined;
      const line = lineAcross(perpendicular(offsetTo(left, right)), left);
      const [circle, equation] = [
        stateCircle(level, center, radiusSquared),
        level === 3 ? lineForm(line) : inStyle('fraction', solvedForm(line)),
      ];
      const onLine = (x: Vector['x']): Vector => vector(x, left.y.add(slope.mul(x.sub(left.x))));
      return askPoint({
        prompt: {
          en: tex`The line $${equation}$ crosses the circle $${circle.equation}$ twice. Mark the crossing that is farther to the right.`,
          zh: tex`直线 $${equation}$ 与圆 $${circle.equation}$ 有两个交点，标出靠右的那一个。`,
        },
        answer: right,
        dragBy: 1,
        mistakes: [
          {
            name: 'other-crossing',
            gives: left,
            says: {
              en: 'That is a crossing, but the left one. Take the larger $x$.',
              zh: '这确实是交点，但它是靠左的那个。要取较大的 $x$。',
            },
          },
          {
            name: 'roots-flipped',
            gives: left.x.add(right.x).equals(0) ? undefined : onLine(left.x.neg()),
            says: {
              en: 'That is on the line, but not on the circle. Did the solutions get their signs flipped? $x - 3 = 0$ gives $x = 3$.',
              zh: '这个点在直线上，却不在圆上。是不是把根的符号弄反了？由 $x - 3 = 0$ 得到的是 $x = 3$。',
            },
          },
        ],
        hint: {
          en: 'Put the line’s $y$ into the circle’s equation, and solve the quadratic in $x$.',
          zh: '把直线方程中的 $y$ 代入圆的方程，解关于 $x$ 的一元二次方程。',
        },
        reveals: [...circle.marks, ...curveMarks(polynomialOf(line))],
        working: {
          ...meeting(circle, equation, 'find Intersect(l, c)'),
          from: 'substitute',
          until: 'points',
        },
      });
    },
  },
  tangentLength,
  findIntercept,
  tangentFrom,
];

export default questions;
