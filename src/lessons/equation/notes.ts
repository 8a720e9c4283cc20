import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students derive the standard form from the Pythagorean theorem, read a center and radius from it, and test a point.',
    zh: '能由勾股定理推导圆的标准方程，从方程读出圆心和半径，并判断点与圆的位置关系。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Step 1. Ask what all the paw prints have in common.',
        zh: '第 1 步。提问：所有爪印有什么共同点？',
      },
    },
    {
      minutes: 12,
      activity: {
        en: 'Steps 2 to 4. Walk the dog into each quadrant, and ask whether the triangle still works.',
        zh: '第 2 至 4 步。把小狗拖到每个象限，讨论直角三角形是否仍然适用。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Step 5. Move the pole, and have the class write the equation before they look.',
        zh: '第 5 步。移动旗杆，让学生先写出方程再核对。',
      },
    },
    {
      minutes: 6,
      activity: {
        en: 'Step 6, with the verdict hidden. Vote on the bone.',
        zh: '隐藏结论后进入第 6 步，投票判断小狗够不够得着骨头。',
      },
    },
    { minutes: 12, activity: { en: 'In pairs: the Try it goals.', zh: '两人一组完成“试一试”。' } },
  ],
  questions: [
    {
      ask: {
        en: tex`Why does a center at $-2$ give $(x + 2)^2$?`,
        zh: tex`圆心的横坐标是 $-2$，为什么方程里是 $(x + 2)^2$？`,
      },
      answer: {
        en: tex`The parentheses hold a difference, $x - (-2)$. It is $0$ when the dog is straight above the pole.`,
        zh: tex`括号里是坐标之差 $x - (-2)$。小狗在旗杆正上方时，它等于 $0$。`,
      },
    },
    {
      ask: {
        en: 'Could a point that is off the circle satisfy the equation?',
        zh: '不在圆上的点可能满足这个方程吗？',
      },
      answer: {
        en: tex`No. Its distance is not $r$, and two different distances have different squares.`,
        zh: tex`不可能。它到圆心的距离不是 $r$，而不同的距离平方后也不同。`,
      },
    },
    {
      ask: {
        en: tex`How many grid points does a rope of $\sqrt{13}$ reach?`,
        zh: tex`绳长为 $\sqrt{13}$ 时，圆上有几个整点？`,
      },
      answer: {
        en: tex`Eight: legs of $2$ and $3$, in either order and with either sign.`,
        zh: tex`8 个：两条直角边是 $2$ 和 $3$，可以交换，也可以取负。`,
      },
    },
  ],
  mistakes: [
    {
      en: tex`Reading $(x + 2)^2$ as a center at $2$. Drag the pole across the axis in step 5, and watch the sign.`,
      zh: tex`看到 $(x + 2)^2$ 就以为圆心的横坐标是 $2$。在第 5 步把旗杆拖过坐标轴，观察符号的变化。`,
    },
    {
      en: tex`Taking the right side for $r$. Ask whether a rope of $25$ would fit on the screen.`,
      zh: tex`把方程右边当成 $r$。问一问：长 $25$ 的绳子在屏幕上放得下吗？`,
    },
    {
      en: tex`Writing $-4^2$ for $(-4)^2$. Open “Negative legs”: the square on a leg is an area.`,
      zh: tex`把 $(-4)^2$ 写成 $-4^2$。打开“坐标差是负数”：直角边的平方是正方形的面积。`,
    },
  ],
} satisfies TeachingNotes;
