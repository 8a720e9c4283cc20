import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students turn two circles into a circle and a point, name the five positions from the distance between the centers, and tell curves from discs.',
    zh: '会把圆与圆的问题转化为点与圆的问题，能根据圆心距判断两圆的五种位置关系，并能区分圆周与圆面。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Open “Radii with roots”, hide the verdict, and take a vote.',
        zh: '打开示例“半径带根号”，隐藏结论，全班投票。',
      },
    },
    {
      minutes: 12,
      activity: {
        en: 'Steps 1 to 4. Roll the second ball around the first, and watch its center follow the grown circle.',
        zh: '第 1 至 4 步。让第二个球贴着第一个球绕一圈，观察它的圆心怎样沿着放大后的圆运动。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Step 5. Move one center slowly toward the other. The class calls out each position.',
        zh: '第 5 步。把一个圆心慢慢移向另一个，请学生依次说出位置关系。',
      },
    },
    {
      minutes: 8,
      activity: {
        en: 'Steps 6 and 7, first with “Crossing twice”, then with “One inside the other”.',
        zh: '第 6、7 步。先用示例“相交”，再用示例“内含”。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'In pairs: the Try it goals, then settle the opening vote on paper.',
        zh: '两人一组完成“试一试”，再笔算验证开头的投票。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'Does it matter which ball grows?', zh: '放大哪一个球，有区别吗？' },
      answer: {
        en: tex`No. Both $d$ and $r_1 + r_2$ stay the same when the balls swap roles.`,
        zh: tex`没有区别。交换两个球，$d$ 和 $r_1 + r_2$ 都不变。`,
      },
    },
    {
      ask: { en: 'Which positions can two equal circles never take?', zh: '两个等圆不可能有哪些位置关系？' },
      answer: {
        en: tex`Contained and internally tangent. $|r_1 - r_2| = 0$, and at $d = 0$ they are identical.`,
        zh: tex`内含和内切。因为 $|r_1 - r_2| = 0$，而 $d = 0$ 时两圆重合。`,
      },
    },
    {
      ask: {
        en: tex`Why do crossing circles have $|r_1 - r_2| < d < r_1 + r_2$?`,
        zh: tex`两圆相交时，为什么有 $|r_1 - r_2| < d < r_1 + r_2$？`,
      },
      answer: {
        en: 'The two centers and a crossing point form a triangle. Any side lies between the difference and the sum of the other two.',
        zh: '两个圆心和一个交点构成三角形，而三角形的一边大于另两边之差，小于另两边之和。',
      },
    },
  ],
  mistakes: [
    {
      en: tex`Comparing $d^2$ with $r_1^2 + r_2^2$. In the opening scene $52 > 34$ says “miss”, yet the balls plainly overlap.`,
      zh: tex`拿 $d^2$ 与 $r_1^2 + r_2^2$ 比较。在初始场景中，$52 > 34$ 会得出“没撞上”，可两个球明明重叠。`,
    },
    {
      en: tex`Saying that the circles cross whenever $d < r_1 + r_2$. Open “One inside the other”: the lower limit matters too.`,
      zh: tex`看到 $d < r_1 + r_2$ 就说两圆相交。打开示例“内含”：还必须检查下限。`,
    },
    {
      en: 'Taking “tangent” to mean only from outside. Show both touching examples: each has one common point.',
      zh: '一说相切就只想到外切。依次展示“外切”和“内切”：它们都只有一个公共点。',
    },
  ],
} satisfies TeachingNotes;
