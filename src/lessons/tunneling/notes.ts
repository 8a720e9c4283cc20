import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students put a moving point into a circle’s equation, solve the quadratic, and say what its discriminant and each root mean for the ball.',
    zh: '会把运动的点代入圆的方程，解所得的一元二次方程，并能说出判别式和每个根的实际意义。',
  },
  timing: [
    {
      minutes: 7,
      activity: {
        en: 'Step 1, with “One frame”. Every test was right, yet the game is wrong: collect ideas for a fix.',
        zh: '第 1 步，用“单步”演示。每次检测都没算错，游戏却错了：请学生想办法补救。',
      },
    },
    {
      minutes: 13,
      activity: {
        en: 'Steps 2 to 4. Everyone multiplies out on paper before the coefficients appear.',
        zh: '第 2 至 4 步。先让学生在纸上展开，再展示各项系数。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Steps 5 and 6. Drag the post across the path, and watch the parabola rise and sink.',
        zh: '第 5、6 步。把木桩横着拖过飞行路线，观察抛物线的升降。',
      },
    },
    {
      minutes: 10,
      activity: { en: 'Step 7, then the Try it goals in pairs.', zh: '第 7 步，然后两人一组完成“试一试”。' },
    },
    {
      minutes: 5,
      activity: {
        en: 'Open “Flying away” and “Already overlapping”. Which line of the code handles each?',
        zh: '打开“正在远离”和“一开始就重叠”，找出代码里分别处理它们的那一行。',
      },
    },
  ],
  questions: [
    {
      ask: { en: tex`What does the sign of $c$ tell you?`, zh: tex`$c$ 的符号说明什么？` },
      answer: {
        en: tex`It is $d^2 - R^2$ at $t = 0$: the ordinary test for two circles. If $c \le 0$ they already meet.`,
        zh: tex`$c$ 是 $t = 0$ 时的 $d^2 - R^2$，也就是普通的两圆检测。$c \le 0$ 表示已经碰上。`,
      },
    },
    {
      ask: {
        en: 'Does doubling the frame rate move the point of impact?',
        zh: '帧率加倍，碰撞的位置会变吗？',
      },
      answer: {
        en: tex`No. Each jump is halved and $t$ doubles, so the place and the time in seconds stay the same.`,
        zh: tex`不变。每帧的位移减半，$t$ 加倍，位置和以秒计的时刻都不变。`,
      },
    },
    {
      ask: { en: 'What if the post moves too?', zh: '如果木桩也在动呢？' },
      answer: {
        en: 'Subtract its velocity from the ball’s. Seen from the post, only the ball moves.',
        zh: '用球的速度减去木桩的速度。站在木桩上看，只有球在动。',
      },
    },
  ],
  mistakes: [
    {
      en: 'Taking the larger root. Step 5 marks it: the ball would stop on the far side of the post.',
      zh: '取了较大的根。看第 5 步标出的位置：球会停在木桩的另一侧。',
    },
    {
      en: tex`Calling every $\Delta \ge 0$ a hit. In “Flying away” both roots are in the past.`,
      zh: tex`以为 $\Delta \ge 0$ 就一定撞上。在“正在远离”中，两个根都是过去的时刻。`,
    },
    {
      en: 'Using only the post’s radius. In “A graze” the center’s path misses the post, and the ball touches it.',
      zh: '只用了木桩的半径。在“擦边而过”中，球心的路线没有碰到木桩，球却碰到了。',
    },
  ],
} satisfies TeachingNotes;
