import { askBlanks, askNumber, askToDo, type Ask, type Mistake } from '../../derivation/ask';
import { dotMark, lineMark, pathMark, reachMarks, rightAngleMark, type Mark } from '../../derivation/marks';
import { definePath, type Screen } from '../../lesson/path';
import { floatsIn, legMarks } from '../../lesson/sharedAsks';
import { realOf } from '../../math/root';
import { bearing, ORIGIN, polar, vector } from '../../math/vector';
import { perpendicularSlopeMistakes } from '../../methods/mistakes/lineMistakes';
import { coordinates, relation } from '../../notation/arithmetic';
import { LINE_FORM, lineDistance, solvedForm } from '../../notation/line';
import { blank, letter, mark, math, type Piece } from '../../notation/math';
import { discriminantLine, handyQuadratic, quadraticForm } from '../../notation/quadratic';
import { handy } from '../../notation/rounding';
import { A, B, CENTER, D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Meeting, Solution, StepName } from './solve';

/** For the screens on which the boat has a course, which no handle or field of theirs can take away. */
const onCourse =
  <Result>(make: (solution: Meeting) => Result) =>
  (solution: Solution): Result =>
    make(solution as Meeting);

/** The shortest way to the line, and a radius to hold it against. */
function reachAndGap({ circle: { center }, radius, meeting }: Meeting): Mark[] {
  return [
    pathMark([center, { x: center.x.add(radius), y: center.y }], { term: 'radius', label: handy(radius) }),
    pathMark([center, meeting.foot], { term: 'distance', label: handy(meeting.distance.value) }),
  ];
}

const askToGraze = (solution: Meeting): Ask =>
  askToDo({
    prompt: {
      en: 'The boat sails along the line. Drag the line until it just touches the light.',
      zh: '小船沿着直线航行。拖动直线，让它刚好碰到灯光。',
    },
    hint: { en: 'Make the two numbers the same.', zh: '让图上的两个数相等。' },
    why: {
      en: tex`Its distance $${D}$ from the center equals the radius $${R}$. Such a line is a tangent. Any closer, and it crosses twice.`,
      zh: tex`圆心到直线的距离 $${D}$ 等于半径 $${R}$，这样的直线叫切线。再近一点，就有两个交点了。`,
    },
    isDone: solution.meeting.verdict === 'touching',
    givens: reachAndGap(solution),
  });

const FOOT = vector(4, 2);

const askSlope = (): Ask =>
  askNumber({
    answer: 0.5,
    asks: ['k', 'm'],
    mistakes: perpendicularSlopeMistakes(realOf(-2)),
    prompt: {
      en: tex`The boat’s line, $y = -2x + 10$, has slope $-2$. What is the slope of the shortest way to it?`,
      zh: tex`航线 $y = -2x + 10$ 的斜率是 $-2$。圆心到它的垂线，斜率是多少？`,
    },
    hint: {
      en: 'Slope is up divided by across. Count both, from the center to the dot.',
      zh: '斜率等于竖着走的格数除以横着走的格数。从圆心到黑点数一数。',
    },
    why: {
      en: tex`Turn the slope upside down, and change its sign. So the closest point is where $y = x/2$ crosses the line.`,
      zh: tex`垂线的斜率是负倒数。所以最近点就是 $y = x/2$ 与航线的交点。`,
    },
    givens: [dotMark(FOOT)],
    reveals: [rightAngleMark(FOOT, ORIGIN, vector(5, 0))],
    draw: (slope) => [lineMark(ORIGIN, { x: 1, y: slope })],
  });

