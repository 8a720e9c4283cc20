import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students rewrite a point in a tilted rectangle’s own frame, explain why that changes no distance, and reuse the upright test there.',
    zh: '会把点的坐标换算到斜放矩形自身的坐标系中，能说明这样做不改变距离，并把问题转化为正放矩形的碰撞判断。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Open “The upright box is wrong”. Ask what clamping $x$ and $y$ would answer, and why.',
        zh: '打开示例“外接矩形误判”。提问：沿用夹取的办法会得到什么结论？问题出在哪里？',
      },
    },
    {
      minutes: 15,
      activity: {
        en: 'Steps 1 to 3. Students draw the scene and turn the paper. Try the formulas at 90° first, then at 30°.',
        zh: '第 1 至 3 步。学生在纸上画图，再把纸转正。先用 90° 检验公式，再算 30°。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Steps 4 to 7, with the verdict hidden. The class finishes the test with calculators.',
        zh: '隐藏结论，进行第 4 至 7 步。学生用计算器完成判断。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'In pairs: the Try it goals, then find the old function in the Code tab.',
        zh: '两人一组完成“试一试”，再到代码中找出学过的那个函数。',
      },
    },
    {
      minutes: 5,
      activity: {
        en: 'Show “Too close for two decimals”, and discuss how many digits are enough.',
        zh: '展示示例“两位小数分不清”，讨论保留几位小数才够。',
      },
    },
  ],
  questions: [
    {
      ask: {
        en: 'As the crate turns, what path does the ball’s center take in the crate’s frame?',
        zh: '转动木箱时，圆心在木箱坐标系中的轨迹是什么？',
      },
      answer: {
        en: tex`A circle about the origin, since $u^2 + v^2 = o_x^2 + o_y^2$ at every angle.`,
        zh: tex`以原点为圆心的圆，因为无论转角是多少，都有 $u^2 + v^2 = o_x^2 + o_y^2$。`,
      },
    },
    {
      ask: {
        en: 'Would the same trick settle two tilted rectangles?',
        zh: '两个斜放的矩形也能这样判断吗？',
      },
      answer: {
        en: 'Not by itself. Straightening one leaves the other tilted; only a circle looks the same at every angle.',
        zh: '只靠这一招不行。转正一个，另一个仍是斜的；只有圆转到任何角度都不变。',
      },
    },
    {
      ask: { en: 'Which step can a yes-or-no test skip?', zh: '如果只问碰没碰到，哪一步可以省去？' },
      answer: {
        en: 'Turning back. The distance is the same in both frames, so the code stops before it.',
        zh: '转回去那一步。两个坐标系中的距离相同，所以代码里没有这一步。',
      },
    },
  ],
  mistakes: [
    {
      en: tex`Turning by $+\theta$, which doubles the tilt. Drag the knob: the ball on the right goes the opposite way.`,
      zh: tex`旋转了 $+\theta$，结果倾斜加倍。拖动旋转手柄给学生看：右图中的球总是反向转动。`,
    },
    {
      en: 'Turning before subtracting the middle. Step 2 shows why the middle must be at the origin first: that is the point a turn leaves in place.',
      zh: '没有先减去中心的坐标就旋转。用第 2 步说明：旋转时只有原点不动，所以要先把中心移到原点。',
    },
    {
      en: 'Giving degrees to a function that wants radians. In the Code tab, 30° becomes about 0.524 first.',
      zh: '把角度直接传给需要弧度的函数。在代码中，30° 先被换算成约 0.524 弧度。',
    },
  ],
} satisfies TeachingNotes;
