import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import type { Steps } from '../../lesson/lesson';
import type { VerdictWords } from '../../lesson/verdictText';
import { circleEquation, signNote } from '../../methods/circleEquation';
import { squaredLegs } from '../../methods/distance';
import { pointPosition } from '../../methods/pointPosition';
import { chain } from '../../notation/arithmetic';
import { STANDARD_FORM } from '../../notation/circle';
import { letter, mark, math } from '../../notation/math';
import { readable } from '../../notation/rounding';
import { DECIMALS } from '../../notation/style';
import { A, B, D, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { askAcross, askEquationInLetters, askWhatStays } from './asks';
import type { Solution, StepName } from './solve';

export const LEGS = { x: mark('dx', math`x - \centerX`), y: mark('dy', math`y - \centerY`) };

const BONE_FINDINGS: VerdictWords = {
  apart: { en: 'The bone is outside the circle: the rope is too short.', zh: '骨头在圆外：绳子不够长。' },
  touching: { en: 'The bone is on the circle: the dog just reaches it.', zh: '骨头在圆上：小狗刚好够得着。' },
  overlapping: {
    en: 'The bone is inside the circle: the dog gets it on a slack rope.',
    zh: '骨头在圆内：绳子不用拉直就够得着。',
  },
};

const SIGN_RULE: Text = {
  en: tex`Each pair of parentheses subtracts a coordinate of the center. Where that coordinate is negative, the minus turns into a plus.`,
  zh: '每个括号里减去的都是圆心的坐标。如果这个坐标是负数，减号就变成了加号。',
};

export function steps(solution: Solution): Steps<StepName> {
  const { scene, circle, dog, bone } = solution;
  const { center, r } = scene;
  const { legs, position } = dog.shown;
  const leg = (axis: 'x' | 'y'): Expression =>
    math`${LEGS[axis]} = ${mark('point', position[axis])} - ${mark('center', center[axis])} = ${mark(`d${axis}`, legs[axis])}`;
  const path = { ...circle, name: letter('c') };
  const [numbers] = circleEquation(path, DECIMALS).steps;
  const [test] = pointPosition({ ...scene.bone, name: letter('P') }, path, DECIMALS, 'shape').steps;

  return [
    {
      name: 'rope',
      title: { en: 'Always the same distance', zh: '距离始终不变' },
      why: {
        en: tex`The dog $(x, y)$ runs around the pole $(${A}, ${B})$. Its distance $${D}$ from the pole is always the rope’s length $${R}$. So it runs on a circle: the pole is the center, and $${R}$ is the radius.`,
        zh: tex`小狗 $(x, y)$ 绕着旗杆 $(${A}, ${B})$ 跑，它到旗杆的距离 $${D}$ 始终等于绳长 $${R}$。所以它跑出一个圆：旗杆是圆心，$${R}$ 是半径。`,
      },
      invitation: { en: 'Drag the dog around.', zh: '拖着小狗跑一圈看看。' },
      numbers: [chain(D, R, mark('radius', r))],
      ask: () => askWhatStays(solution),
    },
    {
      name: 'legs',
      title: { en: 'Draw a right triangle', zh: '画出直角三角形' },
      why: {
        en: 'A slanted distance is hard to read off a grid. Go across, then up or down: each leg is a difference of coordinates.',
        zh: '斜着的距离不好直接读出来。先横着走，再竖着走：两条直角边都是坐标之差。',
      },
      numbers: [leg('x'), leg('y')],
      ask: () => askAcross(solution),
    },
    {
      name: 'pythagoras',
      title: { en: 'Pythagoras gives the distance', zh: '用勾股定理求距离' },
      why: {
        en: 'By the Pythagorean theorem, the squares on the legs add up to the square on the rope. A negative difference does no harm: its square is positive.',
        zh: '两条直角边的平方和等于斜边（绳子）的平方。坐标差是负数也没关系，平方后总是正的。',
      },
      letters: [math`${D} = \sqrt{${LEGS.x}^2 + ${LEGS.y}^2}`],
      numbers: [
        chain(
          D,
          math`\sqrt{${squaredLegs(legs)}}`,
          dog.isExact && math`\sqrt{${readable(circle.radiusSquared)}}`,
          mark('distance', r),
        ),
      ],
    },
    {
      name: 'equation',
      title: { en: tex`Set it equal to $${R}$, and square`, zh: tex`令它等于 $${R}$，两边平方` },
      why: {
        en: 'Neither side is negative, so squaring adds no false solutions. Every paw print, on any side of the pole, satisfies this, and no other point does. It is the standard form of a circle’s equation.',
        zh: '两边都不是负数，所以平方前后等价。无论小狗在旗杆的哪个方向，每个爪印都满足这个方程，别的点都不满足。这就是圆的标准方程。',
      },
      letters: [math`\sqrt{(x - ${A})^2 + (y - ${B})^2} = ${R}`, STANDARD_FORM],
      ask: () => askEquationInLetters(solution),
    },
    {
      ...numbers,
      name: 'numbers',
      title: { en: 'Put in this pole and rope', zh: '代入圆心和半径' },
      why: signNote(center, DECIMALS) ?? SIGN_RULE,
      invitation: {
        en: 'Drag the pole across an axis, and watch the sign.',
        zh: '把旗杆拖过坐标轴，看看符号怎么变。',
      },
    },
    {
      ...test,
      name: 'test',
      title: { en: 'Can the dog reach the bone?', zh: '小狗够得着骨头吗？' },
      why: {
        en: tex`Put the bone’s coordinates into the left side. That gives its squared distance from the pole, to compare with $${R}^2$.`,
        zh: tex`把骨头的坐标代入方程左边，得到它到旗杆的距离的平方，再和 $${R}^2$ 比较。`,
      },
      conclusion: { ...test.conclusion, text: BONE_FINDINGS[bone.verdict] },
    },
  ];
}
