import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students reduce a polygon to its edges, explain why an odd number of crossings means inside, and combine the two into one test.',
    zh: '会把多边形问题转化为线段问题，能说明为什么射线穿过奇数次就表示点在内部，并把两者合成完整的碰撞判断。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Open “In the notch”, hide the verdict, and take a vote. Would a box around the rock agree?',
        zh: '打开示例“停在凹口里”，隐藏结论，全班投票。如果用外接矩形代替礁石，结论还一样吗？',
      },
    },
    {
      minutes: 12,
      activity: {
        en: 'Steps 1 to 3, on the opening scene. Give each of six groups one edge, then collect their results.',
        zh: '回到初始场景，进行第 1 至 3 步。六个小组各算一条边，再汇总结果。',
      },
    },
    {
      minutes: 13,
      activity: {
        en: 'Open “Wholly inside”: every edge says apart. Students draw a winding loop for a partner and look for a rule. Then steps 4 to 6.',
        zh: '打开“整个在礁石里”：每条边的结论都是分离。让学生互相画曲折的封闭图形，寻找判断内外的规律，再进行第 4 至 6 步。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'In pairs: the Try it goals, then find both halves of the test in the Code tab.',
        zh: '两人一组完成“试一试”，再到代码中找出判断的两个部分。',
      },
    },
    {
      minutes: 5,
      activity: {
        en: 'Show “The outline crosses itself”. Is the middle of the star inside? Its ray crosses twice, so by this even-odd rule it is not.',
        zh: '展示“轮廓自相交”，讨论：五角星的中央算不算内部？射线穿过两次，按奇偶规则不算。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'Must the ray go to the right?', zh: '射线一定要向右吗？' },
      answer: {
        en: 'No. Another direction may change the count, but not whether it is odd. A level ray is just the easiest to work out.',
        zh: '不一定。换个方向，次数可能改变，但奇偶性不变。水平射线只是最好算。',
      },
    },
    {
      ask: {
        en: 'Does it matter which way round the vertices are numbered?',
        zh: '顶点按顺时针还是逆时针编号，有影响吗？',
      },
      answer: {
        en: 'No. The segments are the same, and neither test cares which end comes first.',
        zh: '没有。线段还是那些线段，两种判断都与端点的先后无关。',
      },
    },
    {
      ask: {
        en: 'A small rock lies wholly inside the bubble. Which half of the test finds it?',
        zh: '一块小礁石整个在气泡里，是哪一部分判断发现了它？',
      },
      answer: {
        en: 'The edges. Each has its closest point inside the bubble, though the outlines never cross.',
        zh: '逐边判断。虽然两条轮廓不相交，但每条边的最近点都在气泡内。',
      },
    },
  ],
  mistakes: [
    {
      en: 'Testing only the edges. Open “Wholly inside”: none is within reach, yet the bubble is in the rock.',
      zh: '只检查边。打开“整个在礁石里”：哪条边都够不着，气泡却在礁石内部。',
    },
    {
      en: 'Forgetting the edge from the last vertex back to the first. Bring the bubble to the left wall of the notch.',
      zh: '漏掉从最后一个顶点连回起点的那条边。把气泡拖到凹口的左壁上演示。',
    },
    {
      en: 'Counting a vertex once for each of its edges. In “Ray through a vertex” that gives 3, and calls a center inside that is plainly out.',
      zh: '射线经过顶点时，两条边各算一次。在“射线穿过顶点”中这样会数出 3 次，把明明在外面的圆心判成在内部。',
    },
  ],
} satisfies TeachingNotes;
