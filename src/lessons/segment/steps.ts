import type { Expression } from '../../algebra/expression';
import type { Side } from '../../geometry';
import type { Text } from '../../i18n/language';
import type { Vector } from '../../math/vector';
import { calculated, chain, readableCoordinates } from '../../notation/arithmetic';
import { readable } from '../../notation/rounding';
import { D, R } from '../../notation/symbols';
import type { Term } from '../../notation/terms';
import { letter, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import {
  comparisonLine,
  distanceLine,
  dotProductLine,
  gapLines,
  HIT_TEST,
  radiusLine,
} from '../../lesson/sharedLines';
import type { VerdictWords } from '../../lesson/verdictText';
import { askToCompare, askToMeasure } from '../../lesson/sharedAsks';
import {
  askDirection,
  askDotProduct,
  askLengthSquared,
  askOnTheBeam,
  askShare,
  askWhereThatIs,
} from './asks';
import { A, B, C, F, Q, T, T0, U, W } from './names';
import type { Solution, StepName } from './solve';

const REGIONS: Record<Side, Text> = {
  below: {
    en: tex`$${F}$ is behind the start, so the closest point is $${A}$.`,
    zh: tex`$${F}$ 在起点后方，所以最近点是 $${A}$。`,
  },
  within: {
    en: tex`$${F}$ is on the beam, so it is the closest point.`,
    zh: tex`$${F}$ 就在光束上，它就是最近点。`,
  },
  above: {
    en: tex`$${F}$ is past the end, so the closest point is $${B}$.`,
    zh: tex`$${F}$ 越过了终点，所以最近点是 $${B}$。`,
  },
};

const ONLY_POINT: Text = {
  en: tex`This beam has no length. We cannot divide by $0$, so take $${T0} = 0$: the point $${A}$.`,
  zh: tex`这道光束的长度为 0，不能作除数。直接取 $${T0} = 0$，也就是点 $${A}$。`,
};

const FINDINGS: VerdictWords = {
  apart: { en: 'The laser misses.', zh: '激光没有打中。' },
  touching: {
    en: 'The laser just touches the rim, and a game counts that as a hit.',
    zh: '激光刚好碰到边缘，游戏里这也算打中。',
  },
  overlapping: { en: 'The closest point is inside the saucer: a hit.', zh: '最近点在飞碟内部，打中了。' },
};

const FALLS_SHORT: Text = {
  en: 'The laser misses, although its endless line would hit.',
  zh: '激光没有打中，尽管它所在的直线碰得到飞碟。',
};

const STOPS: Text = {
  en: 'That is true of the endless line. But the beam stops at its ends: look at the red circle.',
  zh: '对整条直线来说是这样。可光束到端点就停了，看看红色的圆。',
};

export function steps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const {
    scene: { center, from, to },
    beam,
    shown,
    endless,
    isPoint,
  } = solution;
  const { direction, toCenter, lengthSquared } = beam;
  const [foot, t] = [mark('along', readable(shown.foot)), mark('along', readable(shown.t))];
  const fromStart = (point: Vector, term: Term): Expression =>
    math`(${mark(term, point.x)} - ${mark('shape', from.x)}, ${mark(term, point.y)} - ${mark('shape', from.y)})`;
  const walked = (axis: 'x' | 'y'): Expression =>
    math`${mark('point', letter('Q', axis))} = ${calculated((show) => math`${mark('shape', from[axis])} + ${mark('along', show(shown.t))} \times ${mark('along', show(direction[axis]))}`, shown.closest[axis], 'point')}`;
  const quotient = !isPoint && math`\frac{${readable(beam.dotProduct)}}{${readable(lengthSquared)}}`;
  const fallsShort = beam.verdict === 'apart' && endless.verdict !== 'apart';
  const findings = fallsShort ? { ...FINDINGS, apart: FALLS_SHORT } : FINDINGS;

  return [
    {
      name: 'line',
      title: { en: 'Make the beam a number line', zh: '把光束看成数轴' },
      why: {
        en: tex`The vector $${U}$ leads from $${A}$ to $${B}$. Go $${T}$ times that far to reach any point $P$ of the line. The beam is the part from $${T} = 0$ to $${T} = 1$.`,
        zh: tex`向量 $${U}$ 从 $${A}$ 指向 $${B}$。从 $${A}$ 出发走它的 $${T}$ 倍，可以到达直线上任意一点 $P$。光束就是从 $${T} = 0$ 到 $${T} = 1$ 的那一段。`,
      },
      letters: [math`${U} = ${B} - ${A} \qquad P = ${A} + ${T}\,${U}`],
      numbers: [math`${U} = ${fromStart(to, 'shape')} = ${readableCoordinates(direction, 'along')}`],
      ask: () => askDirection(solution),
    },
    {
      name: 'dot',
      title: { en: 'A test for right angles', zh: '用数量积判断垂直' },
      why: {
        en: tex`Draw $${W}$ from $${A}$ to the center $${C}$. Expand $BC^2$ in coordinates, and you get Pythagoras with one extra term, built on the dot product $${W} \cdot ${U}$. So the angle at $${A}$ is right exactly when that is $0$.`,
        zh: tex`从 $${A}$ 到圆心 $${C}$ 作向量 $${W}$。用坐标展开 $BC^2$，只比勾股定理多出一项，其中的 $${W} \cdot ${U}$ 叫做数量积。所以数量积为 $0$ 时，$${A}$ 处恰好是直角。`,
      },
      letters: [
        math`${W} \cdot ${U} = w_x u_x + w_y u_y`,
        math`BC^2 = |${W}|^2 + |${U}|^2 - 2\,${W} \cdot ${U}`,
      ],
      numbers: [
        math`${W} = ${fromStart(center, 'center')} = ${readableCoordinates(toCenter, 'center')}`,
        math`${W} \cdot ${U} = ${dotProductLine([toCenter, 'center'], [direction, 'along'], beam.dotProduct)}`,
      ],
      ask: () => askDotProduct(solution),
    },
    {
      name: 'project',
      title: { en: 'Drop a perpendicular', zh: '作垂线，求垂足' },
      why: {
        en: tex`The perpendicular from $${C}$ meets the line at its foot $${F}$, where $${T} = ${T0}$. The vector from $${F}$ to $${C}$ is $${W} - ${T0}${U}$, and its dot product with $${U}$ must be $0$.`,
        zh: tex`过 $${C}$ 作直线的垂线，设垂足 $${F}$ 对应 $${T} = ${T0}$。从 $${F}$ 到 $${C}$ 的向量是 $${W} - ${T0}${U}$，它与 $${U}$ 的数量积必须为 $0$。`,
      },
      letters: [
        math`(${W} - ${T0}${U}) \cdot ${U} = 0 \;\Rightarrow\; ${T0} = \frac{${W} \cdot ${U}}{${U} \cdot ${U}}`,
      ],
      numbers: [
        math`${U} \cdot ${U} = ${calculated((show) => math`${mark('along', show(direction.x))}^2 + ${mark('along', show(direction.y))}^2`, lengthSquared)}`,
        chain(T0, quotient, foot),
      ],
      conclusion: isPoint ? { text: ONLY_POINT } : undefined,
      ask: () => (isPoint ? askLengthSquared : askShare)(solution),
    },
    {
      name: 'clamp',
      title: { en: 'Clamp the foot onto the beam', zh: '把垂足夹到光束上' },
      why: {
        en: tex`By Pythagoras, the nearer a point $P$ of the line is to $${F}$, the nearer it is to $${C}$. So we want the number from $0$ to $1$ that is closest to $${T0}$: the same clamp as for the rug.`,
        zh: tex`由勾股定理，直线上的点 $P$ 离 $${F}$ 越近，离 $${C}$ 也越近。所以只要在 $0$ 到 $1$ 之间找出最接近 $${T0}$ 的数，这正是地毯那一课的夹取。`,
      },
      letters: [math`CP^2 = CF^2 + FP^2`],
      numbers: [math`${T} = \operatorname{clamp}(${foot}, 0, 1) = ${t}`],
      conclusion: { text: REGIONS[beam.region] },
      ask: () => askOnTheBeam(solution),
    },
    {
      name: 'closest',
      title: { en: 'Walk to the closest point', zh: '求出最近点' },
      why: {
        en: tex`Put this $${T}$ back into the line’s formula, one coordinate at a time.`,
        zh: tex`把这个 $${T}$ 代回第一步的式子，分别算出两个坐标。`,
      },
      letters: [math`${Q} = ${A} + ${T}\,${U}`],
      numbers: [walked('x'), walked('y')],
      ask: () => askWhereThatIs(solution),
    },
    {
      name: 'distance',
      title: { en: 'Measure to the center', zh: '求它到圆心的距离' },
      why: {
        en: tex`From here on the beam is just the point $${Q}$. Take the two gaps, square them and add.`,
        zh: tex`从现在起，整道光束只看 $${Q}$ 这一个点。求出两段间距，平方后相加。`,
      },
      numbers: [
        ...gapLines([center, 'center'], [shown.closest, 'point'], shown.gap),
        distanceLine(shown.gap, shown.sum),
      ],
      ask: () => askToMeasure({ center, closest: shown.closest }, { center, closest: beam.closest }),
    },
    {
      name: 'compare',
      title: { en: 'Compare with the radius', zh: '与半径比较' },
      why: {
        en: tex`It is a hit when the center is within $${R}$ of the beam. All such centers fill a capsule: a strip beside the beam, and half a circle at each end.`,
        zh: tex`圆心到光束的距离 $${D}$ 不超过 $${R}$，飞碟就会被打中。这样的圆心组成一个胶囊形：中间是长条，两端各有一个半圆。`,
      },
      letters: [HIT_TEST],
      numbers: [radiusLine(beam)],
      conclusion: {
        lines: [comparisonLine(shown)],
        text: findings[beam.verdict],
      },
      ask: () =>
        askToCompare({
          compared: shown,
          center,
          question: { en: 'Does the laser reach the saucer?', zh: '激光碰得到飞碟吗？' },
          findings,
          mistakes: [{ name: 'not-clamped', gives: endless.verdict, says: STOPS }],
        }),
    },
  ];
}
