import type { Expression } from '../../algebra/expression';
import { verdictOf, type Verdict } from '../../geometry/verdict';
import type { Text } from '../../i18n/language';
import { ZERO } from '../../math/fraction';
import type { SurdLike } from '../../math/surd';
import { coordinates, relation } from '../../notation/arithmetic';
import { mark, math } from '../../notation/math';
import { about, handyPoint, placesToCompare, readable } from '../../notation/rounding';
import { D, DX, DY, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Outcome, Step } from '../../lesson/lesson';
import { COMPARED, distanceOutcome, type VerdictWords } from '../../lesson/verdictText';
import { askAhead, askIfSeen } from './asks';
import type { Sense, Solution, StepName } from './solve';

const F = mark('along', math`\vec{f}`);
const DOT = mark('along', math`\vec{f} \cdot \vec{u}`);
const [PHI, ALPHA] = [mark('angle', math`\varphi`), mark('angle', math`\alpha`)];
const NEEDED = math`${D} \cos ${ALPHA}`;

const SENSED: VerdictWords = {
  apart: { en: 'Out of range', zh: '在范围外' },
  touching: { en: 'On the edge', zh: '恰在边缘' },
  overlapping: { en: 'Sensed', zh: '被发现' },
};

const SEEN: VerdictWords = {
  ...SENSED,
  apart: { en: 'Unseen', zh: '没被看见' },
  overlapping: { en: 'Seen', zh: '被看见' },
};

const SIDES: Record<string, Text> = {
  '>': { en: 'Positive: the hero is in front of the guard.', zh: '结果为正：勇者在守卫的前方。' },
  '=': { en: 'Zero: the hero is directly beside the guard.', zh: '结果为零：勇者在守卫的正侧方。' },
  '<': { en: 'Negative: the hero is behind the guard’s back.', zh: '结果为负：勇者在守卫的背后。' },
};

function finding(range: Verdict, wedge: Verdict): Text {
  if (wedge === 'apart')
    return range === 'apart'
      ? { en: 'Too far away, and outside the angle too: unseen.', zh: '距离太远，角度也不对，看不见。' }
      : { en: 'Close enough, but outside the angle: unseen.', zh: '距离够近，但不在视角之内，看不见。' };
  return range === 'apart'
    ? { en: 'Within the angle, but too far away: unseen.', zh: '在视角之内，但距离太远，看不见。' }
    : { en: 'Both tests pass: the guard sees the hero.', zh: '两个条件都满足，守卫看见了勇者。' };
}

/** The badge shows the distance test until that passes, and then the test of the angle. */
export function outcomeOf({ range, verdicts, ahead, needed }: Solution, sense: Sense): Outcome {
  if (sense === 'circle' || range.verdict === 'apart') return distanceOutcome(range, SENSED);
  const bound: SurdLike = sense === 'half' ? ZERO : needed;
  const name = sense === 'half' ? math`0` : NEEDED;
  const compared = COMPARED[verdictOf(ahead.compare(bound))];
  return {
    verdict: verdicts[sense],
    label: SEEN[verdicts[sense]],
    comparison: math`${DOT} ${relation(ahead, bound)} ${name}`,
    reason: {
      en: tex`The hero is in range, and the dot product ${compared.en} $${name}$.`,
      zh: tex`勇者在警戒半径之内，数量积${compared.zh} $${name}$。`,
    },
  };
}

export function coneSteps(solution: Solution): Step<StepName>[] {
  const { scene, facing, offset, range, cone, ahead, needed } = solution;
  const places = placesToCompare(ahead, needed, 0);
  const way = handyPoint(facing, places + 2);
  const part = (axis: 'x' | 'y'): Expression =>
    math`${mark('along', way[axis])} \times ${mark(`d${axis}`, readable(offset[axis], places + 2))}`;
  const shownAhead = mark('along', about(ahead, places));

  return [
    {
      name: 'ahead',
      ask: () => askAhead(solution),
      title: { en: 'In front, or behind?', zh: '在前方，还是在背后？' },
      why: {
        en: tex`He faces along $${F}$, of length $1$, and the hero is at $\vec{u} = (${DX}, ${DY})$, an angle $${PHI}$ away. Multiply matching coordinates and add: this dot product is how far ahead the hero is. “Circle and segment” shows why.`,
        zh: tex`守卫面朝单位向量 $${F}$，勇者相对他的位置是 $\vec{u} = (${DX}, ${DY})$，两者的夹角为 $${PHI}$。对应坐标相乘再相加，得到数量积，它就是勇者在前方多远。“圆与线段”一课会说明原因。`,
      },
      letters: [
        math`${DOT} = ${mark('along', 'f_x')}\,${DX} + ${mark('along', 'f_y')}\,${DY} = ${D} \cos ${PHI}`,
      ],
      numbers: [
        math`${F} = ${coordinates(way, 'along')}`,
        math`${DOT} = ${part('x')} + ${part('y')} = ${shownAhead}`,
      ],
      conclusion: { text: SIDES[relation(ahead, 0)] },
    },
    {
      name: 'cone',
      ask: () => askIfSeen(solution),
      title: { en: 'Narrow it to a cone', zh: '把圆收窄成扇形' },
      why: {
        en: tex`He sees up to $${ALPHA}$ to each side. A smaller angle has a larger cosine, so $${PHI} \le ${ALPHA}$ says $${D} \cos ${PHI} \ge ${NEEDED}$. The left side is the dot product: no angle is ever measured.`,
        zh: tex`守卫只能看到左右各 $${ALPHA}$ 的范围。角越小，余弦越大，所以 $${PHI} \le ${ALPHA}$ 就是 $${D} \cos ${PHI} \ge ${NEEDED}$。左边正是数量积，不必求出夹角。`,
      },
      letters: [math`${D}^2 \le ${R}^2, \quad ${DOT} \ge ${NEEDED}`],
      numbers: [
        math`${NEEDED} = \sqrt{${mark('distance', readable(range.distanceSquared, places + 2))}} \cos ${mark('angle', math`${Number(scene.cone)}\degree`)} = ${about(needed, places)}`,
      ],
      conclusion: {
        lines: [math`${DOT} = ${shownAhead} ${relation(ahead, needed)} ${NEEDED}`],
        text: finding(range.verdict, cone.wedge),
      },
    },
  ];
}
