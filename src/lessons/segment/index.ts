import { sentences } from '../../i18n/language';
import { isZero } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { samePoint, vector } from '../../math/vector';
import { readableCoordinates } from '../../notation/arithmetic';
import { isRounded } from '../../notation/math';
import { D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineLesson } from '../../lesson/lesson';
import { distanceOutcome } from '../../lesson/verdictText';
import { Figure } from './Figure';
import { T } from './names';
import { fields, solve } from './solve';
import { steps } from './steps';

export default defineLesson({
  question: { en: 'Does the laser hit the saucer?', zh: '激光打中飞碟了吗？' },
  story: {
    en: 'A laser beam reaches only so far. Which of its points comes closest to the flying saucer?',
    zh: '激光的射程有限。光束上的哪一个点离飞碟最近？',
  },
  takeaway: {
    en: tex`Project the center onto the line, clamp $${T}$ to $[0, 1]$, then compare $${D}^2$ with $${R}^2$.`,
    zh: tex`把圆心投影到直线上，把 $${T}$ 夹到 $[0, 1]$ 内，再比较 $${D}^2$ 与 $${R}^2$。`,
  },
  fields,
  solve,
  steps,
  Figure,
  outcome: ({ shown }) => distanceOutcome(shown),
  describe: ({ scene: { center, r, from, to }, shown }, step) => {
    const closest = readableCoordinates(shown.closest);
    return sentences(
      {
        en: tex`The saucer has center $${readableCoordinates(center)}$ and radius $${r}$. The beam runs from $${readableCoordinates(from)}$ to $${readableCoordinates(to)}$.`,
        zh: tex`飞碟的圆心是 $${readableCoordinates(center)}$，半径是 $${r}$。光束从 $${readableCoordinates(from)}$ 到 $${readableCoordinates(to)}$。`,
      },
      // The earlier steps have not found it yet.
      ['closest', 'distance', 'compare'].includes(step)
        ? {
            en: tex`Its closest point is ${isRounded(closest) ? 'about ' : ''}$${closest}$.`,
            zh: tex`最近点${isRounded(closest) ? '约' : ''}是 $${closest}$。`,
          }
        : undefined,
    );
  },
  presets: [
    {
      name: 'through',
      label: { en: 'Straight through', zh: '穿过飞碟' },
      scene: { center: vector(3.5, 4.5) },
    },
    {
      name: 'graze',
      label: { en: 'Grazing the rim', zh: '擦边而过' },
      scene: { center: vector(3.5, 6), r: Surd.of(2.5), from: vector(1, 1), to: vector(9, 7) },
    },
    {
      name: 'tip',
      label: { en: 'The tip just touches', zh: '末端刚好碰到' },
      scene: { center: vector(8.5, 6), r: Surd.of(2.5) },
    },
    {
      name: 'behind',
      label: { en: 'Behind the laser', zh: '在激光器背后' },
      scene: { center: vector(2, 3.5), r: Surd.of(1.5), from: vector(5, 3), to: vector(9, 5) },
    },
    {
      name: 'inside',
      label: { en: 'Beam inside the saucer', zh: '光束全在圆内' },
      scene: { center: vector(5, 4.5), r: Surd.of(3.5), from: vector(3, 2.5), to: vector(7, 3) },
    },
    {
      name: 'point',
      label: { en: 'A beam of no length', zh: '长度为 0 的光束' },
      scene: { center: vector(6, 5), from: vector(3, 3), to: vector(3, 3) },
    },
  ],
  goals: [
    {
      name: 'pierce',
      by: ['center', 'r', 'from', 'to'],
      prompt: {
        en: 'Hit the saucer with both ends of the beam outside it.',
        zh: '打中飞碟，但光束的两个端点都在飞碟外面。',
      },
      lesson: {
        en: 'Testing only the two ends would miss this hit.',
        zh: '如果只检查两个端点，就会漏掉这次命中。',
      },
      isMet: ({ beam, endsMiss }) => beam.verdict !== 'apart' && endsMiss,
    },
    {
      name: 'zero-dot',
      by: ['center', 'from', 'to'],
      needs: 'dot',
      prompt: {
        en: tex`Make the dot product $0$, with $A$, $B$ and $C$ all different.`,
        zh: tex`让数量积等于 $0$，并且 $A$、$B$、$C$ 互不重合。`,
      },
      lesson: {
        en: tex`The angle at $A$ is a right angle, so $A$ itself is the foot.`,
        zh: tex`这时 $A$ 处是直角，垂足就是 $A$ 本身。`,
      },
      isMet: ({ scene, beam, isPoint }) =>
        isZero(beam.dotProduct) && !isPoint && !samePoint(scene.center, scene.from),
    },
    {
      name: 'tangent',
      by: ['center', 'r', 'from', 'to'],
      needs: 'compare',
      prompt: {
        en: 'Make the beam just graze the saucer, somewhere between its ends.',
        zh: '让光束在两个端点之间刚好擦到飞碟。',
      },
      lesson: {
        en: 'The beam is a tangent, and the center is on a straight side of the capsule.',
        zh: '光束与圆相切，圆心正好在胶囊形的直边上。',
      },
      isMet: ({ beam: { verdict, t } }) => verdict === 'touching' && t.gt(0) && t.lt(1),
    },
  ],
});
