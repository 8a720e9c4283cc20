import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students turn the circle’s equation into an inequality, and decide whether a point is hit without a square root.',
    zh: '能把圆的方程改写成不等式，不开方就判断一个点是否被击中。',
  },
  timing: [
    {
      minutes: 6,
      activity: {
        en: tex`Hide the verdict and vote: is the slime at $(13, 14)$ hit? Many will say no.`,
        zh: tex`隐藏结论后投票：$(13, 14)$ 处的史莱姆被击中了吗？不少学生会说没有。`,
      },
    },
    {
      minutes: 12,
      activity: {
        en: tex`Steps 1 to 4. The class works out $d^2$ on paper first.`,
        zh: tex`第 1 至 4 步。先让学生在纸上算出 $d^2$。`,
      },
    },
    {
      minutes: 8,
      activity: {
        en: tex`Steps 5 and 6. Reveal, then switch to $<$ and vote again.`,
        zh: tex`第 5、6 步。揭晓结论，再改用 $<$ 重新投票。`,
      },
    },
    { minutes: 12, activity: { en: 'In pairs: the Try it goals.', zh: '两人一组完成“试一试”。' } },
    {
      minutes: 7,
      activity: {
        en: 'Step 7 with “Floats miss”, then the Code tab.',
        zh: '用示例“浮点数漏判”讲第 7 步，再阅读代码。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'Why may we compare squares instead of distances?', zh: '为什么可以用平方代替距离来比较？' },
      answer: {
        en: tex`Neither $d$ nor $r$ is negative, and among such numbers the larger has the larger square.`,
        zh: tex`$d$ 和 $r$ 都不是负数，而非负数越大，平方也越大。`,
      },
    },
    {
      ask: {
        en: tex`For which slimes do $<$ and $\le$ disagree?`,
        zh: tex`对哪些史莱姆，$<$ 和 $\le$ 的结论不同？`,
      },
      answer: {
        en: 'Only for those exactly on the edge: the solutions of the equation.',
        zh: '只有恰好在边缘上的那些，也就是满足圆的方程的点。',
      },
    },
  ],
  mistakes: [
    {
      en: tex`Calling $25 \le 25$ false. Read it aloud: “less than or equal to”.`,
      zh: tex`认为 $25 \le 25$ 不成立。让学生读出来：“小于或等于”。`,
    },
    {
      en: tex`Comparing $d^2$ with $r$. In step 4, one is an area and the other a length.`,
      zh: tex`拿 $d^2$ 和 $r$ 比较。看第 4 步：一个是面积，一个是长度。`,
    },
    {
      en: tex`Checking each gap against $r$ by itself. Open “Close on both axes”.`,
      zh: tex`分别拿两段间距和 $r$ 比较。打开示例“横竖都不远”。`,
    },
  ],
} satisfies TeachingNotes;
