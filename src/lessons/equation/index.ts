import { sentences } from '../../i18n/language';
import { Surd } from '../../math/surd';
import { samePoint, vector } from '../../math/vector';
import { coordinates } from '../../notation/arithmetic';
import { STANDARD_FORM, standardForm } from '../../notation/circle';
import { A, B, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { defineLesson } from '../../lesson/lesson';
import { distanceOutcome, POINT_VERDICTS } from '../../lesson/verdictText';
import { circleRow, pointRow } from '../../scene/solveLink';
import { Figure } from './Figure';
import { fields, reconcile, solve } from './solve';
import { steps } from './steps';

const TARGET = { center: vector(1, -2), radiusSquared: 9 };

export default defineLesson({
  question: { en: 'Where can the dog run?', zh: '小狗能跑到哪里？' },
  story: {
    en: 'A dog is tied to a flagpole and runs with its rope taut. Can one equation describe every paw print it leaves?',
    zh: '小狗拴在旗杆上，绷直绳子绕着圈跑。能不能用一个方程描述它留下的所有爪印？',
  },
  takeaway: {
    en: tex`A circle is all the points at distance $${R}$ from $(${A}, ${B})$. Its equation, $${STANDARD_FORM}$, is just the Pythagorean theorem.`,
    zh: tex`圆就是到 $(${A}, ${B})$ 的距离等于 $${R}$ 的所有点。标准方程 $${STANDARD_FORM}$ 其实就是勾股定理。`,
  },
  fields,
  typedCircles: [{ label: { en: 'Equation', zh: '方程' }, center: 'center', radius: 'r' }],
  solve,
  reconcile,
  steps,
  asProblem: ({ scene: { center, r, bone } }) => [
    pointRow('C', center),
    circleRow('c', 'C', r),
    pointRow('B', bone),
    'find c',
    'find Position(B, c)',
  ],
  Figure,
  // Until the bone appears, the point under test is the dog, which is on the circle by construction.
  outcome: ({ bone, radiusSquared }, step) =>
    distanceOutcome(
      step === 'test' ? bone : { verdict: 'touching', distanceSquared: radiusSquared, radiusSquared },
      POINT_VERDICTS,
    ),
  describe: ({ scene: { center, r, bone }, dog }, step) =>
    sentences(
      {
        en: tex`The pole is at $${coordinates(center)}$ and the rope is $${r}$ long. The dog is at ${dog.isExact ? '' : 'about '}$${coordinates(dog.shown.position)}$.`,
        zh: tex`旗杆在 $${coordinates(center)}$，绳长 $${r}$。小狗${dog.isExact ? '' : '大约'}在 $${coordinates(dog.shown.position)}$。`,
      },
      step === 'test'
        ? { en: tex`The bone is at $${coordinates(bone)}$.`, zh: tex`骨头在 $${coordinates(bone)}$。` }
        : undefined,
    ),
  presets: [
    {
      name: 'origin',
      label: { en: 'Pole at the origin', zh: '圆心在原点' },
      scene: { center: vector(0, 0), bone: vector(4, -3) },
    },
    {
      name: 'negative',
      label: { en: 'Both signs flip', zh: '两个坐标都是负数' },
      scene: { center: vector(-3, -2), dog: vector(4, 3), found: [vector(4, 3)], bone: vector(-5, 1) },
    },
    {
      name: 'negative-legs',
      label: { en: 'Negative legs', zh: '坐标差是负数' },
      scene: { dog: vector(-4, -3), found: [vector(-4, -3)] },
    },
    {
      name: 'off-grid',
      label: { en: 'Between grid points', zh: '不在整点上' },
      scene: { dog: vector(1, 1), found: [] },
    },
    {
      name: 'root',
      label: { en: 'A rope of √13', zh: '绳长 √13' },
      scene: { r: Surd.sqrt(13), dog: vector(2, 3), found: [vector(2, 3)], bone: vector(1, -1) },
    },
  ],
  goals: [
    {
      name: 'twelve-points',
      by: ['dog'],
      prompt: {
        en: 'With a rope of 5, twelve spots are a whole number across and a whole number up or down. Walk the dog to them all.',
        zh: '绳长为 5 时，圆上有 12 个点，横着、竖着离旗杆都是整数格。带小狗把它们都走一遍。',
      },
      lesson: {
        en: tex`They all come from $3^2 + 4^2 = 25$ and $0^2 + 5^2 = 25$.`,
        zh: tex`它们都来自 $3^2 + 4^2 = 25$ 和 $0^2 + 5^2 = 25$。`,
      },
      isMet: ({ radiusSquared, found }) => radiusSquared.equals(25) && found.length === 12,
    },
    {
      name: 'match',
      by: ['center', 'r'],
      needs: 'numbers',
      prompt: {
        en: tex`Move the pole and change the rope to make $${standardForm(TARGET.center, TARGET.radiusSquared)}$.`,
        zh: tex`移动旗杆、改变绳长，得到 $${standardForm(TARGET.center, TARGET.radiusSquared)}$。`,
      },
      lesson: {
        en: tex`The signs flip, and the rope is $3$, not $9$.`,
        zh: tex`圆心坐标的符号与括号里相反，绳长是 $3$ 而不是 $9$。`,
      },
      isMet: ({ scene, radiusSquared }) =>
        samePoint(scene.center, TARGET.center) && radiusSquared.equals(TARGET.radiusSquared),
    },
    {
      name: 'just-reach',
      by: ['center', 'r', 'bone'],
      needs: 'test',
      prompt: {
        en: 'Move the bone so that the dog only just reaches it.',
        zh: '移动骨头，让小狗刚好够得着它。',
      },
      lesson: {
        en: 'The bone’s coordinates now satisfy the equation.',
        zh: '这时骨头的坐标正好满足圆的方程。',
      },
      isMet: ({ bone }, step) => step === 'test' && bone.verdict === 'touching',
    },
  ],
});
