import { askChoice, askNumber, type Ask } from '../../derivation/ask';
import { discMarks, lineMark, type Mark } from '../../derivation/marks';
import { sentences, type Text } from '../../i18n/language';
import { square } from '../../math/fraction';
import { math } from '../../notation/math';
import { readable } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import { centerAt } from './motion';
import type { Solution } from './solve';
import { shownTime, T } from './symbols';

/** The ball, so many frames after the start. */
export const ballMarks = (solution: Solution, t: { valueOf(): number }): Mark[] =>
  discMarks(centerAt(solution, t), solution.scene.r);

export function askRootCount(solution: Solution): Ask {
  const { a, b, c, discriminant } = solution.shot;
  const given = [math`a = ${a}`, math`b = ${b}`, math`c = ${c}`].map((line) => tex`$${line}$`);
  const answer = discriminant.gt(0) ? 'two' : discriminant.lt(0) ? 'none' : 'one';
  const withPlus = square(b).add(a.mul(c).mul(4));
  return askChoice({
    prompt: {
      en: tex`Here ${given.join(', ')}. Use the sign of $\Delta = b^2 - 4ac$. How many times does the line of flight meet the dashed circle?`,
      zh: tex`这里 ${given.join('，')}。根据 $\Delta = b^2 - 4ac$ 的符号，飞行路线与虚线圆有几个公共点？`,
    },
    options: {
      two: { en: 'Twice', zh: '两个' },
      one: { en: 'Once', zh: '一个' },
      none: { en: 'Never', zh: '没有' },
    },
    answer,
    mistakes: [
      {
        name: 'one-hit',
        gives: answer === 'two' ? 'one' : undefined,
        says: {
          en: 'A real ball hits once. But the line goes in, and on through.',
          zh: '真实的球只撞一次。可是这条直线穿进去之后还会继续往前。',
        },
      },
      {
        name: 'negative-square',
        gives: b.lt(0) && withPlus.gt(0) ? 'none' : undefined,
        says: { en: tex`$b$ is negative, but $b^2$ is not.`, zh: tex`$b$ 是负数，但 $b^2$ 不是。` },
      },
      {
        name: 'added',
        gives: withPlus.gt(0) ? 'two' : undefined,
        says: {
          en: tex`That needs $b^2$ to be more than $4ac$. Work out both.`,
          zh: tex`$b^2$ 大于 $4ac$ 时才是这样。把两个都算出来比一比。`,
        },
      },
    ],
    hint: {
      en: 'Above zero there are two roots, at zero one, and below zero none.',
      zh: '判别式大于零有两个根，等于零有一个，小于零没有。',
    },
    why: {
      en: tex`Here $${math`\Delta = ${readable(discriminant)}`}$. Each root is a moment when the center is on that circle.`,
      zh: tex`这里 $${math`\Delta = ${readable(discriminant)}`}$。每个根都是球心落在这个圆上的一个时刻。`,
    },
    draw: () => [lineMark(solution.scene.center, centerAt(solution, 1), { label: '' })],
  });
}

function rootsText({ shot: { roots } }: Solution): Text {
  if (!roots) return { en: 'The quadratic has no roots.', zh: '方程没有实数根。' };
  const [first, second] = roots.map((root) => tex`$${math`${T} = ${shownTime(root)}`}$`);
  return roots[0].equals(roots[1])
    ? { en: `The only root is ${first}.`, zh: `方程只有一个根：${first}。` }
    : { en: `The roots are ${first} and ${second}.`, zh: `方程的两个根是 ${first} 和 ${second}。` };
}

