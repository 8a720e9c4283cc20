import { circleOf, circlePoint, circleSegment, isHit } from '../../geometry';
import { sentences, type Text } from '../../i18n/language';
import { exact } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import {
  add,
  bearing,
  dot,
  lengthSquared,
  polar,
  scale,
  subtract,
  toRadians,
  vector,
} from '../../math/vector';
import { coordinates, rootLine } from '../../notation/arithmetic';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { leadingTo, squareForRadius, unsquaredRadius } from '../../methods/mistakes/circleMistakes';
import { lengthFrom } from '../../methods/mistakes/distanceMistakes';
import { askChoice, askNumber, askPoint } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { segmentSlips } from '../../practice/segmentMistakes';
import { verdictMistakes } from '../../methods/mistakes/verdictMistakes';
import {
  centerMark,
  circleMark,
  discMarks,
  dotMark,
  outlineMark,
  pathMark,
  type Mark,
} from '../../derivation/marks';
import { gridSymmetry, isHandy, nearRadius, tidyLegs, tidyPoint } from '../../practice/tidyNumbers';
import { frameOf, LEG, solve, type Scene } from './solve';

/** Along the grid at level 1, and on a slant after that. At level 3 the guard is on his way back. */
function drawPatrol(random: Random, level: Level): Scene | undefined {
  const pace = level === 1 ? vector(random.whole(1, 2), 0) : random.pick([vector(1, 1), vector(2, 1)]);
  const from = tidyPoint(random, level === 1 ? 1 : 2);
  const to = add(from, scale(gridSymmetry(random)(pace), exact(LEG)));
  const t = exact(random.whole(1, LEG - 1) + (level === 3 ? LEG : 0));
  const hero = add(from, vector(2, 3));
  return isHandy(to, level)
    ? { from, to, t, hero, r: Surd.of(1), cone: '45', alarm: 'none', run: 'waiting' }
    : undefined;
}

function describe({ from, to }: Scene): Text {
  const [start, end] = [coordinates(from), coordinates(to)];
  return {
    en: tex`A guard walks steadily from $A${start}$ to $B${end}$ in $${LEG}$ seconds, then back at the same pace.`,
    zh: tex`守卫用 $${LEG}$ 秒从 $A${start}$ 匀速走到 $B${end}$，再以同样的速度返回。`,
  };
}

const pathMarks = ({ from, to }: Scene): Mark[] => [
  pathMark([from, to], { dashed: true }),
  dotMark(from, { term: 'shape', label: 'A' }),
  dotMark(to, { term: 'shape', label: 'B' }),
];

const heroMark = ({ hero }: Scene): Mark => dotMark(hero, { label: 'P' });

const ONE_SECOND: Text = {
  en: tex`One second’s walk is $(B - A) \div ${LEG}$. How many seconds’ walk from $A$ is he?`,
  zh: tex`每秒的位移是 $(B - A) \div ${LEG}$。这时他离 $A$ 有几秒的路程？`,
};

