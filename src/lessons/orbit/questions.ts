import type { Expression } from '../../algebra/expression';
import { circlePolynomial } from '../../algebra';
import { circleOf } from '../../geometry';
import { realPointOnCircle } from '../../geometry/pointOnCircle';
import { sentences, type Text } from '../../i18n/language';
import { exact, wrap, type Fraction } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { ORIGIN, polar, toRadians, type Vector } from '../../math/vector';
import { inDegrees, inRadians } from '../../notation/angle';
import { coordinates, sumOf } from '../../notation/arithmetic';
import { standardForm } from '../../notation/circle';
import { inStyle, math } from '../../notation/math';
import { A, B } from '../../notation/symbols';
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
    title: { en: 'From angle to point', zh: '由角度求坐标' },
    make(random, level) {
      const orbit = drawOrbit(random, level);
      const { center, r, theta } = orbit;
      const angle = level === 3 ? inRadians(theta) : inDegrees(theta);
      return askPoint({
        prompt: sentences(circling(orbit), {
          en: tex`Give its exact coordinates at $\theta = ${angle}$.`,
          zh: tex`求 $\theta = ${angle}$ 时它的准确坐标。`,
        }),
        answer: realPointOnCircle(center, r, theta).position,
        mistakes: placingMistakes(center, r, theta),
        hint: {
          en: tex`Use $x = ${A} + r\cos\theta$ and $y = ${B} + r\sin\theta$. A sketch tells you the signs.`,
          zh: tex`用 $x = ${A} + r\cos\theta$，$y = ${B} + r\sin\theta$。画个草图就知道正负。`,
        },
        givens: discMarks(center, r),
        draw: (point) => [pathMark([center, point])],
        working: { scene: { ...orbit, unit: level === 3 ? 'radians' : 'degrees' }, until: 'coordinates' },
      });
    },
  },
  {
    name: 'to-degrees',
    title: { en: 'Radians to degrees', zh: '弧度化角度' },
    levels: [1],
    make(random) {
      const orbit = { ...drawOrbit(random, 1), theta: exact(15 * random.whole(1, 23)) };
      const { theta } = orbit;
      return askNumber({
        prompt: {
          en: tex`A moon has turned through $${inRadians(theta)}$ radians. How many degrees is that?`,
          zh: tex`卫星转过了 $${inRadians(theta)}$ 弧度，这是多少度？`,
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
              math`${inRadians(theta)} = ${inStyle('fraction', theta.div(180))} \times 180\degree = ${inDegrees(theta)}`,
            ],
          },
        },
      });
    },
  },
  {
    name: 'place-later',
    title: { en: 'Where is it later?', zh: '标出之后的位置' },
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
          en: tex`It starts at $\theta = ${inDegrees(start)}$, and turns $${inDegrees(speed.abs())}$ ${way.en} each second. Mark where it is after $${seconds}$ seconds.`,
          zh: tex`它从 $\theta = ${inDegrees(start)}$ 出发，每秒${way.zh}转 $${inDegrees(speed.abs())}$。标出 $${seconds}$ 秒后它的位置。`,
        }),
        answer: realPointOnCircle(center, r, theta).position,
        dragBy: 1,
        mistakes: [
          {
            name: 'turned-the-wrong-way',
            gives: level < 3 ? realPointOnCircle(center, r, theta.neg()).position : undefined,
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
              math`${inDegrees(start)} + ${inDegrees(speed)} \times ${seconds} = ${inDegrees(swept)}`,
              math`\theta = ${inDegrees(theta)}`,
            ],
          },
        },
      });
    },
  },
  {
    name: 'find-angle',
    title: { en: 'From point to angle', zh: '由坐标求角度' },
    levels: [2, 3],
    make(random, level) {
      const orbit = drawOrbit(random, level);
      const center = level === 2 ? ORIGIN : orbit.center;
      const { r, theta } = orbit;
      const { position: moon, unit } = realPointOnCircle(center, r, theta);
      const ratio = (name: string, axis: 'x' | 'y'): Expression =>
        math`${name}\theta = \frac{${moon[axis]} - ${center[axis]}}{${r}} = ${inStyle('fraction', unit[axis])}`;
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
            numbers: [ratio('\\cos', 'x'), ratio('\\sin', 'y'), math`\theta = ${inDegrees(theta)}`],
          },
        },
      });
    },
  },
  {
    name: 'remove-the-angle',
    title: { en: 'Equation of the orbit', zh: '求轨道的方程' },
    make(random, level) {
      const orbit = {
        ...drawOrbit(random, level),
        center: tidyPoint(random, level),
        r: Surd.sqrt(tidyRadiusSquared(random, level)),
      };
      const { center, r } = orbit;
      const circle = circleOf(center, r);
      const moving = (start: Fraction, ratio: Expression): Expression =>
        inStyle('fraction', sumOf([[start], [r, ratio]]));
      const [x, y] = [moving(center.x, math`\cos\theta`), moving(center.y, math`\sin\theta`)];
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
            numbers: [inStyle('fraction', standardForm(center, circle.radiusSquared))],
          },
        },
      });
    },
  },
];

export default questions;
