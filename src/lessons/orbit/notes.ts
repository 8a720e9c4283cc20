import { tex } from '../../notation/tex';
import type { TeachingNotes } from '../../lesson/notes';

export default {
  aim: {
    en: 'Students place a point on any circle from its angle, prove that it satisfies the equation, and convert degrees to radians.',
    zh: '会由角求出任意圆上点的坐标（圆的参数方程），能证明它满足圆的方程，并会把角度化为弧度。',
  },
  timing: [
    {
      minutes: 5,
      activity: {
        en: tex`Let it play. Ask how to move a point around a circle with only the equation: each $x$ gives two values of $y$.`,
        zh: tex`先播放。提问：只用圆的方程，怎样让点绕圈？每个 $x$ 都对应两个 $y$。`,
      },
    },
    {
      minutes: 12,
      activity: {
        en: 'Reset, then steps 1 to 3. Before you drag into each quadrant, the class calls out the two signs.',
        zh: '重置后讲第 1 至 3 步。每拖进一个象限之前，先让全班说出两个符号。',
      },
    },
    {
      minutes: 8,
      activity: {
        en: 'Students substitute into the equation on paper. Then play step 4, and watch the squares trade area.',
        zh: '学生在纸上代入圆的方程。再播放第 4 步，观察两个正方形此消彼长。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'Steps 5 to 7. Have the class sketch the moon’s height over one lap before you show the waves.',
        zh: '第 5 至 7 步。展示波形之前，先让学生画出卫星的高度在一圈中的变化。',
      },
    },
    {
      minutes: 10,
      activity: {
        en: 'In pairs: the Try it goals. Then copy the code, and see what happens without the conversion to radians.',
        zh: '两人一组完成“试一试”。再复制代码，看看不化成弧度会怎样。',
      },
    },
  ],
  questions: [
    {
      ask: { en: 'Where does the moon’s height change fastest?', zh: '卫星的高度在哪里变化得最快？' },
      answer: {
        en: tex`At $0\degree$ and $180\degree$, where it moves straight up or down. The sine wave is steepest there.`,
        zh: tex`在 $0\degree$ 和 $180\degree$ 处，这时它正竖直地上升或下降，正弦曲线也最陡。`,
      },
    },
    {
      ask: { en: 'Double the radius. Does a lap take longer?', zh: '半径加倍，转一圈的时间会变长吗？' },
      answer: {
        en: 'No. The angle grows as before, so the moon covers twice the distance in the same time.',
        zh: '不会。角增加的快慢没有变，卫星在同样的时间里走过两倍的路程。',
      },
    },
    {
      ask: {
        en: tex`What changes on a screen, where $y$ points down?`,
        zh: tex`屏幕的 $y$ 轴向下，会有什么不同？`,
      },
      answer: {
        en: 'The formulas stay the same, but a growing angle now turns clockwise.',
        zh: '公式不变，只是角增大时，点沿顺时针方向转动。',
      },
    },
  ],
  mistakes: [
    {
      en: tex`Giving degrees to code that wants radians. Step 5 shows one radian: $30$ of them are nearly five laps.`,
      zh: tex`把角度直接传给需要弧度的函数。第 5 步标出了 $1$ 弧度有多大：$30$ 弧度将近五圈。`,
    },
    {
      en: tex`Swapping sine and cosine. Drag to $0\degree$: the moon is all the way to the right, and it is the cosine that is $1$.`,
      zh: tex`把正弦和余弦弄反。拖到 $0\degree$：卫星在最右边，等于 $1$ 的是余弦。`,
    },
    {
      en: 'Leaving out the center. In step 3, drag the planet: the unit circle does not notice.',
      zh: '忘记加上圆心的坐标。在第 3 步拖动行星：单位圆毫无变化。',
    },
  ],
} satisfies TeachingNotes;
