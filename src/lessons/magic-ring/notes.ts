import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students space points evenly on a circle, predict a star from a common divisor, and see a regular polygon approach its circle.',
    zh: '会等分圆周并求出各分点的坐标，能用最大公因数预测星形的笔数，体会正多边形如何逼近圆。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Play the magic circle, “An aura” and “A ring of shields”. Ask what the three have in common.',
        zh: '依次播放魔法阵、“光环”和“护盾”。提问：三者有什么共同点？',
      },
    },
    {
      minutes: 12,
      activity: {
        en: 'Reset, then steps 1 to 3. Give each student one of the twelve points to work out, and pick them in turn to check.',
        zh: '重置后讲第 1 至 3 步。每人计算十二个点中的一个，再逐个点选核对。',
      },
    },
    {
      minutes: 13,
      activity: {
        en: tex`Steps 4 and 5. On a clock face, pairs draw the stars for $\jump = 2$ to $6$ and look for the rule.`,
        zh: tex`第 4、5 步。两人一组，在钟面上画出 $\jump$ 从 $2$ 到 $6$ 的星形，寻找规律。`,
      },
    },
    {
      minutes: 8,
      activity: {
        en: tex`Step 6. Start from $n = 6$ and keep doubling to $96$, as Archimedes and Liu Hui did.`,
        zh: tex`第 6 步。像刘徽和阿基米德那样，从 $n = 6$ 开始不断加倍，直到 $96$。`,
      },
    },
    {
      minutes: 7,
      activity: { en: 'The Try it goals, then the Code tab.', zh: '完成“试一试”，再阅读代码。' },
    },
  ],
  questions: [
    {
      ask: { en: tex`Where would point $n$ be?`, zh: tex`如果有 $n$ 号点，它会在哪里？` },
      answer: {
        en: tex`A whole turn on, right on top of point $0$. That is why the loop stops at $n - 1$.`,
        zh: tex`它正好多转了一整圈，与 $0$ 号点重合。所以循环只到 $n - 1$。`,
      },
    },
    {
      ask: {
        en: tex`For which $n$ does every $\jump$ below it draw in one stroke?`,
        zh: tex`$n$ 取哪些数时，比它小的每个 $\jump$ 都能一笔画完？`,
      },
      answer: {
        en: 'The primes, which share a factor with no smaller number.',
        zh: '质数。它与比它小的每个正整数都互质。',
      },
    },
    {
      ask: { en: tex`What does doubling $n$ do to the gap?`, zh: tex`$n$ 加倍，缝隙会怎样变化？` },
      answer: {
        en: tex`It falls to about a quarter. Compare $n = 12$, $24$ and $48$.`,
        zh: tex`大约缩小到四分之一。可以比较 $n = 12$、$24$ 和 $48$。`,
      },
    },
  ],
  mistakes: [
    {
      en: tex`Dividing by $n - 1$, as for posts along a fence. Count the shares in step 1: a ring has as many gaps as points.`,
      zh: tex`像在直路上植树那样除以 $n - 1$。在第 1 步数一数：圆上的间隔数与点数相同。`,
    },
    {
      en: tex`Expecting one stroke whenever $\jump$ does not divide $n$. Try $n = 12$ and $\jump = 8$: they share the factor $4$.`,
      zh: tex`以为只要 $\jump$ 不整除 $n$ 就能一笔画完。试试 $n = 12$、$\jump = 8$：它们有公因数 $4$。`,
    },
    {
      en: tex`Taking the polygon for the circle. Open “120 points” at step 6: the ratio is still below $\pi$.`,
      zh: tex`把多边形当成圆。在第 6 步打开“120 个点”：比值仍然小于 $\pi$。`,
    },
  ],
} satisfies TeachingNotes;
