import { circleOf, circlePoint, isHit, wholeOffsets, type Collision } from '../../geometry';
import { exact, greater, square } from '../../math/fraction';
import type { Random } from '../../math/random';
import { Surd } from '../../math/surd';
import { add, lengthSquared, samePoint, subtract, vector, type Vector } from '../../math/vector';
import { chain, coordinates, rootLine } from '../../notation/arithmetic';
import { letter, math } from '../../notation/math';
import { D, DX, DY, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { radiusMistakes, unsquaredRadius } from '../../methods/mistakes/circleMistakes';
import { boxForCircle, rootTaken, squaringMistakes } from '../../methods/mistakes/distanceMistakes';
import { verdictMistakes } from '../../methods/mistakes/verdictMistakes';
import { askChoice, askNumber, askPoint } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import type { Level } from '../../practice/seed';
import { centerMark, circleMark, dotMark, lineMark, reachMarks, type Mark } from '../../derivation/marks';
import { nearRadius, someOf, tidyLegs, tidyPoint } from '../../practice/tidyNumbers';
import type { Scene } from './solve';

const givensOf = (center: Vector, slimes: readonly Vector[]): Mark[] => [
  centerMark(center),
  ...slimes.map((slime) => dotMark(slime, { label: coordinates(slime) })),
];

const listed = (slimes: readonly Vector[], comma: string): string =>
  slimes.map((slime) => tex`$${coordinates(slime)}$`).join(comma);

/** Up and to the right at level 1, so that nothing is negative. */
function drawOffset(random: Random, level: Level): Vector {
  const { x, y } = tidyLegs(random, level);
  return level === 1 ? vector(x.abs(), y.abs()) : vector(x, y);
}

/** Different spots, none of them on an axis through the center. */
function scatter(random: Random, count: number, reach: number): Vector[] {
  const columns = Array.from({ length: reach }, (_, index) => [index + 1, -index - 1]).flat();
  return someOf(random, columns, count).map((x) => vector(x, random.signed(1, reach)));
}

const SQUARE_AND_ADD = {
  en: 'Subtract the center from the slime’s place to get two gaps. Square each, and add.',
  zh: '用史莱姆的坐标减去爆炸中心的坐标，得到两段间距，分别平方后相加。',
};

const questions: QuestionType<Scene>[] = [
  {
    name: 'distance-squared',
    title: { en: 'Squared distance', zh: '求距离的平方' },
    make(random, level) {
      const [center, offset] = [tidyPoint(random, level), tidyPoint(random, level)];
      const slime = add(center, offset);
      const { distanceSquared } = circlePoint({ center, radiusSquared: exact(1) }, slime);
      const [blast, place] = [coordinates(center, 'center'), coordinates(slime, 'point')];
      return askNumber({
        prompt: {
          en: tex`A fireball bursts at $${blast}$, and a slime stands at $${place}$. Find $${D}^2$, the squared distance between them.`,
          zh: tex`火球在 $${blast}$ 炸开，史莱姆站在 $${place}$。求两点间距离的平方 $${D}^2$。`,
        },
        asks: ['d²'],
        answer: distanceSquared,
        mistakes: [rootTaken(distanceSquared), ...squaringMistakes(center, slime)],
        hint: SQUARE_AND_ADD,
        givens: givensOf(center, [slime]),
        draw: (value) => reachMarks(center, value),
        working: { scene: { center, r: Surd.of(2), enemies: [slime] }, from: 'gaps', until: 'distance' },
      });
    },
  },
  {
    name: 'is-it-hit',
    title: { en: 'Is it hit?', zh: '判断是否击中' },
    make(random, level) {
      const [center, offset] = [tidyPoint(random, level), drawOffset(random, level)];
      const [slime, r] = [add(center, offset), nearRadius(random, level, lengthSquared(offset))];
      const collision = circlePoint(circleOf(center, r), slime);
      const [blast, place] = [coordinates(center, 'center'), coordinates(slime, 'point')];
      return askChoice({
        prompt: {
          en: tex`A blast has center $${blast}$ and radius $${r}$. Is the slime at $${place}$ outside it, on its edge, or inside?`,
          zh: tex`爆炸中心是 $${blast}$，半径是 $${r}$。站在 $${place}$ 的史莱姆在爆炸范围之外、恰在边缘，还是在范围之内？`,
        },
        options: {
          apart: { en: 'Outside', zh: '在范围外' },
          touching: { en: 'On the edge', zh: '恰在边缘' },
          overlapping: { en: 'Inside', zh: '在范围内' },
        },
        answer: collision.verdict,
        mistakes: [
          boxForCircle(collision),
          unsquaredRadius(collision),
          ...verdictMistakes(collision.verdict),
        ],
        hint: {
          en: tex`Work out $${D}^2 = ${DX}^2 + ${DY}^2$, and compare it with $${R}^2$.`,
          zh: tex`先算 $${D}^2 = ${DX}^2 + ${DY}^2$，再与 $${R}^2$ 比较。`,
        },
        givens: givensOf(center, [slime]),
        reveals: [circleMark(center, r)],
        working: { scene: { center, r, enemies: [slime] }, from: 'gaps', until: 'compare' },
      });
    },
  },
  {
    name: 'first-step-in',
    title: { en: 'Where the fire begins', zh: '标出火焰的边缘' },
    make(random, level) {
      const [center, legs] = [tidyPoint(random, level), tidyLegs(random, level)];
      const [half, r] = [legs.x.abs(), Surd.sqrt(lengthSquared(legs))];
      const y = center.y.add(legs.y);
      const [entry, exit] = [vector(center.x.sub(half), y), vector(center.x.add(half), y)];
      const blast = coordinates(center, 'center');
      return askPoint({
        prompt: {
          en: tex`Fire fills the circle with center $${blast}$ and radius $${r}$. A slime crawls in from the left along $y = ${y}$. Mark where it first meets the fire.`,
          zh: tex`以 $${blast}$ 为圆心、$${r}$ 为半径的圆内燃着火。史莱姆沿直线 $y = ${y}$ 从左边爬来，标出它最先碰到火的位置。`,
        },
        answer: entry,
        dragBy: level === 3 ? 0.5 : 1,
        mistakes: [
          {
            name: 'far-side',
            gives: exit,
            says: {
              en: 'That is on the edge, but it is where the slime comes out. It comes from the left.',
              zh: '这个点确实在边缘上，但那是爬出去的位置。史莱姆是从左边来的。',
            },
          },
          {
            name: 'bounding-box',
            gives: r.rational && vector(center.x.sub(r.rational), y),
            says: {
              en: tex`The fire reaches a full $${R}$ to the left only level with its center. Higher or lower, it is narrower.`,
              zh: tex`只有与圆心等高的地方，火才向左伸出整整一个 $${R}$。再高或再低，都没有那么宽。`,
            },
          },
        ],
        hint: {
          en: tex`On the edge, $${DX}^2 + ${DY}^2 = ${R}^2$. You know $${DY}$ and $${R}$.`,
          zh: tex`在边缘上有 $${DX}^2 + ${DY}^2 = ${R}^2$，其中 $${DY}$ 和 $${R}$ 都是已知的。`,
        },
        givens: [centerMark(center), lineMark(vector(0, y), vector(1, y), { dashed: true })],
        reveals: [circleMark(center, r)],
        working: {
          scene: { center, r, enemies: [entry] },
          until: 'compare',
          only: ['compare'],
          before: {
            title: { en: 'Find the missing leg', zh: '求另一条直角边' },
            why: {
              en: 'The path fixes one gap, and Pythagoras gives the other. Go that far to the left of the center.',
              zh: '路线决定了竖直间距，再由勾股定理求出水平间距，从圆心向左走这么远。',
            },
            numbers: [
              chain(DY, math`${y} - ${center.y}`, legs.y),
              math`${DX}^2 = ${r}^2 - ${legs.y}^2 = ${square(half)}`,
              math`(x, y) = (${center.x} - ${half},\, ${y}) = ${coordinates(entry, 'point')}`,
            ],
          },
        },
      });
    },
  },
  {
    name: 'count-hits',
    title: { en: 'Count the hits', zh: '数一数击中几个' },
    make(random, level) {
      const center = tidyPoint(random, level === 3 ? 2 : level);
      const radiusSquared = exact(level < 3 ? 25 : random.pick([13, 17, 20, 26, 29]));
      const offsets = [...someOf(random, wholeOffsets(radiusSquared), 1), ...scatter(random, level + 1, 5)];
      if (offsets.some((one, index) => offsets.slice(0, index).some((other) => samePoint(one, other))))
        return undefined;
      const enemies = someOf(random, offsets, offsets.length).map((offset) => add(center, offset));
      const tests = enemies.map((enemy) => circlePoint({ center, radiusSquared }, enemy));
      const count = (hits: (test: Collision) => boolean): number => tests.filter(hits).length;
      const [withEdge, withoutEdge] = [
        count((test) => isHit(test.verdict)),
        count((test) => test.verdict === 'overlapping'),
      ];
      const rule = level === 1 ? 'le' : random.pick<Scene['rule']>(['le', 'lt']);
      const [sign, r, blast] = [
        rule === 'le' ? '\\le' : '<',
        Surd.sqrt(radiusSquared),
        coordinates(center, 'center'),
      ];
      const [box] = tests.map(boxForCircle);
      return askNumber({
        prompt: {
          en: tex`A blast at $${blast}$ with radius $${r}$ hits when $${D}^2 ${sign} ${R}^2$. Slimes stand at ${listed(enemies, ', ')}. How many are hit?`,
          zh: tex`爆炸中心是 $${blast}$，半径是 $${r}$，满足 $${D}^2 ${sign} ${R}^2$ 就算命中。史莱姆站在 ${listed(enemies, '、')}，有几只被击中？`,
        },
        answer: rule === 'le' ? withEdge : withoutEdge,
        mistakes: [
          {
            name: 'edge-rule',
            gives: rule === 'le' ? withoutEdge : withEdge,
            says: {
              en: tex`Check who is exactly on the edge. With $\le$ that is a hit, and with $<$ it is not.`,
              zh: tex`看看谁恰好在边缘上：用 $\le$ 判断算命中，用 $<$ 判断则不算。`,
            },
          },
          ...(box && rule === 'le'
            ? [{ ...box, gives: count((test) => boxForCircle(test).gives !== 'apart'), mayBeRight: true }]
            : []),
        ],
        hint: {
          en: tex`Work out $${R}^2$ once, then $${D}^2$ for each slime.`,
          zh: tex`$${R}^2$ 只需算一次，再逐个算出每只史莱姆的 $${D}^2$。`,
        },
        givens: givensOf(center, enemies),
        reveals: [circleMark(center, r)],
        draw: () => [],
        working: { scene: { center, r, enemies, rule }, from: 'gaps', until: 'everyone' },
      });
    },
  },
  {
    name: 'least-radius',
    title: { en: 'Least radius', zh: '求最小半径' },
    make(random, level) {
      const [center, longest] = [tidyPoint(random, level), tidyLegs(random, level)];
      const others = scatter(random, level === 3 ? 2 : 1, level === 1 ? 3 : 5);
      const radiusSquared = lengthSquared(longest);
      if (others.some((offset) => lengthSquared(offset).gte(radiusSquared))) return undefined;
      const farthest = add(center, longest);
      const enemies = someOf(random, [farthest, ...others.map((offset) => add(center, offset))], 3);
      const [r, blast] = [Surd.sqrt(radiusSquared), coordinates(center, 'center')];
      return askNumber({
        prompt: {
          en: tex`Slimes stand at ${listed(enemies, ', ')}. What is the least radius with which a blast at $${blast}$ hits them all? The edge counts as a hit.`,
          zh: tex`史莱姆站在 ${listed(enemies, '、')}。火球在 $${blast}$ 炸开，半径至少是多少才能全部击中？边缘上也算命中。`,
        },
        answer: r,
        isLength: true,
        mistakes: [
          ...radiusMistakes({ center, radiusSquared }),
          {
            name: 'nearer-slime',
            gives: Surd.sqrt(others.map(lengthSquared).reduce(greater)),
            says: {
              en: 'That reaches a nearer slime, but not the farthest. The farthest one decides.',
              zh: '这样只够得着较近的史莱姆。半径要由最远的那一只决定。',
            },
          },
          {
            name: 'bounding-box',
            gives: greater(longest.x.abs(), longest.y.abs()),
            says: {
              en: 'That is only the longer gap. The slime stands on a slant, which is farther than either gap.',
              zh: '这只是较长的那段间距。史莱姆在斜方向上，比哪一段间距都远。',
            },
          },
        ],
        hint: SQUARE_AND_ADD,
        givens: givensOf(center, enemies),
        draw: (radius) => [circleMark(center, Math.abs(radius))],
        working: {
          scene: { center, r, enemies, enemy: exact(enemies.indexOf(farthest) + 1) },
          until: 'everyone',
          only: [],
          after: {
            title: { en: 'Reach the farthest', zh: '够到最远的一只' },
            why: {
              en: tex`Square and add each slime’s gaps. $${R}^2$ must be as large as the largest result.`,
              zh: tex`把每只史莱姆的两段间距平方后相加，$${R}^2$ 不能小于其中最大的一个。`,
            },
            numbers: [
              ...enemies
                .map((enemy) => subtract(enemy, center))
                .map(
                  (gap, index) =>
                    math`${letter('d', String(index + 1))}^2 = ${gap.x}^2 + ${gap.y}^2 = ${lengthSquared(gap)}`,
                ),
              rootLine(R, radiusSquared),
            ],
          },
        },
      });
    },
  },
];

export default questions;
