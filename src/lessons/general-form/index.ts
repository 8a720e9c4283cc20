import { degreeOf } from '../../algebra/polynomial';
import { zeroForm } from '../../notation/arithmetic';
import { GENERAL_FORM, shortForms } from '../../notation/circle';
import { tex } from '../../notation/tex';
import { asTyped } from '../../notation/typed';
import { defineLesson, type Outcome, type Preset } from '../../lesson/lesson';
import { equationIn } from '../../scene/solveLink';
import { Figure } from './Figure';
import { findingOf } from './findings';
import { fields, solve, type Scene, type Solution } from './solve';
import { beforeReveal, steps } from './steps';

/** The badge holds whichever form the field does not, so that a drag shows both. */
function outcome(solution: Solution): Outcome {
  const { equation, squares, isStandard, style } = solution;
  const { name, reason } = findingOf(solution);
  if (!squares) {
    const comparison =
      degreeOf(equation.polynomial) > 0 ? style.math`${zeroForm(equation.polynomial)}` : undefined;
    return { label: name, comparison, reason };
  }
  const { standard, general } = shortForms(squares);
  return {
    label: name,
    comparison: style.math`${isStandard ? general : standard}`,
    reason: {
      en: style.tex`In standard form it is $${standard}$. ${reason.en}`,
      zh: style.tex`配方得 $${standard}$。${reason.zh}`,
    },
  };
}

const example = (name: string, en: string, zh: string, eq: string): Preset<Scene> => ({
  name,
  label: { en, zh },
  scene: { eq },
});

export default defineLesson({
  question: { en: 'Is this a circle?', zh: '这个方程表示圆吗？' },
  story: {
    en: 'Multiplied out, a circle’s equation hides its center and radius.',
    zh: '圆的方程一展开，圆心和半径就藏起来了。',
  },
  invitation: {
    en: 'Type any equation, or drag the circle, and get them back.',
    zh: '输入任意一个方程，或者拖动圆，把它们找回来。',
  },
  takeaway: {
    en: tex`Complete the squares. $${GENERAL_FORM}$ is a circle exactly when $D^2 + E^2 - 4F > 0$.`,
    zh: tex`配方就能看清：当且仅当 $D^2 + E^2 - 4F > 0$ 时，$${GENERAL_FORM}$ 表示圆。`,
  },
  fields,
  solve,
  steps,
  beforeReveal: (_, solution) => beforeReveal(solution),
  asProblem: ({ equation }) => [`c: ${equationIn(equation)}`, 'find Type(c)'],
  Figure,
  outcome,
  describe: ({ equation }) => ({
    en: tex`The equation is $${asTyped(equation)}$.`,
    zh: tex`方程是 $${asTyped(equation)}$。`,
  }),
  presets: [
    example('plain', 'Nothing to divide', '二次项系数为 1', 'x² + y² − 6x + 8y − 11 = 0'),
    example('fractions', 'Fractions', '出现分数', '4x² + 4y² + 12x − 4y = −1'),
    example('root-radius', 'A root for a radius', '半径带根号', 'x² + y² + 8x − 2y − 7 = 0'),
    example('root-center', 'A root in the center', '圆心带根号', 'x² + y² − 2√3x = 0'),
    example('standard', 'From the standard form', '由标准方程展开', '(x + 2)² + (y − 1)² = 9'),
    example('twice-as-far', 'Twice as far from one point', '阿波罗尼斯圆', '(x + 3)² + y² = 4(x² + y²)'),
    example('point', 'Radius zero', '半径为零', '4x² + 4y² − 24y + 36 = 0'),
    example('empty', 'Looks like a circle', '看起来像圆', 'x² + y² − 4x + 2y + 6 = 0'),
    example('line', 'The squares cancel', '二次项抵消', '(x − 3)² + y² = x² + (y − 1)²'),
    example('ellipse', 'Unequal squares', '二次项系数不等', 'x² + 4y² − 2x = 15'),
    example('cross-term', 'An xy term', '含 xy 项', 'x² + 3xy + y² = 5'),
  ],
  goals: [
    {
      name: 'no-x-term',
      by: ['eq'],
      prompt: {
        en: tex`Drag the circle until the $x$ term is gone. Where is its center?`,
        zh: tex`拖动圆，让 $x$ 的一次项消失。这时圆心在哪里？`,
      },
      lesson: {
        en: tex`On the $y$-axis, because $x^2$ is already a square: $(x - 0)^2$.`,
        zh: tex`在 $y$ 轴上，因为 $x^2$ 本身就是完全平方 $(x - 0)^2$。`,
      },
      isMet: ({ equation, squares }) => equation.kind === 'circle' && squares?.x.linear.equals(0) === true,
    },
    {
      name: 'no-constant',
      by: ['eq'],
      prompt: {
        en: 'Make a circle whose general form has no constant term. Which point is it sure to pass through?',
        zh: '让圆的一般方程没有常数项。这个圆一定经过哪个点？',
      },
      lesson: {
        en: tex`The origin: put in $(0, 0)$, and only the constant term is left.`,
        zh: tex`原点：把 $(0, 0)$ 代入，左边只剩下常数项。`,
      },
      isMet: ({ equation, squares }) => equation.kind === 'circle' && squares?.constant.equals(0) === true,
    },
    {
      name: 'single-point',
      by: ['eq'],
      prompt: {
        en: 'Type another constant in the equation, so that the circle shrinks to a single point.',
        zh: '修改方程里的常数项，让圆正好缩成一个点。',
      },
      lesson: {
        en: tex`Now the two squares add up to $0$. Go any further, and nothing is left.`,
        zh: tex`这时两个平方的和等于 $0$。再多改一点，图形就没有了。`,
      },
      isMet: ({ equation }) => equation.kind === 'point',
    },
  ],
});