const askDistance = (): Ask =>
  askBlanks({
    prompt: {
      en: tex`The closest point is $${coordinates(FOOT)}$. Find $${D}^2$, to compare with $${R}^2 = 16$.`,
      zh: tex`最近点是 $${coordinates(FOOT)}$。求出 $${D}^2$，再和 $${R}^2 = 16$ 比较。`,
    },
    line: math`${D}^2 = ${blank(mark('distance', 20))}`,
    mistakes: [
      {
        name: 'gaps-added',
        gives: [36],
        says: {
          en: 'That reaches too far. Square each number first, then add.',
          zh: '太远了。要先分别平方，再相加。',
        },
      },
      {
        name: 'legs-not-squared',
        gives: [6],
        says: {
          en: 'That does not reach. Add the squares of the two numbers.',
          zh: '还够不着。要加的是两个数的平方。',
        },
      },
    ],
    hint: {
      en: 'Use Pythagoras: across squared, plus up squared.',
      zh: '用勾股定理：横边的平方加竖边的平方。',
    },
    why: {
      en: tex`$20 > 16$, so $${D} > ${R}$: the boat misses the light. No square root is needed.`,
      zh: tex`$20 > 16$，所以 $${D} > ${R}$，小船不会驶进灯光。不用开方就能判断。`,
    },
    givens: [
      pathMark([ORIGIN, vector(4, 0)], { term: 'dx' }),
      pathMark([vector(4, 0), FOOT], { term: 'dy' }),
      pathMark([ORIGIN, FOOT], { term: 'distance', label: D, awayFrom: vector(4, 0) }),
      dotMark(FOOT),
    ],
    draw: (filled) => reachMarks(ORIGIN, floatsIn(filled)[0] ?? 0),
  });

/** The questions that end the path need the formula. It is met on numbers that the grid can confirm. */
function askByShortcut(): Ask {
  const [center, foot] = [vector(1, 1), vector(4, 5)];
  const slip = (name: string, gives: Piece, en: string, zh: string): Mistake<Piece[]> => ({
    name,
    gives: [gives],
    says: { en, zh },
  });
  return askBlanks({
    prompt: {
      en: tex`A shortcut to $${D}$. The line is $3x + 4y - 32 = 0$. Put the center, $(1, 1)$, into its left side, and drop any minus sign. Then divide by $\sqrt{3^2 + 4^2}$.`,
      zh: tex`求 $${D}$ 有公式。直线是 $3x + 4y - 32 = 0$：把圆心 $(1, 1)$ 代入左边，取绝对值，再除以 $\sqrt{3^2 + 4^2}$。`,
    },
    line: math`${D} = ${blank(mark('distance', 5))}`,
    mistakes: [
      slip(
        'not-divided',
        25,
        'That reaches far past the line. Now divide.',
        '远远越过直线了，还没有做除法。',
      ),
      slip('sign-kept', -5, 'A distance is never negative.', '距离不会是负数，要取绝对值。'),
      slip(
        'no-root',
        1,
        'That stops short. Take the root before you divide.',
        '还够不着直线。分母要先开方。',
      ),
      slip(
        'center-left-out',
        6.4,
        'That is from the origin. Put in the center.',
        '这是原点到直线的距离，要代入圆心。',
      ),
    ],
    hint: {
      en: tex`First work out $3 \times 1 + 4 \times 1 - 32$, and $\sqrt{25}$.`,
      zh: tex`先算 $3 \times 1 + 4 \times 1 - 32$ 和 $\sqrt{25}$。`,
    },
    why: {
      en: tex`$25 \div 5 = 5$, and the triangle agrees. It works for any line: under the root go the numbers with $x$ and $y$.`,
      zh: tex`$25 \div 5 = 5$，和图中的直角三角形一致。这就是点到直线的距离公式，根号下是 $x$、$y$ 的系数的平方和。`,
    },
    reveals: [
      ...legMarks(center, foot),
      pathMark([center, foot], { term: 'distance', label: 5 }),
      dotMark(foot),
    ],
    draw: (filled) => floatsIn(filled).flatMap((d) => (d > 0 ? reachMarks(center, d * d) : [])),
  });
}

const WIDE: Screen['room'] = [vector(-7, -6), vector(7, 8)];

