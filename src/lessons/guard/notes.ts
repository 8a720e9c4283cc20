import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students test a point against a moving circle frame by frame, read the dangerous times off a graph, and use a dot product to limit the angle.',
    zh: '会逐帧判断点与动圆的位置关系，能从图象上读出危险的时段，并会用数量积限制视角。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Open “Start at the door” and press Play. A student tries for the treasure. Ask how the game knows.',
        zh: '打开示例“从门口出发”并播放，请一名学生去拿宝箱。提问：游戏是怎么知道的？',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Reset, then steps 1 and 2. Each row of the class works a different frame on paper.',
        zh: '重置后讲第 1、2 步。每一排学生各算不同的一帧。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Plot the rows’ results on the board, then show steps 3 and 4.',
        zh: '把各排的结果描在黑板上，再展示第 3、4 步。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Steps 5 and 6, with “Behind his back”. A class that has not met the cosine can stop at the sign in step 5.',
        zh: '结合示例“跟在背后”讲第 5、6 步。还没学过余弦的班级，讲到第 5 步的正负即可。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'In pairs: the Try it goals, then the Code tab.',
        zh: '两人一组完成“试一试”，再阅读代码。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'Why does the curve have two dips?', zh: '曲线为什么有两个低谷？' },
      answer: {
        en: 'The guard passes once going and once returning. The second half of the plot mirrors the first.',
        zh: '守卫去时经过一次，回来又经过一次。图象的后一半与前一半对称。',
      },
    },
    {
      ask: { en: 'What shape is each dip?', zh: '每个低谷是什么曲线？' },
      answer: {
        en: tex`A parabola. $dx$ and $dy$ are linear in $t$, so $d^2$ is quadratic.`,
        zh: tex`抛物线。$dx$ 和 $dy$ 都是 $t$ 的一次式，所以 $d^2$ 是二次式。`,
      },
    },
    {
      ask: {
        en: 'Could a very fast hero cross the circle unnoticed?',
        zh: '勇者跑得足够快，能穿过圆而不被发现吗？',
      },
      answer: {
        en: 'Yes, if no frame falls while the hero is inside. That fault is called tunneling.',
        zh: '能，只要他在圆内的那段时间里恰好没有一帧。这种漏洞叫做穿透。',
      },
    },
  ],
  mistakes: [
    {
      en: tex`Reading the plot as the guard’s path. Drag the dot along it: he walks straight while $d^2$ falls and rises.`,
      zh: tex`把图象当成守卫走的路线。沿曲线拖动圆点：守卫走的是直线，先减后增的是 $d^2$。`,
    },
    {
      en: tex`Comparing $d^2$ with $r$. Open “Exactly on the edge”: $6.25$ is far above $2.5$, yet the hero is on the circle.`,
      zh: tex`拿 $d^2$ 与 $r$ 比较。打开“恰在边缘”：$6.25$ 比 $2.5$ 大得多，勇者却正好在圆上。`,
    },
    {
      en: tex`Taking $\alpha$ for the whole cone. It is the angle to each side: $45\degree$ gives a quarter of the circle.`,
      zh: tex`把 $\alpha$ 当成整个视角。它只是一侧的角：$45\degree$ 对应四分之一个圆。`,
    },
  ],
} satisfies TeachingNotes;
