import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students find a rectangle’s closest point with two clamps, explain why no point is closer, and use it to decide a collision.',
    zh: '会用两次夹取求出矩形上的最近点，能说明它为什么最近，并据此判断圆与矩形是否碰撞。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Open the example “Hit or miss?”, hide the verdict, and take a vote.',
        zh: '打开示例“碰到没有？”，隐藏结论，全班投票。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Steps 1 to 3. Let a student drag the center through all nine regions.',
        zh: '第 1 至 3 步。请学生把圆心依次拖过九个区域。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Steps 4 to 6. The class works each line on paper before it appears.',
        zh: '第 4 至 6 步。每一行先让学生在纸上算，再展示。',
      },
    },
    {
      minutes: 15,
      activity: {
        en: 'In pairs: the Try it goals, then the Code tab.',
        zh: '两人一组完成“试一试”，再阅读代码。',
      },
    },
    {
      minutes: 5,
      activity: {
        en: 'Show “In the playground”, and ask what has changed.',
        zh: '展示示例“在场地里”，讨论哪些地方变了。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'When is the closest point a corner?', zh: '最近点什么时候是顶点？' },
      answer: {
        en: 'When clamping changes both coordinates: in four of the nine regions.',
        zh: '夹取改变了两个坐标时，也就是九个区域中角上的那四个。',
      },
    },
    {
      ask: { en: tex`What is $d$ when the center is on the rug?`, zh: tex`圆心在地毯上时，$d$ 是多少？` },
      answer: {
        en: 'Zero. Neither clamp moves it, so the test needs no special case.',
        zh: '是 0。两次夹取都不改变它，所以不需要单独讨论。',
      },
    },
    {
      ask: { en: 'Why are the outline’s corners round?', zh: '外面那圈轮廓为什么是圆角？' },
      answer: {
        en: tex`There the closest point stays at one corner, and the points at distance $r$ from it form an arc.`,
        zh: tex`在那里最近点始终是同一个顶点，到它的距离为 $r$ 的点组成一段圆弧。`,
      },
    },
  ],
  mistakes: [
    {
      en: 'Testing only the four corners. Open “Over an edge”: no corner is in the hoop, yet they overlap.',
      zh: '只检查四个顶点。打开“压住一条边”：没有顶点在圈内，两者却重叠。',
    },
    {
      en: 'Treating the hoop as its bounding square. In “Hit or miss?” that square touches the rug and the hoop does not.',
      zh: '把圆当成它的外切正方形。在“碰到没有？”中，正方形碰到了地毯，圆却没有。',
    },
    {
      en: tex`Clamping to $w$ instead of $r_x + w$. Point at the band on the axis: it ends at the far edge.`,
      zh: tex`夹取的上限写成 $w$，而不是 $r_x + w$。指给学生看数轴上的色带：它止于矩形的另一条边。`,
    },
  ],
} satisfies TeachingNotes;
