import { isHit } from '../../geometry';
import { sentences } from '../../i18n/language';
import { exact, isZero, ZERO } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { samePoint, vector } from '../../math/vector';
import { inDegrees } from '../../notation/angle';
import { readableCoordinates } from '../../notation/arithmetic';
import { isRounded } from '../../notation/math';
import { tex } from '../../notation/tex';
import { defineLesson } from '../../lesson/lesson';
import { distanceOutcome } from '../../lesson/verdictText';
import { Figure } from './Figure';
import { THETA, U, V } from './names';
import { turnedPoint, withoutNoise } from './shown';
import { fields, solve, testCrate } from './solve';
import { steps } from './steps';

export default defineLesson({
  question: { en: 'Does the ball hit the tilted crate?', zh: '球碰到斜放的木箱了吗？' },
  story: {
    en: 'A ball rolls past a crate that was knocked askew. Tilt your head, and it is a problem that you have already solved.',
    zh: '球从一只被撞歪的木箱旁滚过。歪一歪头再看，这就是你已经会做的问题。',
  },
  takeaway: {
    en: tex`Move to the rectangle’s middle, turn by $-${THETA}$, and use the upright test.`,
    zh: tex`平移到矩形中心，旋转 $-${THETA}$，再按正放的矩形判断。`,
  },
  fields,
  solve,
  Figure,
  steps,
  outcome: ({ shown }) => distanceOutcome(shown),
  describe: ({ scene: { center, r, middle, size, angle }, crate }, step) => {
    const local = readableCoordinates(turnedPoint(crate, crate.localCenter));
    return sentences(
      {
        en: tex`The ball has center $${readableCoordinates(center)}$ and radius $${r}$. The crate is $${size.x}$ by $${size.y}$, with its middle at $${readableCoordinates(middle)}$, and is turned by $${inDegrees(angle)}$.`,
        zh: tex`球的圆心是 $${readableCoordinates(center)}$，半径是 $${r}$。木箱宽 $${size.x}$、高 $${size.y}$，中心是 $${readableCoordinates(middle)}$，转角是 $${inDegrees(angle)}$。`,
      },
      // The earlier steps have not found it yet.
      step === 'own-axes' || step === 'move'
        ? undefined
        : {
            en: tex`In the crate’s frame the ball’s center is ${isRounded(local) ? 'about ' : ''}$${local}$.`,
            zh: tex`在木箱坐标系中，圆心${isRounded(local) ? '约为' : '是'} $${local}$。`,
          },
    );
  },
  presets: [
    { name: 'corner', label: { en: 'Hit by a corner', zh: '碰到一个角' }, scene: { center: vector(4, 5.5) } },
    { name: 'edge', label: { en: 'Against an edge', zh: '碰到一条边' }, scene: { center: vector(2, 4.5) } },
    {
      name: 'empty-corner',
      label: { en: 'The upright box is wrong', zh: '外接矩形误判' },
      scene: { center: vector(1, 4), r: Surd.of(1.5), size: vector(5, 1), angle: exact(45) },
    },
    {
      name: 'quarter-turn',
      label: { en: 'Exact touch at 90°', zh: '转 90°，刚好接触' },
      scene: { center: vector(5.5, 6), r: Surd.of(2.5), angle: exact(90) },
    },
    {
      name: 'touch',
      label: { en: 'Touch at 30°', zh: '转 30°，刚好接触' },
      scene: { center: vector(-1, 2), r: Surd.of(1.5), size: vector(8, 1) },
    },
    {
      name: 'hair',
      label: { en: 'Too close for two decimals', zh: '两位小数分不清' },
      scene: { r: Surd.of(2.147) },
    },
    {
      name: 'center-inside',
      label: { en: 'Center in the crate', zh: '圆心在木箱里' },
      scene: { center: vector(4.5, 3.5), r: Surd.of(1), size: vector(6, 4) },
    },
    {
      name: 'clockwise',
      label: { en: 'Turned clockwise', zh: '顺时针旋转' },
      scene: { center: vector(3, 6), angle: exact(-40) },
    },
  ],
  goals: [
    {
      name: 'turn-to-hit',
      by: ['angle'],
      prompt: {
        en: tex`Turn the crate until it hits a ball that it misses at $${THETA} = 0\degree$.`,
        zh: tex`转动木箱，让它碰到一个在 $${THETA} = 0\degree$ 时碰不到的球。`,
      },
      lesson: {
        en: 'In its own frame the crate never moved. The ball swung around it, the other way.',
        zh: '在木箱坐标系中，木箱始终没动，是球绕着它反向转了过来。',
      },
      isMet: ({ scene, crate }, _, before) =>
        !scene.angle.equals(before.angle) &&
        isHit(crate.verdict) &&
        !isHit(testCrate({ ...scene, angle: ZERO }).verdict),
    },
    {
      name: 'fool-the-box',
      by: ['center', 'r', 'middle', 'size', 'angle'],
      prompt: {
        en: 'Make the ball overlap the dashed upright box, yet miss the crate.',
        zh: '让球与虚线画的外接矩形重叠，却碰不到木箱。',
      },
      lesson: {
        en: 'The box has empty corners. It can rule a hit out, but it cannot prove one.',
        zh: '外接矩形的四角是空的。它只能用来排除碰撞，不能用来确认碰撞。',
      },
      isMet: ({ crate, upright }) =>
        !crate.rotation.isExact && upright.verdict === 'overlapping' && crate.verdict === 'apart',
    },
    {
      name: 'on-the-axis',
      by: ['center', 'middle', 'angle'],
      needs: 'turn',
      prompt: {
        en: tex`With the crate tilted, make $${V}$ exactly $0$, but not $${U}$.`,
        zh: tex`保持木箱倾斜，让 $${V}$ 恰好等于 $0$，而 $${U}$ 不等于 $0$。`,
      },
      lesson: {
        en: tex`The center is on the crate’s own $${U}$-axis, and $|${U}|$ is its whole distance from $M$.`,
        zh: tex`圆心落在木箱的 $${U}$ 轴上，$|${U}|$ 就是它到 $M$ 的距离。`,
      },
      isMet: ({ scene, crate }) =>
        !crate.rotation.isExact &&
        !samePoint(scene.center, scene.middle) &&
        isZero(withoutNoise(crate.localCenter.y)),
    },
  ],
});
