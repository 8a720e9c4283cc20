import { circlePolynomial } from '../../algebra';
import { circleOf, pointOnCircle } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import { exact, wrap, type Fraction } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { surdPoint } from '../../math/surdPoint';
import { ORIGIN, polar, toRadians, type Vector } from '../../math/vector';
import { degreesTex, radiansTex } from '../../notation/old/angle';
import { coordinates, difference, product } from '../../notation/old/arithmetic';
import { standardForm } from '../../notation/old/circle';
import { numberTex } from '../../notation/old/number';
import { sumTex } from '../../notation/old/polynomial';
import { tex } from '../../notation/tex';
import { placingMistakes } from '../../practice/angleMistakes';
import { equationMistakes } from '../../methods/mistakes/circleMistakes';
import { askEquation, askNumber, askPoint } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { centerMark, discMarks, dotMark, pathMark, type Mark } from '../../derivation/marks';
import { tidyPoint, tidyRadiusSquared } from '../../practice/tidyNumbers';
import type { Scene } from './solve';

interface Orbit {
  readonly center: Vector;
  readonly r: Surd;
  readonly theta: Fraction;
}

/** Acute at level 1, and then in the other quadrants. The radius is even, so that halves of it are whole. */
function drawOrbit(random: Random, level: Level): Orbit {
  const theta = random.pick([30, 45, 60]) + 90 * (level === 1 ? 0 : random.whole(1, 3));
  return {
    center: tidyPoint(random, level === 1 ? 1 : 2),
    r: Surd.of(2 * random.whole(1, 3)),
    theta: exact(theta),
  };
}

const circling = ({ center, r }: Orbit): Text => ({
  en: tex`A moon circles the point $${coordinates(center, 'center')}$ at radius $${r}$.`,
  zh: tex`卫星绕点 $${coordinates(center, 'center')}$ 运行，轨道半径是 $${r}$。`,
});

function angleMarks({ center, r }: Orbit, degrees: number): Mark[] {
  const moon = polar(center, Number(r), toRadians(degrees));
  return [dotMark(moon), pathMark([center, moon])];
}

