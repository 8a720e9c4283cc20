import type { Expression } from '../../algebra/expression';
import { coordinates } from '../../notation/arithmetic';
import { mark, math } from '../../notation/math';
import { readable, readablePoint } from '../../notation/rounding';
import { D, DX, DY, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { comparisonLine, distanceLine, gapLines, HIT_TEST, radiusLine } from '../../lesson/sharedLines';
import { comparedNumbers, comparison, type VerdictWords } from '../../lesson/verdictText';
import { askClosestPass, askFrozen, askLimit, askPace } from './asks';
import { coneSteps } from './coneSteps';
import { LAP, LEG, type Solution, type StepName } from './solve';

const [A, B, G, P] = [mark('shape', 'A'), mark('shape', 'B'), mark('center', 'G'), mark('point', 'P')];
const Q = mark('shape', 'Q');
const V = mark('along', math`\vec{v}`);

const NOW: VerdictWords = {
  apart: { en: 'In this frame the hero is out of range.', zh: '这一帧，勇者在警戒范围之外。' },
  touching: {
    en: tex`The hero is exactly on the edge, and $\le$ counts that as sensed.`,
    zh: tex`勇者恰好在边缘上，按 $\le$ 判断，也算被发现。`,
  },
  overlapping: { en: 'In this frame the guard senses the hero.', zh: '这一帧，守卫发现了勇者。' },
};

const ALL_LAP: VerdictWords = {
  apart: {
    en: 'Even the closest pass is out of range: the hero can wait here forever.',
    zh: '守卫离得最近时也够不着，勇者可以一直等在这里。',
  },
  touching: {
    en: 'The circle just grazes the hero, for one instant of each pass.',
    zh: '守卫每次经过，圆都恰好擦到勇者一瞬间。',
  },
  overlapping: {
    en: 'Sooner or later the guard comes close enough. The hero cannot stay here.',
    zh: '守卫迟早会走到足够近的地方，此地不宜久留。',
  },
};

export function steps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const { scene, velocity, walked, isReturning, guard, offset, range, lap } = solution;
  const moved = (axis: 'x' | 'y'): Expression =>
    math`${mark('shape', readable(scene.from[axis]))} + ${readable(walked)} \times ${mark('along', readable(velocity[axis], 4))}`;
  const [lowest] = comparedNumbers(lap);

  return [
    {
      name: 'patrol',
      ask: () => askPace(solution),
      title: { en: 'The center is on the move', zh: '圆心在移动' },
      why: {
        en: tex`The guard $${G}$ walks from $${A}$ to $${B}$ in $${LEG}$ seconds, then back. On the way out he moves by $${V}$ each second. At time $t$ he is $s$ seconds’ walk from $${A}$, so add $s$ times $${V}$.`,
        zh: tex`守卫 $${G}$ 用 $${LEG}$ 秒从 $${A}$ 走到 $${B}$，再原路返回，去程每秒的位移是 $${V}$。设 $t$ 时刻他离 $${A}$ 有 $s$ 秒的路程，就要加上 $${V}$ 的 $s$ 倍。`,
      },
      letters: [math`${G} = ${A} + s\,${V}`, math`${V} = (${B} - ${A}) \div ${LEG}`],
      numbers: [
        isReturning
          ? math`s = ${LAP} - t = ${LAP} - ${readable(scene.t)} = ${readable(walked)}`
          : math`s = t = ${readable(walked)}`,
        math`${G} = (${moved('x')}, ${moved('y')})`,
        math`= ${coordinates(readablePoint(guard), 'center')}`,
      ],
    },
    {
      name: 'frame',
      ask: () => askFrozen(solution),
      title: { en: 'Freeze one frame', zh: '定格一帧' },
      why: {
        en: tex`A game is a run of still pictures, called frames. Within one, nothing moves, so the hero $${P}$ is just a point to test against a circle.`,
        zh: tex`游戏是由一幅幅静止的画面组成的，每一幅叫做一帧。一帧之内什么都不动，所以只需判断勇者 $${P}$ 这个点与圆的位置关系。`,
      },
      letters: [math`${DX}^2 + ${DY}^2 \le ${R}^2`],
      numbers: [
        ...gapLines([scene.hero, 'point'], [guard, 'center']),
        distanceLine(offset, range.distanceSquared),
      ],
    },
    {
      name: 'plot',
      ask: () => askLimit(solution),
      title: { en: 'Test again on every frame', zh: '每一帧都判断一次' },
      why: {
        en: tex`Move the guard, test, and repeat. The plot shows $${D}^2$ over one lap if the hero stays put. $${R}^2$ never changes, so it is a level line: on or below it, the guard senses the hero.`,
        zh: tex`移动守卫，判断一次，如此反复。图象是勇者不动时，$${D}^2$ 在一个来回中的变化。$${R}^2$ 不变，是一条水平线；曲线不高于它时，勇者就会被发现。`,
      },
      letters: [HIT_TEST],
      numbers: [radiusLine(range)],
      conclusion: { lines: [comparisonLine(range)], text: NOW[range.verdict] },
    },
    {
      name: 'lap',
      ask: () => askClosestPass(solution),
      title: { en: 'Where is it always safe?', zh: '哪里始终安全？' },
      why: {
        en: tex`The curve is lowest when the guard is at $${Q}$, the path’s closest point to the hero. If the hero is out of range then, that holds on every frame. So one test settles the whole lap.`,
        zh: tex`巡逻路线上离勇者最近的点是 $${Q}$，守卫走到那里时曲线最低。如果那时都发现不了，其他任何一帧也发现不了。所以判断一次就够了。`,
      },
      numbers: [
        math`${Q} = ${coordinates(readablePoint(lap.closest), 'shape')}`,
        math`|${P}${Q}|^2 = ${readable(lap.gap.x, 4)}^2 + ${readable(lap.gap.y, 4)}^2 = ${mark('distance', lowest)}`,
      ],
      conclusion: { lines: [comparison(lap, math`|${P}${Q}|`)], text: ALL_LAP[lap.verdict] },
    },
    ...coneSteps(solution),
  ];
}
