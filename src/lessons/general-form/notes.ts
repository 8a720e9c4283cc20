import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students complete the squares to find a center and radius, and say when an equation is not a circle, and why.',
    zh: '会用配方法由一般方程求圆心和半径，能判断一个二元二次方程是否表示圆，并说明理由。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Drag the circle. Ask which numbers of the equation change, and which never do.',
        zh: '拖动圆，让学生观察方程里哪些数在变，哪些始终不变。',
      },
    },
    {
      minutes: 12,
      activity: {
        en: 'Work the opening equation up to its center and radius. The class predicts each missing corner.',
        zh: '逐步推导开头的方程，直到读出圆心和半径。每个缺角先让学生说出是多少。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Open “Looks like a circle”, hide the verdict, and vote. Type x² + y² − 6y + 9 = 0 and vote again. Then derive the quick test.',
        zh: '打开示例“看起来像圆”，隐藏结论后投票；输入 x² + y² − 6y + 9 = 0，再投一次。然后推导判别条件。',
      },
    },
    {
      minutes: 13,
      activity: {
        en: 'In pairs: the Try it goals. Then each expands a secret circle for the other to recover, and types it to check.',
        zh: '两人一组完成“试一试”。再各自展开一个圆的方程，请同伴还原，输入后核对。',
      },
    },
    {
      minutes: 5,
      activity: {
        en: 'Show the last three examples, and list what an equation needs to be a circle.',
        zh: '展示最后三个示例，归纳方程表示圆的条件。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'Why do we halve the coefficient?', zh: '为什么要取一次项系数的一半？' },
      answer: {
        en: tex`The strip is shared between two sides of the square: $(x + p)^2 = x^2 + 2px + p^2$.`,
        zh: tex`长条要平分给正方形的两条边：$(x + p)^2 = x^2 + 2px + p^2$。`,
      },
    },
    {
      ask: { en: tex`Can it fail to be a circle when $F < 0$?`, zh: tex`$F < 0$ 时，方程可能不表示圆吗？` },
      answer: {
        en: tex`No. Then $-4F$ is positive, and $D^2 + E^2$ is never negative. The origin is inside that circle.`,
        zh: tex`不可能。这时 $-4F$ 是正数，而 $D^2 + E^2$ 不是负数。原点就在这个圆的内部。`,
      },
    },
    {
      ask: {
        en: tex`What do circles with the same $D$ and $E$ share?`,
        zh: tex`$D$、$E$ 都相同的圆有什么共同点？`,
      },
      answer: {
        en: 'Their center. The last step draws some of them.',
        zh: '圆心相同。最后一步画出了其中几个。',
      },
    },
  ],
  mistakes: [
    {
      en: 'Adding the corners to the left side only. Point at each colored corner: it stands on both sides.',
      zh: '配方时只在左边加常数。指给学生看带颜色的两个数：它们在等号两边各出现一次。',
    },
    {
      en: 'Completing the squares before dividing. Type the wrong result, and see another circle appear.',
      zh: '没有先把二次项系数化为 1 就配方。把错误的结果输入进去，画出来的是另一个圆。',
    },
    {
      en: tex`Copying the signs from the parentheses, or giving $r^2$ as the radius. Check both against the grid.`,
      zh: tex`照抄括号里的符号，或把 $r^2$ 当成半径。让学生对照网格检查。`,
    },
  ],
} satisfies TeachingNotes;