const questions: QuestionType<Scene>[] = [
  {
    name: 'find-position',
    make(random, level) {
      const orbit = drawOrbit(random, level);
      const { center, r, theta } = orbit;
      const angle = level === 3 ? radiansTex(theta) : degreesTex(theta);
      return askPoint({
        prompt: sentences(circling(orbit), {
          en: tex`Give its exact coordinates at $\theta = ${angle}$.`,
          zh: tex`求 $\theta = ${angle}$ 时它的准确坐标。`,
        }),
        answer: pointOnCircle(center, r, theta).position,
        mistakes: placingMistakes(center, r, theta),
        hint: {
          en: tex`Use $x = a + r\cos\theta$ and $y = b + r\sin\theta$. A sketch tells you the signs.`,
          zh: tex`用 $x = a + r\cos\theta$，$y = b + r\sin\theta$。画个草图就知道正负。`,
        },
        givens: discMarks(center, r),
        draw: (point) => [pathMark([center, point])],
        working: { scene: { ...orbit, unit: level === 3 ? 'radians' : 'degrees' }, until: 'coordinates' },
      });
    },
  },
  {
    name: 'to-degrees',
    levels: [1],
    make(random) {
      const orbit = { ...drawOrbit(random, 1), theta: exact(15 * random.whole(1, 23)) };
      const { theta } = orbit;
      return askNumber({
        prompt: {
          en: `A moon has turned through $${radiansTex(theta)}$ radians. How many degrees is that?`,
          zh: `卫星转过了 $${radiansTex(theta)}$ 弧度，这是多少度？`,
        },
        asks: ['θ'],
        form: 'degrees',
        answer: theta,
        mistakes: [
          {
            name: 'pi-for-a-turn',
            gives: theta.mul(2),
            says: {
              en: tex`A whole turn is $2\pi$, so $\pi$ is only $180\degree$.`,
              zh: tex`一整圈是 $2\pi$，所以 $\pi$ 只是 $180\degree$。`,
            },
          },
        ],
        hint: { en: tex`Write $180\degree$ in place of $\pi$.`, zh: tex`把 $\pi$ 换成 $180\degree$。` },
        givens: discMarks(orbit.center, orbit.r),
        draw: (degrees) => angleMarks(orbit, degrees),
        working: {
          scene: orbit,
          until: 'radians',
          only: ['radians'],
          after: {
            title: { en: 'Read it the other way', zh: '反过来换算' },
            why: { en: tex`Each $\pi$ is $180\degree$.`, zh: tex`每个 $\pi$ 就是 $180\degree$。` },
            numbers: [
              tex`${radiansTex(theta)} = ${numberTex(theta.div(180), 'fraction')} \times 180\degree = ${degreesTex(theta)}`,
            ],
          },
        },
      });
    },
  },
  {
    name: 'place-later',
    make(random, level) {
      const speed = exact(random.pick([15, 30, 45]) * (level === 1 ? 1 : random.signed(1, 1)));
      const start = exact(level === 3 ? 30 * random.whole(1, 11) : 0);
      const seconds = exact(random.whole(2, level === 1 ? 12 : 20));
      const swept = start.add(speed.mul(seconds));
      // Only a quarter turn lands on the grid.
      if (!swept.divisible(90) || swept.divisible(360)) return undefined;
      const orbit = { ...drawOrbit(random, level), r: Surd.of(random.whole(2, 5)), theta: wrap(swept, 360) };
      const { center, r, theta } = orbit;
      const way = speed.gt(0) ? { en: 'counterclockwise', zh: '逆时针' } : { en: 'clockwise', zh: '顺时针' };
      return askPoint({
        prompt: sentences(circling(orbit), {
          en: tex`It starts at $\theta = ${degreesTex(start)}$, and turns $${degreesTex(speed.abs())}$ ${way.en} each second. Mark where it is after $${seconds}$ seconds.`,
          zh: tex`它从 $\theta = ${degreesTex(start)}$ 出发，每秒${way.zh}转 $${degreesTex(speed.abs())}$。标出 $${seconds}$ 秒后它的位置。`,
        }),
        answer: pointOnCircle(center, r, theta).position,
        dragBy: 1,
        mistakes: [
          {
            name: 'turned-the-wrong-way',
            gives: level < 3 ? pointOnCircle(center, r, theta.neg()).position : undefined,
            mayBeRight: true,
            says: {
              en: 'That turns the wrong way. Counterclockwise is positive: from the right, it goes up first.',
              zh: '转反了。逆时针是正方向：从圆心的右边出发，先往上走。',
            },
          },
          ...placingMistakes(center, r, theta),
        ],
        hint: {
          en: tex`Find the angle first. $\theta = 0$ points to the right, and clockwise counts as negative.`,
          zh: tex`先求出角。$\theta = 0$ 指向正右方，顺时针转过的角是负的。`,
        },
        givens: [centerMark(center)],
        reveals: discMarks(center, r),
        working: {
          scene: { ...orbit, speed },
          from: 'unit-circle',
          until: 'coordinates',
          before: {
            title: { en: 'Find the angle', zh: '先求角' },
            why: {
              en: tex`Add the speed once for each second. Whole turns of $360\degree$ change nothing.`,
              zh: tex`每过一秒就加一次角速度。相差整圈（$360\degree$）的角，位置相同。`,
            },
            numbers: [
              tex`${degreesTex(start)} + ${product(degreesTex(speed), seconds)} = ${degreesTex(swept)}`,
              tex`\theta = ${degreesTex(theta)}`,
            ],
          },
        },
      });
    },
  },
  {
    name: 'find-angle',
    levels: [2, 3],
    make(random, level) {
      const orbit = drawOrbit(random, level);
      const center = level === 2 ? ORIGIN : orbit.center;
      const { r, theta } = orbit;
      const found = pointOnCircle(center, r, theta);
      const [moon, unit] = [surdPoint(found.position), surdPoint(found.unit)];
      const ratio = (name: string, axis: 'x' | 'y'): string =>
        tex`${name}\theta = \frac{${difference(moon[axis], center[axis])}}{${r}} = ${numberTex(unit[axis], 'fraction')}`;
      const halfTurn = Number(theta) % 180;
      return askNumber({
        prompt: sentences(circling({ ...orbit, center }), {
          en: tex`It is at $${coordinates(moon, 'point')}$. Find $\theta$, from $0\degree$ to $360\degree$.`,
          zh: tex`它现在位于 $${coordinates(moon, 'point')}$。求 $\theta$（在 $0\degree$ 到 $360\degree$ 之间）。`,
        }),
        asks: ['θ'],
        answer: theta,
        mistakes: [
          {
            name: 'acute-angle',
            gives: Math.min(halfTurn, 180 - halfTurn),
            says: {
              en: tex`That is the angle inside the triangle. $\theta$ is measured all the way around from the right.`,
              zh: tex`这是直角三角形里的锐角。$\theta$ 要从正右方起，一直量到卫星的方向。`,
            },
          },
          {
            name: 'turned-the-wrong-way',
            gives: theta.lt(270) ? theta.neg().add(360) : undefined,
            says: {
              en: 'That angle has the right cosine, but its sine has the wrong sign. Measure counterclockwise.',
              zh: '这个角的余弦对了，正弦的符号却相反。要按逆时针方向量。',
            },
          },
        ],
        hint: {
          en: 'Subtract the center and divide by the radius. That gives the cosine and the sine, and their signs give the quadrant.',
          zh: '减去圆心的坐标，再除以半径，就得到余弦和正弦，由它们的符号确定象限。',
        },
        givens: discMarks(center, r),
        draw: (degrees) => angleMarks({ ...orbit, center }, degrees),
        working: {
          scene: { ...orbit, center },
          until: 'coordinates',
          only: [],
          after: {
            title: { en: 'Go back to the unit circle', zh: '回到单位圆' },
            why: {
              en: 'Undo the move and the stretch. Only one angle in a turn has both this cosine and this sine.',
              zh: '先减去圆心，再除以半径。一圈之内，余弦和正弦都符合的角只有一个。',
            },
            numbers: [ratio('\\cos', 'x'), ratio('\\sin', 'y'), tex`\theta = ${degreesTex(theta)}`],
          },
        },
      });
    },
  },
  {
    name: 'remove-the-angle',
    make(random, level) {
      const orbit = {
        ...drawOrbit(random, level),
        center: tidyPoint(random, level),
        r: Surd.sqrt(tidyRadiusSquared(random, level)),
      };
      const { center, r } = orbit;
      const circle = circleOf(center, r);
      const [x, y] = [
        sumTex([
          [center.x, ''],
          [r, tex`\cos\theta`],
        ]),
        sumTex([
          [center.y, ''],
          [r, tex`\sin\theta`],
        ]),
      ];
      return askEquation({
        prompt: {
          en: tex`A moon is at $x = ${x}$, $y = ${y}$. Write the equation of its orbit in standard form.`,
          zh: tex`卫星的坐标是 $x = ${x}$，$y = ${y}$。写出轨道的标准方程。`,
        },
        answer: circlePolynomial(center, circle.radiusSquared),
        form: 'standard',
        mistakes: equationMistakes(circle),
        hint: {
          en: tex`Move the plain numbers to the left, then square and add: $\cos^2\theta + \sin^2\theta = 1$.`,
          zh: tex`把常数移到左边，两式平方后相加，再用 $\cos^2\theta + \sin^2\theta = 1$。`,
        },
        working: {
          scene: orbit,
          until: 'equation',
          only: ['equation'],
          after: {
            title: { en: 'Put in the numbers', zh: '代入数值' },
            why: {
              en: 'The plain numbers are the center, and the factor before the cosine and the sine is the radius.',
              zh: '两个常数是圆心的坐标，余弦、正弦前面的系数是半径。',
            },
            numbers: [standardForm(center, circle.radiusSquared, 'fraction')],
          },
        },
      });
    },
  },
];

export default questions;
