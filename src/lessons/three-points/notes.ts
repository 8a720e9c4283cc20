import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students find a circle’s equation from three points, a diameter, or a center with a point or a tangent, and say when there is no such circle.',
    zh: '会由圆上三点、直径的端点、圆心和一点或一条切线求圆的方程，并能说明什么时候不能确定一个圆。',
  },
  timing: [
    {
      minutes: 8,
      activity: {
        en: 'Warm up with “Center and a point” and “A diameter’s ends”. What two things does every problem need?',
        zh: '用“已知圆心和一点”“已知直径的端点”热身。每道题都要先求哪两样东西？',
      },
    },
    {
      minutes: 14,
      activity: {
        en: 'Reset to the plate, and work steps 1 to 5. Students draw both bisectors on grid paper first.',
        zh: '重置，回到碎盘问题，完成第 1 至 5 步。先让学生在方格纸上作出两条垂直平分线。',
      },
    },
    {
      minutes: 8,
      activity: {
        en: 'Step 6. Half the class solves the system, and half uses bisectors, on “Three points, with fractions”.',
        zh: '第 6 步。打开“三点：圆心是分数”，一半学生用待定系数法，另一半用垂直平分线。',
      },
    },
    { minutes: 9, activity: { en: 'In pairs: the Try it goals.', zh: '两人一组完成“试一试”。' } },
    {
      minutes: 6,
      activity: {
        en: 'Show “Center and a tangent”, and drag the line. It leads into the next lesson.',
        zh: '展示“已知圆心和切线”，拖动直线，引出下一课。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'Why three points, and not two or four?', zh: '为什么恰好需要三个点？' },
      answer: {
        en: tex`A circle has three unknowns, $D$, $E$ and $F$, and each point gives one equation.`,
        zh: tex`圆的方程有 $D$、$E$、$F$ 三个待定系数，每个点给出一个方程。`,
      },
    },
    {
      ask: {
        en: tex`Does the bisector of $PR$ pass through the center too?`,
        zh: tex`$PR$ 的垂直平分线也经过圆心吗？`,
      },
      answer: {
        en: tex`Yes. The center is as far from $P$ as from $Q$, and as far from $Q$ as from $R$.`,
        zh: tex`经过。圆心到 $P$、$Q$ 等距，到 $Q$、$R$ 也等距，所以到 $P$、$R$ 等距。`,
      },
    },
    {
      ask: { en: 'Where on the shard should the points be marked?', zh: '在碎片上怎样取点比较好？' },
      answer: {
        en: 'Far apart. When they are close together, one small move shifts the center a long way.',
        zh: '尽量分散。三点靠得很近时，稍微动一点，圆心就会移动很远。',
      },
    },
  ],
  mistakes: [
    {
      en: 'Taking a diameter’s length for the radius. Ask whether that circle would pass through the ends.',
      zh: '把直径的长当成半径。问学生：这样的圆还经过两个端点吗？',
    },
    {
      en: 'Averaging three points to get the center. In the opening scene the center is not even inside their triangle.',
      zh: '把三点坐标的平均数当成圆心。在初始场景中，圆心根本不在三角形内部。',
    },
    {
      en: 'Giving a bisector the chord’s own slope. Point at the right angle at the midpoint.',
      zh: '把弦的斜率当成垂直平分线的斜率。指给学生看中点处的直角。',
    },
  ],
} satisfies TeachingNotes;
