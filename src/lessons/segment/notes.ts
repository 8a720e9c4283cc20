import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students project a point onto a line with the dot product, clamp the result onto a segment, and explain why that is its closest point.',
    zh: '会用数量积求点在直线上的投影，会把它夹取到线段上，并能说明所得的点为什么是最近点。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Hide the verdict. The laser points at the saucer: does it hit? Take a vote.',
        zh: '隐藏结论。激光正对着飞碟，打得中吗？全班投票。',
      },
    },
    {
      minutes: 12,
      activity: {
        en: tex`Steps 1 and 2. Expand $(w_x - u_x)^2 + (w_y - u_y)^2$ on the board, then drag the center until the dot product changes sign.`,
        zh: tex`第 1、2 步。在黑板上展开 $(w_x - u_x)^2 + (w_y - u_y)^2$，再拖动圆心，观察数量积何时变号。`,
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Steps 3 and 4. A student drags the center through the three regions while the class watches the foot.',
        zh: '第 3、4 步。请学生把圆心拖过三个区域，其他人观察垂足。',
      },
    },
    {
      minutes: 8,
      activity: {
        en: 'Steps 5 to 7. Then everyone works “Straight through” on paper.',
        zh: '第 5 至 7 步。然后每人在纸上完成示例“穿过飞碟”。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'In pairs: the Try it goals. In the Code tab, find the line that a beam of no length needs.',
        zh: '两人一组完成“试一试”，再到代码里找出处理长度为 0 的那一行。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'What does a negative dot product tell you?', zh: '数量积为负说明什么？' },
      answer: {
        en: tex`The angle at $A$ is more than a right angle. The foot is behind the start, so $A$ is closest.`,
        zh: tex`$A$ 处的角大于直角，垂足在起点后方，所以最近点是 $A$。`,
      },
    },
    {
      ask: { en: tex`What changes if $A$ and $B$ trade places?`, zh: tex`交换 $A$ 和 $B$，什么会变？` },
      answer: {
        en: tex`$t$ becomes $1 - t$. The closest point and the verdict stay the same.`,
        zh: tex`$t$ 变成 $1 - t$，最近点和结论都不变。`,
      },
    },
    {
      ask: { en: 'How would you test a beam that never ends?', zh: '如果光束是一条射线，该怎样判断？' },
      answer: {
        en: tex`Clamp only from below: $t = \max(t_0, 0)$.`,
        zh: tex`只限制下界：$t = \max(t_0, 0)$。`,
      },
    },
  ],
  mistakes: [
    {
      en: 'Leaving out the clamp. In the opening scene the foot is inside the saucer, but the beam ends before it.',
      zh: '忘记夹取。在初始场景中，垂足在飞碟内部，光束却到不了那里。',
    },
    {
      en: 'Testing only the two ends. In “Straight through” both are outside, and it is a hit.',
      zh: '只检查两个端点。在“穿过飞碟”中，两个端点都在圆外，却打中了。',
    },
    {
      en: tex`Dividing by the length instead of its square. Drag the center onto $B$: the answer must be $t = 1$.`,
      zh: tex`除以长度，而不是长度的平方。把圆心拖到 $B$ 上检验：结果必须是 $t = 1$。`,
    },
  ],
} satisfies TeachingNotes;
