import { tidyLine, type Line } from '../../geometry';
import { exact } from '../../math/fraction';
import { Surd } from '../../math/surd';
import { dot, lengthSquared, vector } from '../../math/vector';
import { coordinates, sumOf } from '../../notation/arithmetic';
import { lineForm } from '../../notation/line';
import { math } from '../../notation/math';
import { plain } from '../../notation/plain';
import { CENTER, D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { curveMarks } from '../../derivation/answer';
import { askNumber } from '../../derivation/ask';
import type { QuestionType } from '../../practice/question';
import { equationRow } from '../../scene/solveLink';
import { drawCenter, polynomialOf, stateCircle } from './drawCircle';
import type { Scene } from './solve';

/** The line's constant is a letter, as exams like to have it. */
export const findIntercept: QuestionType<Scene> = {
  name: 'find-intercept',
  title: { en: 'Find the constant', zh: '求参数的最值' },
  levels: [2, 3],
  make(random, level) {
    const normal =
      level === 2
        ? random.pick([vector(3, 4), vector(4, 3), vector(3, -4), vector(4, -3)])
        : vector(random.whole(1, 2), random.signed(1, 1));
    const [center, size] = [drawCenter(random, level), lengthSquared(normal)];
    const radiusSquared =
      level === 2 ? exact(random.whole(2, 4) ** 2) : random.pick([size, size.mul(4), exact(4)]);
    const circle = stateCircle(level, center, radiusSquared);
    const [atCenter, reach, r] = [
      dot(normal, center),
      Surd.sqrt(radiusSquared.mul(size)),
      Surd.sqrt(radiusSquared),
    ];
    const lineWith = (m: Surd): Line => ({ a: Surd.of(normal.x), b: Surd.of(normal.y), c: m });
    const [answer, other] = [reach.sub(atCenter), reach.neg().sub(atCenter)];
    const equation = math`${sumOf([
      [normal.x, 'x'],
      [normal.y, 'y'],
      [1, 'm'],
    ])} = 0`;
    const top = math`|${sumOf([[1, 'm'], [atCenter]])}|`;
    return askNumber({
      prompt: {
        en: tex`The line $${equation}$ meets the circle $${circle.equation}$. What is the greatest that $m$ can be?`,
        zh: tex`直线 $${equation}$ 与圆 $${circle.equation}$ 有公共点，求 $m$ 的最大值。`,
      },
      asks: ['m'],
      answer,
      mistakes: [
        {
          name: 'other-tangent',
          gives: other,
          says: {
            en: 'That gives a tangent, but it is the least $m$. The absolute value has a second solution.',
            zh: '这时直线确实与圆相切，但它是 $m$ 的最小值。去掉绝对值后有两个解。',
          },
        },
        {
          name: 'not-divided',
          gives: r.sub(atCenter),
          says: {
            en: tex`The distance formula also divides by $\sqrt{A^2 + B^2}$.`,
            zh: tex`距离公式还有分母 $\sqrt{A^2 + B^2}$。`,
          },
        },
        {
          name: 'center-signs',
          gives: reach.add(atCenter),
          mayBeRight: true,
          says: {
            en: 'Check the signs of the center’s coordinates, and of what you moved to the other side.',
            zh: '检查一下圆心坐标的符号，以及移项时有没有变号。',
          },
        },
      ],
      hint: {
        en: tex`They meet while $${D} \le ${R}$. Write $${D}$ with $m$ in it.`,
        zh: tex`有公共点就是 $${D} \le ${R}$。把 $${D}$ 用 $m$ 表示出来。`,
      },
      reveals: circle.marks,
      draw: (m) => curveMarks(polynomialOf(lineWith(Surd.of(m)))),
      working: {
        scene: {
          ask: 'meet',
          circle: plain(circle.equation),
          line: plain(lineForm(tidyLine(lineWith(answer)))),
        },
        problem: [equationRow('c', circle.equation), equationRow('l', equation), 'l meets c', 'max m'],
        until: 'distance',
        only: [],
        after: {
          title: { en: tex`Keep $${D}$ within $${R}$`, zh: tex`令 $${D} \le ${R}$` },
          why: {
            en: 'Changing $m$ slides the line. Put the center into the distance formula: the two limits are the two tangents.',
            zh: '改变 $m$，直线就平行移动。把圆心代入点到直线的距离公式，两个端点值对应两条切线。',
          },
          numbers: [
            math`${CENTER} = ${coordinates(center, 'center')} \qquad ${R} = ${r}`,
            math`${D} = \frac{${top}}{\sqrt{${size}}} \le ${r}`,
            math`${top} \le ${reach}`,
            math`${other} \le m \le ${answer}`,
          ],
        },
      },
    });
  },
};