export default definePath<Solution, StepName>({
  screens: [
    {
      name: 'graze',
      scene: { circle: 'x² + y² = 25', line: 'y = 7' },
      handles: ['line'],
      room: WIDE,
      showMe: { line: 'y = 5' },
      ask: ({ solution }) => onCourse(askToGraze)(solution),
    },
    {
      name: 'closest',
      scene: { circle: 'x² + y² = 16', line: 'y = −2x + 10' },
      conceals: true,
      room: [vector(7, 7)],
      ask: 'closest',
      adapt: () => ({
        kind: 'place',
        dragBy: 1,
        prompt: {
          en: 'Now the line is slanted. Put the dot where the boat comes closest to the lighthouse.',
          zh: '现在航线是斜的。把点放到小船离灯塔最近的位置。',
        },
      }),
    },
    { name: 'slope', room: [vector(7, 7)], ask: askSlope },
    { name: 'distance', room: [vector(7, 7)], ask: askDistance },
    {
      name: 'close-call',
      scene: { circle: 'x² + y² = 25', line: 'y = −x + 7' },
      conceals: true,
      thenHandles: ['line', 'turn'],
      room: WIDE,
      tryIt: 'slanted-tangent',
      ask: 'distance',
      adapt: onCourse(({ line, circle, meeting: { distanceSquared, points } }) => {
        const compared = math`${D}^2 = ${mark('distance', handy(distanceSquared))} ${relation(distanceSquared, circle.radiusSquared)} ${R}^2`;
        const crossings = points.map((point) => dotMark(point, { label: '' }));
        return {
          prompt: {
            en: tex`Now the radius is $5$. What does the line $${solvedForm(line)}$ do?`,
            zh: tex`现在半径是 $5$。直线 $${solvedForm(line)}$ 与圆是什么位置关系？`,
          },
          hint: {
            en: tex`The closest point is $(3.5, 3.5)$. Compare $${D}^2$ with $25$.`,
            zh: tex`最近点是 $(3.5, 3.5)$。比较 $${D}^2$ 与 $25$。`,
          },
          why: {
            en: tex`$${compared}$. The eye can be fooled, and the numbers cannot.`,
            zh: tex`$${compared}$。眼睛会看错，计算不会。`,
          },
          reveals: crossings,
          draw: () => crossings,
        };
      }),
    },
    {
      name: 'shortcut',
      scene: { circle: '(x − 1)² + (y − 1)² = 16', line: '3x + 4y − 32 = 0' },
      room: [vector(8, 8)],
      ask: askByShortcut,
      more: {
        en: tex`For the line $${LINE_FORM}$ and the center $${CENTER}$, the direction $(A, B)$ is at right angles to the line. Going $t$ times that way, until you meet the line, gives $${D} = ${lineDistance(A, B)}$.`,
        zh: tex`对直线 $${LINE_FORM}$ 和圆心 $${CENTER}$，方向 $(A, B)$ 与直线垂直。沿它走 $t$ 倍到达直线，就得到 $${D} = ${lineDistance(A, B)}$。`,
      },
    },
    {
      name: 'substitute',
      scene: { circle: 'x² + y² = 12', line: 'y = x + 5' },
      conceals: true,
      room: [vector(-6, 6)],
      describe: () => ({
        en: 'A circle, and a line that passes very near its edge.',
        zh: '一个圆，一条直线紧挨着它的边缘。',
      }),
      ask: 'substitute',
      adapt: () => ({
        prompt: {
          en: tex`Algebra can decide too. A shared point fits both $x^2 + y^2 = 12$ and $x - y + 5 = 0$. Get rid of $y$.`,
          zh: tex`也可以用代数来判断。公共点同时满足 $x^2 + y^2 = 12$ 和 $x - y + 5 = 0$，请消去 $y$。`,
        },
        hint: {
          en: tex`In the line’s equation, get $y$ alone on one side.`,
          zh: tex`由直线的方程，用 $x$ 表示 $y$。`,
        },
        why: {
          en: tex`Only $x$ is left. Multiplied out, it is $2x^2 + 10x + 13 = 0$.`,
          zh: tex`这样就只剩 $x$ 了。展开整理得 $2x^2 + 10x + 13 = 0$。`,
        },
      }),
    },
    {
      name: 'discriminant',
      conceals: true,
      thenFigure: 'discriminant',
      thenHandles: ['line'],
      room: [vector(-6, 6)],
      ask: 'discriminant',
      adapt: onCourse(({ meeting }) => {
        const quadratic = handyQuadratic(meeting.quadratic);
        const [equation, worked] = [
          quadraticForm(quadratic.coefficients, letter('x')),
          discriminantLine(quadratic),
        ];
        return {
          prompt: {
            en: tex`Each solution of $${equation}$ is a shared point. How many are there? Use $\Delta$, the number under the quadratic formula’s root.`,
            zh: tex`$${equation}$ 的每个实数解对应一个公共点。用判别式 $\Delta$ 判断：公共点有几个？`,
          },
          hint: {
            en: tex`Work out what goes under the root in the quadratic formula: $10^2 - 4 \times 2 \times 13$.`,
            zh: tex`算一算求根公式里根号下的式子：$10^2 - 4 \times 2 \times 13$。`,
          },
          why: {
            en: tex`$${worked}$. Positive gives two, zero one, and negative none. Drag the line: both tests agree.`,
            zh: tex`判别式 $${worked}$。大于零有两个，等于零有一个，小于零没有。拖动直线，两种方法的结论总是一致。`,
          },
        };
      }),
    },
    {
      name: 'chord',
      scene: { circle: 'x² + y² = 169', line: 'y = 5' },
      thenHandles: ['line', 'turn'],
      tryIt: 'longest-chord',
      ask: 'chord',
      adapt: onCourse(({ circle: { center }, radius, meeting: { foot, distance, points } }) => {
        const [start = foot, end = foot] = points;
        return {
          prompt: {
            en: 'The part of the line in the light is called a chord. How long is this one?',
            zh: '直线在灯光里的这一段叫作弦。这条弦有多长？',
          },
          hint: {
            en: 'Use Pythagoras on the triangle. It reaches only to the chord’s middle.',
            zh: '对这个直角三角形用勾股定理。注意它只到弦的中点。',
          },
          why: {
            en: tex`The triangle gives half of it. So a chord is $2\sqrt{${R}^2 - ${D}^2}$ long.`,
            zh: tex`直角三角形求出的是它的一半，所以弦长是 $2\sqrt{${R}^2 - ${D}^2}$。`,
          },
          givens: [
            pathMark([start, end], { term: 'along' }),
            pathMark([center, foot], { term: 'distance', label: handy(distance.value), awayFrom: end }),
            pathMark([center, end], { term: 'radius', label: handy(radius), awayFrom: foot }),
            rightAngleMark(foot, center, end),
          ],
          // Beside the line, which would cover it.
          draw({ value }) {
            const heading = bearing(start, end);
            const from = polar(start, 1, heading + Math.PI / 2);
            return [pathMark([from, polar(from, Number(value), heading)])];
          },
        };
      }),
    },
    {
      name: 'tangents',
      scene: { ask: 'tangent', circle: 'x² + y² = 9', p: vector(5, 0) },
      thenFigure: 'slope',
      thenHandles: ['p'],
      labels: ['point'],
      tryIt: 'square-tangents',
      ask: 'right-angle',
      // On the circle, this step has another question.
      adapt: (solution) =>
        solution.ask === 'tangent' && solution.tangents.outside
          ? {
              prompt: {
                en: tex`The radius is $3$. From $P$, the boat sails straight, and just touches the light at $T$. How far is that?`,
                zh: tex`半径是 $3$。小船从 $P$ 沿直线航行，在 $T$ 处刚好碰到灯光。$PT$ 有多长？`,
              },
              why: {
                en: tex`A tangent meets the radius at a right angle, so Pythagoras gives $\sqrt{${D}^2 - ${R}^2}$. Both tangents are that long.`,
                zh: tex`切线垂直于半径，由勾股定理得 $\sqrt{${D}^2 - ${R}^2}$。两条切线一样长。`,
              },
            }
          : {},
    },
  ],
  questions: [
    ['position', 1],
    ['chord', 1],
    ['tangent-length', 1],
  ],
});