/** For a shot with no moment of impact ahead of it. */
function askWhatRootsMean(solution: Solution): Ask {
  const { roots, time } = solution.shot;
  return askChoice({
    prompt: sentences(rootsText(solution), {
      en: tex`Now is $${T} = 0$. What does that tell you?`,
      zh: tex`现在是 $${T} = 0$。这说明什么？`,
    }),
    options: {
      later: { en: 'They will meet later', zh: '稍后会撞上' },
      now: { en: 'They meet already', zh: '已经碰上了' },
      never: { en: 'No hit is coming', zh: '不会撞上' },
    },
    answer: time ? 'now' : 'never',
    mistakes: [
      {
        name: 'root-in-the-past',
        gives: roots && 'later',
        says: {
          en: 'They first meet at the smaller root. Is that still to come?',
          zh: '较小的根是开始接触的时刻。它还没到吗？',
        },
      },
    ],
    hint: {
      en: 'The ball is in the post between the roots. A negative time is in the past.',
      zh: '在两个根之间，球陷在木桩里。负的时刻已经过去。',
    },
    why: {
      en: 'They meet from one root to the other, and at no other time.',
      zh: '只有从一个根到另一个根的这段时间，两者才接触。',
    },
  });
}

export function askImpact(solution: Solution): Ask {
  const { a, b, c, discriminant, roots, time, closestTime } = solution.shot;
  if (!roots || !time || c.lte(0)) return askWhatRootsMean(solution);
  const formula = math`${T} = \frac{${b.neg()} \pm \sqrt{${discriminant}}}{${a.mul(2)}}`;
  return askNumber({
    prompt: {
      en: tex`The quadratic formula gives $${formula}$. At what $${T}$ should the game stop the ball?`,
      zh: tex`由求根公式得 $${formula}$。游戏应该在 $${T}$ 等于多少时让球停下？`,
    },
    asks: ['t'],
    answer: time,
    mistakes: [
      {
        name: 'larger-root',
        gives: roots[1],
        mayBeRight: true,
        says: {
          en: 'By then the red ball has gone through, and is coming out.',
          zh: '那时红色的球已经穿过木桩，正要出来。',
        },
      },
      {
        name: 'closest-approach',
        gives: closestTime,
        mayBeRight: true,
        says: {
          en: 'That leaves out the root. By then the red ball is halfway through.',
          zh: '漏掉了根号那一项。那时红色的球已经穿过一半了。',
        },
      },
    ],
    hint: {
      en: 'The ball goes in before it comes out. Which sign gives the earlier time?',
      zh: '球总是先进后出。取哪个符号，得到的时刻更早？',
    },
    why: {
      en: 'The smaller root is the time of impact. It finds the hit at any speed.',
      zh: '较小的根就是碰撞时刻。球再快也不会漏掉。',
    },
    draw: (t) => ballMarks(solution, t),
  });
}

export function askIfSeen(solution: Solution): Ask {
  const { roots, firstFrame, closestTime } = solution.shot;
  return askChoice({
    prompt: sentences(rootsText(solution), {
      en: tex`Frames come at $${T} = 0$, $1$, $2$ and so on. Does any frame show a hit?`,
      zh: tex`各帧对应 $${T} = 0$、$1$、$2$……有没有哪一帧能发现碰撞？`,
    }),
    options: { yes: { en: 'Yes', zh: '有' }, no: { en: 'No', zh: '没有' } },
    answer: firstFrame ? 'yes' : 'no',
    mistakes: [
      {
        name: 'path-only',
        gives: roots && 'yes',
        says: {
          en: 'Roots alone are not enough. A frame must fall between them.',
          zh: '有根还不够，得有一帧正好落在两根之间。',
        },
      },
      {
        name: 'frame-overlooked',
        gives: 'no',
        says: { en: 'The red ball is where one of the frames shows it.', zh: '红色的球就是其中一帧的位置。' },
      },
    ],
    hint: {
      en: 'Is there a whole number from one root to the other, and not below 0?',
      zh: '从一个根到另一个根，有没有不小于 0 的整数？',
    },
    why: {
      en: 'A frame sees the hit only if it falls while the ball is in the post.',
      zh: '只有某一帧恰好落在球陷在木桩里的那段时间，才能发现碰撞。',
    },
    draw: () => ballMarks(solution, firstFrame ?? closestTime.round()),
  });
}
