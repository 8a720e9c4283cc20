import { SLOPE } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students decide how a line meets a circle by distance and by discriminant, and find the common points, the chord, and the tangents through a point.',
    zh: '会用几何法和代数法判断直线与圆的位置关系，会求交点、弦长和过一点的切线。',
  },
  timing: [
    {
      minutes: 4,
      activity: {
        en: 'Open the example “Does it touch?”, hide the verdict, and take a vote.',
        zh: '打开示例“相切吗？”，隐藏结论，全班投票。',
      },
    },
    {
      minutes: 9,
      activity: {
        en: 'Reset, and work steps 1 and 2. The distance formula comes out of them.',
        zh: '重置，完成第 1、2 步，由此得到点到直线的距离公式。',
      },
    },
    {
      minutes: 12,
      activity: {
        en: 'Steps 3 to 6. Slide the line slowly out of the circle, with the class watching both methods.',
        zh: '第 3 至 6 步。把直线慢慢拖出圆外，让学生同时观察两种方法。',
      },
    },
    {
      minutes: 12,
      activity: {
        en: 'The three tangent examples. Let students try “A vertical tangent” on paper first.',
        zh: '讲三个切线示例。“切线的斜率不存在”先让学生在纸上做。',
      },
    },
    { minutes: 8, activity: { en: 'In pairs: the Try it goals.', zh: '两人一组完成“试一试”。' } },
  ],
  questions: [
    {
      ask: { en: 'Which method is quicker?', zh: '哪种方法更快？' },
      answer: {
        en: 'Distance, for the position or the chord. Substitute only when the points themselves are wanted.',
        zh: '判断位置关系、求弦长，用几何法更快；要求交点坐标时才需要联立。',
      },
    },
    {
      ask: {
        en: tex`Why is $\Delta$ a multiple of $r^2 - d^2$?`,
        zh: tex`$\Delta$ 为什么是 $r^2 - d^2$ 的倍数？`,
      },
      answer: {
        en: tex`With the center at the origin and $y = ${SLOPE}x + c$, $\Delta = 4(r^2(1 + ${SLOPE}^2) - c^2)$, and $c^2 = d^2(1 + ${SLOPE}^2)$.`,
        zh: tex`取圆心为原点、直线为 $y = ${SLOPE}x + c$，则 $\Delta = 4(r^2(1 + ${SLOPE}^2) - c^2)$，而 $c^2 = d^2(1 + ${SLOPE}^2)$。`,
      },
    },
    {
      ask: {
        en: 'Which chord through a given inside point is the shortest?',
        zh: '过圆内一点的弦，哪一条最短？',
      },
      answer: {
        en: tex`The one at right angles to the radius through it, which has the largest $d$.`,
        zh: tex`与过这点的半径垂直的那一条，因为这时 $d$ 最大。`,
      },
    },
  ],
  mistakes: [
    {
      en: tex`Giving $\sqrt{r^2 - d^2}$ as the chord. The triangle in the last step covers only half of it.`,
      zh: tex`把 $\sqrt{r^2 - d^2}$ 当成弦长。最后一步的三角形只占了弦的一半。`,
    },
    {
      en: 'Using the radius’s slope for the tangent. Type that line, and see it run through the center.',
      zh: '把半径的斜率当成切线的斜率。把这条直线输入进去，它穿过了圆心。',
    },
    {
      en: 'Losing the vertical tangent. Count first: from outside there are always two.',
      zh: '漏掉斜率不存在的切线。先数一数：过圆外一点总有两条。',
    },
  ],
} satisfies TeachingNotes;
