import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { isZero, type Fraction } from '../../math/fraction';
import { inDegrees, inRadians, inUnreducedRadians, polarLine } from '../../notation/angle';
import { chain, withDecimal } from '../../notation/arithmetic';
import { inStyle, letter, mark, math } from '../../notation/math';
import { about, placesToSee, readable } from '../../notation/rounding';
import { A, B, CENTER, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import {
  askAcross,
  askCosAndSin,
  askLag,
  askRadians,
  askSumOfSquares,
  askTurnInAFrame,
  askUntilLevel,
} from './asks';
import { FRAME, type Solution, type StepName } from './solve';
import { COS, SIN, THETA } from './symbols';

const OMEGA = mark('along', math`\omega`);

/** An angle in the chosen unit. */
export function angleIn({ scene, isMoving }: Solution, degrees: Fraction, unit = scene.unit): Expression {
  if (unit === 'degrees') return inDegrees(degrees);
  return isMoving ? inUnreducedRadians(degrees) : inRadians(degrees);
}

function whyExact({ degrees, isExact }: Solution['moon']): Text {
  if (!isExact)
    return {
      en: tex`These are rounded. Stop at a multiple of $30\degree$ or $45\degree$ for exact values.`,
      zh: tex`这些是近似值。停在 $30\degree$ 或 $45\degree$ 的整数倍上，就能看到精确值。`,
    };
  if (isZero(degrees.mod(90)))
    return { en: 'The point is on an axis, so the triangle is flat.', zh: '点在坐标轴上，三角形被压扁了。' };
  if (isZero(degrees.mod(45)))
    return {
      en: 'The triangle is half a square, so its legs are equal.',
      zh: '这个三角形是正方形的一半，两条直角边相等。',
    };
  return {
    en: 'The triangle is half an equilateral one, so its short leg is half the hypotenuse.',
    zh: '这个三角形是等边三角形的一半，所以较短的直角边是斜边的一半。',
  };
}

/** The area of the square on one leg. */
export const legSquare = ({ squares }: Solution, axis: 'x' | 'y'): Expression =>
  mark(`d${axis}`, readable(squares[axis], placesToSee(squares[axis])));

/** Rounded squares that happen to add up are still rounded. */
const signFor = ({ moon }: Solution): string => (moon.isExact ? '=' : '\\approx');

/** dx² + dy² = r², in numbers. */
export const sumOfSquares = (solution: Solution): Expression =>
  math`${legSquare(solution, 'x')} + ${legSquare(solution, 'y')} ${signFor(solution)} ${mark('radius', readable(solution.radiusSquared))}`;

function lapText({ scene: { speed }, period }: Solution): Text {
  if (!period) return { en: 'With no speed, the moon stays put.', zh: '角速度为零，卫星停在原地。' };
  const lap = math`${360} \div ${mark('along', speed.abs())} = ${about(period)}`;
  return speed.gt(0)
    ? {
        en: tex`Counterclockwise, one lap takes $${lap}$ s.`,
        zh: tex`卫星逆时针运行，转一圈需要 $${lap}$ 秒。`,
      }
    : { en: tex`Clockwise, one lap takes $${lap}$ s.`, zh: tex`卫星顺时针运行，转一圈需要 $${lap}$ 秒。` };
}

export function steps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const { scene, moon, nextDegrees } = solution;
  const { center, r, speed, unit } = scene;
  const { degrees, offset } = moon;
  const angle = mark('angle', angleIn(solution, degrees));
  const [cos, sin] = [math`\cos${angle}`, math`\sin${angle}`];
  const leg = (axis: 'x' | 'y'): Expression =>
    mark(`d${axis}`, readable(offset[axis], placesToSee(offset[axis], 4)));
  const unitValue = (axis: 'x' | 'y'): Expression[] =>
    withDecimal(moon.unit[axis], `d${axis}`, placesToSee(moon.unit[axis], 3)).map((part) =>
      inStyle('fraction', part),
    );
  const legValue = (axis: 'x' | 'y'): Expression[] =>
    withDecimal(offset[axis], `d${axis}`, placesToSee(offset[axis]));
  const converted = math`${mark('angle', inDegrees(degrees))} = ${readable(degrees)} \times \frac{\pi}{180} = ${mark('angle', angleIn(solution, degrees, 'radians'))}`;

  return [
    {
      name: 'angle',
      ask: () => askUntilLevel(solution),
      title: { en: 'One angle says where', zh: '一个角就能定位' },
      why: {
        en: tex`The moon is always $${R}$ from the center, so only its direction can change. Start by pointing right, and turn counterclockwise through $${THETA}$.`,
        zh: tex`卫星到圆心的距离始终是 $${R}$，能变的只有方向。从水平向右的方向开始，逆时针转过的角记作 $${THETA}$。`,
      },
      numbers: [math`${R} = ${mark('radius', r)} \qquad ${THETA} = ${angle}`],
    },
    {
      name: 'unit-circle',
      ask: () => askCosAndSin(solution),
      title: { en: 'Start with the simplest circle', zh: '先看单位圆' },
      why: {
        en: tex`Turn by $${THETA}$ on the circle of radius $1$ about the origin. The coordinates that you reach are named $${COS}$ and $${SIN}$, signs included.`,
        zh: tex`在以原点为圆心、半径为 $1$ 的圆上转过角 $${THETA}$。所到之处的横、纵坐标就叫做 $${COS}$ 和 $${SIN}$，它们可正可负。`,
      },
      numbers: [chain(cos, ...unitValue('x')), chain(sin, ...unitValue('y'))],
      conclusion: { text: whyExact(moon) },
    },
    {
      name: 'coordinates',
      ask: () => askAcross(solution),
      title: { en: 'Stretch it, then move it', zh: '先缩放，再平移' },
      why: {
        en: tex`The moon’s triangle is similar to the unit circle’s, with every side $${R}$ times as long. Then add the center $${CENTER}$. These are the circle’s parametric equations.`,
        zh: tex`卫星的三角形与单位圆中的三角形相似，相似比是 $${R}$。两条直角边各乘 $${R}$，再加上圆心 $${CENTER}$ 的坐标，就得到圆的参数方程。`,
      },
      letters: [math`x = ${A} + ${R}${COS}`, math`y = ${B} + ${R}${SIN}`],
      numbers: [
        polarLine(letter('x'), center.x, r, cos, moon.position.x),
        polarLine(letter('y'), center.y, r, sin, moon.position.y),
      ],
    },
    {
      name: 'equation',
      ask: () => askSumOfSquares(solution),
      title: { en: 'It fits the circle’s equation', zh: '它满足圆的方程' },
      why: {
        en: tex`On the unit circle, Pythagoras says $\cos^2\theta + \sin^2\theta = 1$. So whatever the angle, the two squares add up to $${R}^2$.`,
        zh: tex`在单位圆上，由勾股定理得 $\cos^2\theta + \sin^2\theta = 1$。所以不论角是多少，两个正方形的面积之和总是 $${R}^2$。`,
      },
      letters: [
        math`(x - ${A})^2 + (y - ${B})^2 = (${R}${COS})^2 + (${R}${SIN})^2`,
        math`= ${R}^2(\cos^2\theta + \sin^2\theta) = ${R}^2`,
      ],
      numbers: [math`${leg('x')}^2 + ${leg('y')}^2 ${signFor(solution)} ${sumOfSquares(solution)}`],
    },
    {
      name: 'radians',
      ask: () => askRadians(solution),
      title: { en: 'Code counts in radians', zh: '程序里用的是弧度' },
      why: {
        en: tex`Divide the length of the arc by the radius: that is the angle in radians. A whole lap is $2\pi ${R}$ long, so $360\degree$ is $2\pi$ radians.`,
        zh: tex`弧长除以半径，就是这个角的弧度数。整个圆周长 $2\pi ${R}$，所以 $360\degree$ 就是 $2\pi$ 弧度。`,
      },
      letters: [math`n\degree = n \times \frac{\pi}{180}`],
      numbers: [
        isZero(degrees)
          ? converted
          : math`${converted} \approx ${mark('angle', about(moon.radians, placesToSee(moon.radians)))}`,
      ],
    },
    {
      name: 'speed',
      ask: () => askTurnInAFrame(solution),
      title: { en: 'Add a little on every frame', zh: '每一帧转过一点' },
      why: {
        en: tex`The angle grows by $${OMEGA}$ each second, so a frame of $\Delta t = ${FRAME}$ s adds $${OMEGA}\,\Delta t$. Work out $x$ and $y$ afresh from the new angle $${THETA}'$, and the moon can never drift off.`,
        zh: tex`每秒转过的角 $${OMEGA}$ 叫做角速度，一帧（$\Delta t = ${FRAME}$ 秒）就转过 $${OMEGA}\,\Delta t$。每次都用新的角 $${THETA}'$ 重新算 $x$ 和 $y$，卫星就不会偏离轨道。`,
      },
      letters: [math`${THETA}' = ${THETA} + ${OMEGA}\,\Delta t`],
      numbers: [
        math`${THETA}' = ${angle} + ${mark('along', angleIn(solution, speed))} \times ${FRAME} = ${mark('angle', angleIn(solution, nextDegrees))}`,
      ],
      conclusion: { text: lapText(solution) },
    },
    {
      name: 'traces',
      ask: () => askLag(),
      title: { en: 'Unroll the circle', zh: '把圆展开' },
      why: {
        en: tex`Plot each leg against $${THETA}$, and it draws a wave between $-${R}$ and $${R}$. Turn the triangle a quarter turn, and its horizontal leg becomes the vertical one. So both waves have one shape, a quarter turn apart.`,
        zh: tex`以 $${THETA}$ 为横轴，画出 $x - ${A}$ 和 $y - ${B}$ 的图象，它们都在 $-${R}$ 与 $${R}$ 之间起伏。三角形再转四分之一圈，水平的直角边就变成竖直的，所以两条曲线形状相同，只错开四分之一圈。`,
      },
      letters: [
        math`${COS} = \sin\left(${THETA} + ${unit === 'degrees' ? math`90\degree` : math`\frac{\pi}{2}`}\right)`,
      ],
      numbers: [
        chain(math`x - ${A} = ${R}${COS}`, ...legValue('x')),
        chain(math`y - ${B} = ${R}${SIN}`, ...legValue('y')),
      ],
    },
  ];
}
