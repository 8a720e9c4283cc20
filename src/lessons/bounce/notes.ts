import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students find the normal and the depth of an overlap, push the circle out, and reflect its velocity by splitting it with a dot product.',
    zh: '会求重叠时的法向量和深度，会把圆推出去，并会用数量积分解速度、求出反弹后的速度。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: 'Play step 1: the ball goes straight through. Everyone sketches where it should go instead.',
        zh: '在第 1 步点“播放”：球径直穿过木箱。请每人画出它应该飞向哪里。',
      },
    },
    {
      minutes: 12,
      activity: {
        en: 'Steps 1 to 4, on paper first. Play step 4, and ask what is still wrong.',
        zh: '第 1 至 4 步，先在纸上算。在第 4 步播放，讨论还有哪里不对。',
      },
    },
    {
      minutes: 13,
      activity: {
        en: 'Steps 5 and 6, on “Off the top” and then on the corner. Check that the speed has not changed.',
        zh: '第 5、6 步，先做“撞在顶面”，再做撞在角上的情形。验算速率没有改变。',
      },
    },
    {
      minutes: 5,
      activity: {
        en: 'Step 7. Keep it playing while a student moves the bounciness slider.',
        zh: '第 7 步。一边播放，一边请学生拖动“弹性”滑块。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'In pairs: the Try it goals. Find the branch of the code that each one takes.',
        zh: '两人一组完成“试一试”，并找出每种情形走的是代码里的哪个分支。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'What does the formula do on a flat floor?', zh: '在水平地面上，这个公式变成什么？' },
      answer: {
        en: tex`With $\vec{n} = (0, 1)$ it keeps $v_x$ and turns $v_y$ into $-e\,v_y$.`,
        zh: tex`此时 $\vec{n} = (0, 1)$，$v_x$ 不变，$v_y$ 变成 $-e\,v_y$。`,
      },
    },
    {
      ask: { en: 'Why does a perfect bounce keep the speed?', zh: '完全弹性的反弹为什么不改变速率？' },
      answer: {
        en: 'The two parts are the legs of a right triangle. Reversing one changes neither length.',
        zh: '两个分量是直角三角形的两条直角边，把其中一条反向，两条的长度都不变。',
      },
    },
    {
      ask: { en: 'Would this work for any other shape?', zh: '换成别的图形还能这样做吗？' },
      answer: {
        en: 'Yes. While the center is outside, every step after the first needs only the closest point.',
        zh: '能。只要圆心在图形外，第一步之后的每一步都只用到最近点。',
      },
    },
  ],
  mistakes: [
    {
      en: 'Reversing the whole velocity. In “Off the top” the ball would fly back the way it came.',
      zh: '把整个速度反向。在“撞在顶面”中，球会沿原路飞回去。',
    },
    {
      en: tex`Using $(dx, dy)$ as the normal without dividing by $d$. Work the opening scene that way: the ball gains speed.`,
      zh: tex`直接把 $(dx, dy)$ 当作法向量，没有除以 $d$。照这样算一遍初始场景：球反而变快了。`,
    },
    {
      en: 'Reflecting on every overlap. In “Already leaving” that turns the ball back into the crate.',
      zh: '只要重叠就反射。在“已经在离开”中，这会让球掉头撞回木箱。',
    },
  ],
} satisfies TeachingNotes;
