import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { Approximate, type RealLike } from '../../math/real';
import { inDegrees, inRadians, inUnreducedRadians, polarLine } from '../../notation/angle';
import { chain, withDecimal } from '../../notation/arithmetic';
import { letter, mark, math } from '../../notation/math';
import { about, placesToSee } from '../../notation/rounding';
import { A, B, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { askAngle, askDoubling, askHeight, askRepeat, askShare, askStrokes } from './asks';
import type { Solution, StepName } from './solve';

const PHI = mark('angle', math`\varphi`);
const THETA = mark('angle', math`\theta_i`);
const [I, K] = [mark('point', 'i'), mark('along', '\\jump')];

/** 30°, or about 51.43°. */
export const aboutDegrees = (degrees: RealLike): Expression =>
  mark('angle', math`${about(degrees, placesToSee(degrees))}\degree`);

function starText({ count, loops }: Solution): Text {
  const [paths, size] = [loops.length, count / loops.length];
  if (size === 1)
    return {
      en: 'Each jump lands where it began, so nothing is drawn.',
      zh: '每一跳都落回原处，什么也画不出来。',
    };
  if (size === 2)
    return {
      en: tex`Each jump is half a turn, so there are only $${paths}$ diameters.`,
      zh: tex`每一跳恰好是半圈，只能画出 $${paths}$ 条直径。`,
    };
  if (paths === 1)
    return {
      en: tex`With no common factor but $1$, one stroke visits all $${count}$ points.`,
      zh: tex`两数互质，一笔就能走遍全部 $${count}$ 个点。`,
    };
  return {
    en: tex`The path closes after $${size}$ jumps, so it takes $${paths}$ separate strokes.`,
    zh: tex`跳 $${size}$ 次就回到了起点，所以要分 $${paths}$ 笔才能画完。`,
  };
}

function spinText({ scene: { spin }, share }: Solution): Text {
  if (spin.equals(0)) return { en: 'With no spin, the ring holds still.', zh: '转速为零，圆环静止不动。' };
  const seconds = math`t = ${about(share.div(spin.abs()), 3)}`;
  return {
    en: tex`After $${seconds}$ s each point has taken its neighbor’s place, and the ring looks the same again.`,
    zh: tex`经过 $${seconds}$ 秒，每个点都走到相邻点原来的位置，圆环看起来和原来一样。`,
  };
}

export function steps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const { scene, isMoving, count, share, index, degrees, chosen, target, loops, gap, ratio } = solution;
  const { center, r, k, turn, spin } = scene;
  const i = mark('point', index);
  const theta = mark('angle', letter('θ', index));
  // A turned ring can give a fraction of π too long to be worth reading.
  const isTidy = !isMoving && degrees.div(180).d <= 120n;
  const angle = isTidy ? mark('angle', inRadians(degrees)) : theta;
  const phi = mark('angle', isMoving ? inUnreducedRadians(turn) : inRadians(turn));
  const place = (axis: 'x' | 'y', trig: Expression): Expression =>
    polarLine(letter(axis, index), center[axis], r, trig, chosen.position[axis]);
  const half = mark('angle', math`\frac{\pi}{${count}}`);

  return [
    {
      name: 'share',
      ask: () => askShare(solution),
      title: { en: 'Share out one whole turn', zh: '把一整圈平分' },
      why: {
        en: tex`Equal angles at the center cut off equal arcs. So to space $n$ points evenly, split a whole turn, $2\pi$, into $n$ equal shares.`,
        zh: tex`在同一个圆中，相等的圆心角所对的弧相等。要让 $n$ 个点均匀分布，只需把周角 $2\pi$ 平均分成 $n$ 份。`,
      },
      numbers: [math`\frac{2\pi}{n} = \frac{2\pi}{${count}} = ${aboutDegrees(share)}`],
    },
    {
      name: 'angle',
      ask: () => askAngle(solution),
      title: { en: 'Count the shares', zh: '数一数有几份' },
      why: {
        en: tex`Number the points from $0$ to $n - 1$. Point $0$ is at the starting angle $${PHI}$, the ring’s turn, and point $${I}$ is $${I}$ shares further on.`,
        zh: tex`把各点从 $0$ 到 $n - 1$ 编号。$0$ 号点的角就是整个圆环的转角 $${PHI}$，$${I}$ 号点再多转 $${I}$ 份。`,
      },
      invitation: { en: 'Pick any point to follow it.', zh: '点选任意一个点，就能看它的计算过程。' },
      letters: [math`${THETA} = ${PHI} + \frac{2\pi ${I}}{n}`],
      numbers: [
        chain(
          theta,
          math`${phi} + \frac{2\pi \times ${i}}{${count}}`,
          isTidy && angle,
          aboutDegrees(isMoving ? new Approximate(Number(degrees)) : degrees),
        ),
      ],
    },
    {
      name: 'place',
      ask: () => askHeight(solution),
      title: { en: 'From angle to place', zh: '由角算出坐标' },
      why: {
        en: tex`Each point is $${R}$ from the center in its own direction, so the cosine and sine give its two legs. A loop repeats this for every $${I}$.`,
        zh: tex`每个点都在各自的方向上，与圆心相距 $${R}$，用余弦和正弦就能求出两条直角边。写一个循环，对每个 $${I}$ 都算一遍。`,
      },
      letters: [math`x_i = ${A} + ${R}\cos${THETA}`, math`y_i = ${B} + ${R}\sin${THETA}`],
      numbers: [place('x', math`\cos${angle}`), place('y', math`\sin${angle}`)],
    },
    {
      name: 'spin',
      ask: () => askRepeat(solution),
      title: { en: 'One number spins them all', zh: '一个数转动整个圆环' },
      why: {
        en: tex`The spin is in degrees a second, so a frame of $0.1$ s adds a tenth of it to $${PHI}$. Subtract one point’s angle from the next, and $${PHI}$ cancels: the spacing never changes.`,
        zh: tex`转速是每秒转过的角度，所以每一帧（$0.1$ 秒）给 $${PHI}$ 加上它的十分之一。相邻两个角相减时 $${PHI}$ 正好抵消，所以间隔始终不变。`,
      },
      letters: [
        math`${mark('angle', math`\theta_{i+1}`)} - ${THETA} = \frac{2\pi(${I} + 1)}{n} - \frac{2\pi ${I}}{n} = \frac{2\pi}{n}`,
      ],
      numbers: [
        math`${PHI}' = ${mark('angle', inDegrees(turn))} + ${inDegrees(spin)} \times ${0.1} = ${mark('angle', inDegrees(turn.add(spin.div(10))))}`,
      ],
      conclusion: { text: spinText(solution) },
    },
    {
      name: 'star',
      ask: () => askStrokes(solution),
      title: { en: tex`Join every $\jump$th point`, zh: tex`每次跳 $\jump$ 个点，连成星形` },
      why: {
        en: tex`Jump $${K}$ points on, and wrap around by taking the remainder (mod). One stroke only ever moves by multiples of the greatest common divisor (gcd) of $n$ and $${K}$, so the star takes that many strokes.`,
        zh: tex`每次向前跳 $${K}$ 个点，编号除以 $n$ 取余数（mod）。同一笔上各点的编号之差，总是 $n$ 与 $${K}$ 的最大公因数（gcd）的倍数，所以最大公因数是几，就要画几笔。`,
      },
      letters: [math`${I} \to (${I} + ${K}) \bmod n`],
      numbers: [
        math`(${i} + ${mark('along', k)}) \bmod ${count} = ${mark('along', target)}`,
        math`\gcd(${count},\, ${mark('along', k)}) = ${loops.length}`,
      ],
      conclusion: { text: starText(solution) },
    },
    {
      name: 'polygon',
      ask: () => askDoubling(solution),
      title: { en: 'More points make a circle', zh: '点越多，越像圆' },
      why: {
        en: tex`Half a share makes a right triangle. So each side is $2${R}\sin(\pi/n)$ long, and its middle is $${R}\cos(\pi/n)$ from the center, a gap $g$ short of the circle. As $n$ grows, $g$ closes, and the perimeter $L$ over the diameter nears $\pi$.`,
        zh: tex`连成正 $n$ 边形，由半个圆心角所在的直角三角形，得边长 $2${R}\sin(\pi/n)$，边心距 $${R}\cos(\pi/n)$。$n$ 越大，半径与边心距之差（缝隙 $g$）越小，周长 $L$ 与直径之比越接近 $\pi$。这就是刘徽的割圆术。`,
      },
      numbers: [
        chain(
          mark('dx', 'g'),
          math`${mark('radius', r)} - ${mark('radius', r)}\cos${half}`,
          ...withDecimal(gap, 'dx', placesToSee(gap, 4)),
        ),
        chain(math`\frac{L}{2${R}}`, math`${count}\sin${half}`, ...withDecimal(ratio, 'along', 4)),
      ],
    },
  ];
}
