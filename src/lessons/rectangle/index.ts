import { sentences } from '../../i18n/language';
import { isZero } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { vector } from '../../math/vector';
import { readableCoordinates } from '../../notation/arithmetic';
import { D, DX, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineLesson, stopBefore, type Narrative } from '../../lesson/lesson';
import { distanceOutcome, SHAPE_VERDICTS } from '../../lesson/verdictText';
import { FENCE_VERDICTS, fenceSteps } from './fenceSteps';
import { Figure } from './Figure';
import { rugSteps } from './rugSteps';
import { fields, solve } from './solve';

const PLAYGROUND: Narrative = {
  question: { en: 'Does the hoop stay in the playground?', zh: '呼啦圈出界了吗？' },
  story: {
    en: 'Now the hoop lands inside a fence. The closest point is on the nearest side, and again one distance decides.',
    zh: '这次呼啦圈落在围栏里面。最近点在最近的那一面围栏上，仍然只需要判断一段距离。',
  },
  takeaway: {
    en: tex`A circle stays inside while its center has at least $${R}$ of room on every side.`,
    zh: tex`只要圆心到每一面的空隙都不小于 $${R}$，圆就没有出界。`,
  },
};

export default defineLesson({
  question: { en: 'Does the hoop touch the rug?', zh: '呼啦圈碰到地毯了吗？' },
  story: {
    en: 'A hoop lands near a rug. Find the rug’s closest point to the hoop’s center, and only one distance is left to check.',
    zh: '呼啦圈落在地毯旁边。只要找到地毯上离圆心最近的点，就只剩一段距离需要判断了。',
  },
  takeaway: {
    en: tex`Clamp the center into the rectangle to get the closest point, then compare $${D}^2$ with $${R}^2$.`,
    zh: tex`把圆心夹进矩形，得到最近点，再比较 $${D}^2$ 与 $${R}^2$。`,
  },
  retell: ({ test }) => (test === 'stay' ? PLAYGROUND : undefined),
  fields,
  solve,
  Figure,
  steps: (solution) => (solution.scene.test === 'hit' ? rugSteps(solution) : fenceSteps(solution)),
  beforeReveal: stopBefore('safe-zone'),
  outcome: ({ scene, asked }) =>
    distanceOutcome(asked, scene.test === 'hit' ? SHAPE_VERDICTS : FENCE_VERDICTS),
  describe: ({ scene: { center, r }, rug: { min, max }, asked: { closest } }, step) =>
    sentences(
      {
        en: tex`The hoop has center $${readableCoordinates(center)}$ and radius $${r}$. The rectangle runs from $${readableCoordinates(min)}$ to $${readableCoordinates(max)}$.`,
        zh: tex`呼啦圈的圆心是 $${readableCoordinates(center)}$，半径是 $${r}$。矩形从 $${readableCoordinates(min)}$ 到 $${readableCoordinates(max)}$。`,
      },
      // The first step has not found it yet.
      step === 'clamp' || step === 'room'
        ? undefined
        : {
            en: tex`The closest point is $${readableCoordinates(closest)}$.`,
            zh: tex`最近点是 $${readableCoordinates(closest)}$。`,
          },
    ),
  presets: [
    { name: 'corner', label: { en: 'Over a corner', zh: '压住一个角' }, scene: { center: vector(4, 4.5) } },
    {
      name: 'edge',
      label: { en: 'Over an edge', zh: '压住一条边' },
      scene: { center: vector(7, 4.5), r: Surd.of(2) },
    },
    { name: 'touch', label: { en: 'Exact touch', zh: '刚好接触' }, scene: { center: vector(3.5, 5) } },
    {
      name: 'center-inside',
      label: { en: 'Center on the rug', zh: '圆心在地毯上' },
      scene: { center: vector(6.5, 2), r: Surd.of(1.5) },
    },
    {
      name: 'rug-inside',
      label: { en: 'Rug inside the hoop', zh: '地毯在圈里' },
      scene: { center: vector(4.5, 4.5), r: Surd.of(3.5), corner: vector(5, 2.5), size: vector(1.5, 1) },
    },
    {
      name: 'near-miss',
      label: { en: 'Hit or miss?', zh: '碰到没有？' },
      scene: { center: vector(5, 5), r: Surd.of(2), corner: vector(7, 7), size: vector(3, 3) },
    },
    {
      name: 'screen',
      label: { en: 'On a screen', zh: '屏幕坐标' },
      scene: { axis: 'down', center: vector(4, 4.5) },
    },
    {
      name: 'playground',
      label: { en: 'In the playground', zh: '在场地里' },
      scene: {
        test: 'stay',
        center: vector(4, 4.5),
        r: Surd.of(1.5),
        corner: vector(1, 1),
        size: vector(9, 6),
      },
    },
  ],
  goals: [
    {
      name: 'corner-touch',
      by: ['center', 'r', 'corner', 'size'],
      onlyFor: ['test', 'hit'],
      prompt: { en: 'Make the hoop just touch a corner of the rug.', zh: '让呼啦圈刚好碰到地毯的一个角。' },
      lesson: {
        en: tex`The two gaps and $${R}$ now form a right triangle.`,
        zh: tex`这时两段间距和 $${R}$ 正好组成一个直角三角形。`,
      },
      isMet: ({ rug }) => rug.verdict === 'touching' && !isZero(rug.gap.x) && !isZero(rug.gap.y),
    },
    {
      name: 'no-dx',
      by: ['center', 'corner', 'size'],
      onlyFor: ['test', 'hit'],
      needs: 'gaps',
      prompt: {
        en: tex`Move the hoop so that only $${DX}$ is $0$. Where is $Q$ now?`,
        zh: tex`拖动呼啦圈，只让 $${DX}$ 等于 $0$。这时 $Q$ 在哪里？`,
      },
      lesson: {
        en: 'On an edge, straight above or below the center. The closest point is not always a corner.',
        zh: '在一条边上，位于圆心的正上方或正下方。最近点不一定是顶点。',
      },
      isMet: ({ rug }) => isZero(rug.gap.x) && !isZero(rug.gap.y),
    },
    {
      name: 'swallow',
      by: ['center', 'r', 'corner', 'size'],
      onlyFor: ['test', 'hit'],
      prompt: {
        en: 'Get the whole rug inside the hoop. Does the test still work?',
        zh: '让整块地毯都落在圈里。这个判断还成立吗？',
      },
      lesson: {
        en: 'Yes. The outlines never cross, but the closest point is inside the hoop.',
        zh: '成立。两条轮廓线虽然不相交，但最近点在圈内。',
      },
      isMet: ({ scene: { center }, rug: { min, max, radiusSquared } }) =>
        [min.x, max.x].every((x) =>
          [min.y, max.y].every((y) => x.sub(center.x).pow(2).add(y.sub(center.y).pow(2)).lte(radiusSquared)),
        ),
    },
  ],
});