const questions: QuestionType<Scene>[] = [
  {
    name: 'place-guard',
    title: { en: 'Where is the guard?', zh: '标出守卫的位置' },
    make(random, level) {
      const scene = drawPatrol(random, level);
      if (!scene) return undefined;
      const { from, to, t } = scene;
      const { guard, velocity, walked, isReturning } = frameOf(scene);
      return askPoint({
        prompt: sentences(describe(scene), {
          en: tex`Mark where he is $${t}$ s after leaving $A$.`,
          zh: tex`标出他从 $A$ 出发 $${t}$ 秒后的位置。`,
        }),
        answer: guard,
        dragBy: 1,
        mistakes: [
          {
            name: 'from-the-end',
            gives: subtract(to, scale(velocity, walked)),
            says: isReturning
              ? {
                  en: 'Did he start again from $A$? He turns around at $B$, and walks back.',
                  zh: '是不是让他又从 $A$ 出发了？他走到 $B$ 后会掉头往回走。',
                }
              : {
                  en: 'That counts from $B$. He starts at $A$.',
                  zh: '这是从 $B$ 数起的。他是从 $A$ 出发的。',
                },
          },
          {
            name: 'start-left-out',
            gives: scale(velocity, walked),
            says: {
              en: 'That is how far he is from $A$. Add it to $A$.',
              zh: '这只是相对于 $A$ 的位移，还要加上 $A$ 的坐标。',
            },
          },
          {
            name: 'never-turns',
            gives: isReturning ? add(from, scale(velocity, t)) : undefined,
            says: {
              en: 'He does not walk on past $B$. He turns around there.',
              zh: '他不会越过 $B$，走到那里就掉头了。',
            },
          },
        ],
        hint: ONE_SECOND,
        givens: pathMarks(scene),
        working: { scene, until: 'patrol' },
      });
    },
  },
  {
    name: 'one-frame',
    title: { en: 'Is the hero in range?', zh: '判断是否在范围内' },
    make(random, level) {
      const patrol = drawPatrol(random, level);
      if (!patrol) return undefined;
      const legs = tidyLegs(random, level === 3 ? 3 : 1);
      const scene = {
        ...patrol,
        hero: add(frameOf(patrol).guard, legs),
        r: nearRadius(random, level, lengthSquared(legs)),
      };
      const { hero, r, t, from } = scene;
      if (!isHandy(hero, level)) return undefined;
      const { range, guard } = frameOf(scene);
      return askChoice({
        prompt: sentences(describe(scene), {
          en: tex`He senses anyone within $${r}$, and the hero waits at $P${coordinates(hero, 'point')}$. Is the hero in range $${t}$ s after the guard leaves $A$?`,
          zh: tex`他的警戒半径是 $${r}$。从 $A$ 出发 $${t}$ 秒后，勇者 $P${coordinates(hero, 'point')}$ 在不在警戒范围内？`,
        }),
        options: {
          apart: { en: 'Out of range', zh: '在范围外' },
          touching: { en: 'On the edge', zh: '恰在边缘' },
          overlapping: { en: 'In range', zh: '在范围内' },
        },
        answer: range.verdict,
        mistakes: [
          {
            name: 'center-not-moved',
            gives: circlePoint(circleOf(from, r), hero).verdict,
            says: {
              en: 'Did you measure from $A$? The circle moves with the guard, so first find where he is now.',
              zh: '是不是从 $A$ 量的距离？圆跟着守卫移动，要先求出他此刻的位置。',
            },
          },
          unsquaredRadius(range),
          ...verdictMistakes(range.verdict),
        ],
        hint: sentences(ONE_SECOND, {
          en: tex`From there, compare $${D}^2$ with $${R}^2$.`,
          zh: tex`从那里量起，比较 $${D}^2$ 与 $${R}^2$。`,
        }),
        givens: [...pathMarks(scene), heroMark(scene)],
        reveals: discMarks(guard, r),
        working: { scene, until: 'plot' },
      });
    },
  },
  {
    name: 'least-range',
    title: { en: 'Least range', zh: '求最小感知半径' },
    make(random, level) {
      const patrol = drawPatrol(random, level);
      if (!patrol) return undefined;
      const { velocity } = frameOf(patrol);
      const along = random.whole(level === 3 ? -1 : 1, level === 3 ? LEG + 1 : LEG - 1);
      const aside = scale(vector(velocity.y.neg(), velocity.x), exact(random.signed(1, 3)));
      const hero = add(add(patrol.from, scale(velocity, exact(along))), aside);
      const { distanceSquared, closest } = circleSegment(circleOf(hero, patrol.r), patrol);
      if (!isHandy(hero, level) || distanceSquared.gt(25)) return undefined;
      const scene = { ...patrol, hero, r: Surd.sqrt(distanceSquared) };
      return askNumber({
        prompt: sentences(describe(scene), {
          en: tex`The hero waits at $P${coordinates(hero, 'point')}$. What is the least range with which the guard senses the hero at some moment?`,
          zh: tex`勇者一直等在 $P${coordinates(hero, 'point')}$。警戒半径至少是多少，守卫才会在某一时刻发现勇者？`,
        }),
        asks: ['r', 'd'],
        answer: scene.r,
        isLength: true,
        mistakes: [
          ...leadingTo(segmentSlips(hero, scene), (wrong) =>
            lengthFrom(lengthSquared(subtract(hero, wrong))),
          ),
          squareForRadius(distanceSquared),
        ],
        hint: {
          en: 'His best chance is at the point of his path that is closest to the hero.',
          zh: '守卫走到路线上离勇者最近的点时，最容易发现勇者。',
        },
        givens: [...pathMarks(scene), heroMark(scene)],
        reveals: [centerMark(closest)],
        draw: (radius) => [circleMark(closest, Math.abs(radius))],
        working: {
          scene,
          until: 'lap',
          only: ['lap'],
          after: {
            title: { en: 'Just reach that far', zh: '半径恰好够到' },
            why: {
              en: 'The least range is the distance at the closest pass.',
              zh: '最小的警戒半径，就是两人离得最近时的距离。',
            },
            numbers: [rootLine(R, distanceSquared)],
          },
        },
      });
    },
  },
  {
    name: 'is-it-seen',
    title: { en: 'Is the hero seen?', zh: '判断是否被看见' },
    make(random, level) {
      const guard = tidyPoint(random, level === 1 ? 1 : 2);
      const heading = gridSymmetry(random)(level === 3 ? vector(3, 4) : vector(LEG, 0));
      const offset = vector(random.signed(1, 5), random.signed(1, 5));
      const cone = level === 1 ? '45' : random.pick<Scene['cone']>(['30', '45', '60']);
      const hero = add(guard, offset);
      const r = nearRadius(random, 1, lengthSquared(offset).add(0.5));
      const scene: Scene = {
        from: guard,
        to: add(guard, heading),
        t: exact(0),
        hero,
        r,
        cone,
        alarm: 'none',
        run: 'waiting',
      };
      const { range, cone: sight, facing } = solve(scene);
      // One reason at most, and nothing that hangs on an edge.
      const [isNear, isWithin] = [isHit(range.verdict), isHit(sight.wedge)];
      if ((!isNear && !isWithin) || sight.wedge === 'touching' || range.verdict === 'touching')
        return undefined;
      if (dot(heading, offset).lt(0) && random.pick([true, true, false])) return undefined;
      const [way, half] = [bearing(guard, scene.to), toRadians(Number(cone))];
      const arc = Array.from({ length: 25 }, (_, index) =>
        polar(guard, Number(r), way + half * (index / 12 - 1)),
      );
      const [from, place, alpha] = [coordinates(guard, 'center'), coordinates(hero, 'point'), Number(cone)];
      return askChoice({
        prompt: {
          en: tex`A guard at $G${from}$ faces along $\vec{f} = ${coordinates(facing)}$. He sees as far as $${r}$, and up to $${alpha}\degree$ to each side. Does he see the hero at $P${place}$?`,
          zh: tex`守卫在 $G${from}$，朝向 $\vec{f} = ${coordinates(facing)}$。他最远能看到 $${r}$，左右各能看到 $${alpha}\degree$。他看得见 $P${place}$ 处的勇者吗？`,
        },
        options: {
          seen: { en: 'Yes', zh: '看得见' },
          far: { en: 'No: too far', zh: '看不见：太远' },
          aside: { en: 'No: outside the angle', zh: '看不见：不在视角内' },
        },
        answer: isNear ? (isWithin ? 'seen' : 'aside') : 'far',
        mistakes: [
          {
            name: 'one-test-only',
            gives: 'seen',
            says: isNear
              ? {
                  en: tex`The hero is close enough, but the angle must pass too: $\vec{f} \cdot \vec{u} \ge ${D} \cos\alpha$.`,
                  zh: tex`距离够近，但角度也要满足条件：$\vec{f} \cdot \vec{u} \ge ${D} \cos\alpha$。`,
                }
              : {
                  en: tex`The direction is right, but the distance must pass too: $${D}^2 \le ${R}^2$.`,
                  zh: tex`方向没问题，但距离也要满足条件：$${D}^2 \le ${R}^2$。`,
                },
          },
          ...leadingTo([unsquaredRadius(range)], () => 'far' as const),
          {
            name: 'angle-halved',
            gives: Math.cos(bearing(guard, hero) - way) < Math.cos(half / 2) ? 'aside' : undefined,
            says: {
              en: tex`Did you halve the angle? He sees the whole $${alpha}\degree$ on each side.`,
              zh: tex`是不是把角度减半了？他每一侧都能看到 $${alpha}\degree$。`,
            },
          },
          {
            name: 'distance-misjudged',
            gives: 'far',
            says: {
              en: tex`Did you judge the distance by eye? Too far means $${D}^2 > ${R}^2$. Work out both.`,
              zh: tex`距离是不是凭感觉判断的？“太远”是指 $${D}^2 > ${R}^2$，把两边都算出来。`,
            },
          },
          {
            name: 'angle-misjudged',
            gives: 'aside',
            says: {
              en: tex`Did you judge the angle by eye? Outside it means $\vec{f} \cdot \vec{u} < ${D} \cos\alpha$. Work out both.`,
              zh: tex`角度是不是凭感觉判断的？“不在视角内”是指 $\vec{f} \cdot \vec{u} < ${D} \cos\alpha$，把两边都算出来。`,
            },
          },
        ],
        hint: {
          en: tex`With $\vec{u} = P - G$, two things must hold: $${D}^2 \le ${R}^2$, and $\vec{f} \cdot \vec{u} \ge ${D} \cos ${alpha}\degree$.`,
          zh: tex`记 $\vec{u} = P - G$，要同时满足 $${D}^2 \le ${R}^2$ 和 $\vec{f} \cdot \vec{u} \ge ${D} \cos ${alpha}\degree$。`,
        },
        givens: [centerMark(guard, 'G'), heroMark(scene)],
        reveals: [outlineMark([guard, ...arc], { term: 'center' })],
        working: { scene, only: ['frame', 'plot', 'ahead', 'cone'] },
      });
    },
  },
];

export default questions;
