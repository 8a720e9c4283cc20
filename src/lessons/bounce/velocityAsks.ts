import { askBlanks, askPoint, type Ask, type Mistake } from '../../derivation/ask';
import { arrowMark, type Mark } from '../../derivation/marks';
import { sentences, type Text } from '../../i18n/language';
import { floatsIn } from '../../lesson/sharedAsks';
import { along, type RealPoint, type RealPointLike } from '../../math/surdPoint';
import { exact } from '../../math/fraction';
import { add, bearing, ORIGIN, polar, scale, subtract, type Vector } from '../../math/vector';
import { coordinates, dotProduct } from '../../notation/arithmetic';
import { blank, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Solution } from './solve';
import { N, V } from './symbols';

export function askSpeedOut({ scene: { center, velocity }, contact, rebound }: Solution): Ask {
  const { normal, outward } = contact;
  const sum = dotProduct([velocity, 'along'], [normal, 'normal']);
  return askBlanks({
    prompt: {
      en: tex`The velocity is $${V} = ${coordinates(velocity, 'along')}$, and the way out is $${N} = ${coordinates(normal, 'normal')}$. Their dot product says how fast the ball moves out. Find it.`,
      zh: tex`速度是 $${V} = ${coordinates(velocity, 'along')}$，朝外的方向是 $${N} = ${coordinates(normal, 'normal')}$。它们的数量积表示球朝外运动得多快。求这个数量积。`,
    },
    line: math`${V} \cdot ${N} = ${blank(rebound.normalSpeed)}`,
    mistakes: [
      {
        name: 'sign-dropped',
        gives: [rebound.normalSpeed.neg()],
        mayBeRight: true,
        says: {
          en: 'Mind the sign. Moving into the crate counts as minus.',
          zh: '注意符号：朝木箱里运动记为负。',
        },
      },
      {
        name: 'crossed',
        gives: [normal.y.mul(velocity.x).add(normal.x.mul(velocity.y))],
        mayBeRight: true,
        says: { en: tex`Multiply $x$ by $x$, and $y$ by $y$.`, zh: '横坐标要乘横坐标，纵坐标要乘纵坐标。' },
      },
    ],
    hint: { en: tex`Multiply matching numbers, and add: $${sum}$.`, zh: tex`对应坐标相乘再相加：$${sum}$。` },
    why: {
      en: tex`Minus means that it is moving in, and only then must it bounce. This number times $${N}$ is the part to turn around.`,
      zh: tex`结果为负，说明球正撞向木箱，只有这时才要反弹。这个数乘 $${N}$，就是要反向的那一部分。`,
    },
    draw: (filled) =>
      floatsIn(filled).map((speed) => arrowMark(center, polar(center, speed, bearing(ORIGIN, outward)))),
  });
}

/** The velocity, as a slide and a part along the normal. */
function parts({ scene: { velocity }, rebound: { slide, normalPart }, turns }: Solution): Text {
  const [whole, sliding, rest] = [
    coordinates(velocity, 'along'),
    coordinates(slide),
    coordinates(normalPart, 'normal'),
  ];
  return {
    en: tex`The velocity $${whole}$ is a slide of $${sliding}$, plus $${rest}$ ${turns ? 'into the crate' : 'along the normal'}.`,
    zh: tex`速度 $${whole}$ 分成两部分：沿木箱滑动的 $${sliding}$，和${turns ? '撞向木箱' : '沿法向'}的 $${rest}$。`,
  };
}

interface Turning {
  readonly question: Text;
  readonly answer: Vector;
  readonly mistakes: readonly Mistake<RealPointLike>[];
  readonly hint: Text;
  readonly why: Text;
}

const UNTURNED: Text = {
  en: 'Only a ball that has hit the crate, and is still moving into it, turns.',
  zh: '只有已经撞上木箱、而且还在往里走的球，才会转向。',
};

function askNextVelocity(solution: Solution, { question, ...turning }: Turning): Ask {
  const { scene, rebound, turns } = solution;
  const { center, velocity } = scene;
  const unturned = {
    answer: velocity,
    mistakes: [
      {
        name: 'bounced-anyway',
        gives: subtract(rebound.slide, rebound.normalPart),
        mayBeRight: true,
        says: UNTURNED,
      },
    ],
    hint: { en: 'Has it hit the crate? Is it moving in?', zh: '它撞上木箱了吗？它在往里走吗？' },
    why: UNTURNED,
  };
  const corner = add(center, rebound.slide);
  const draw = (next: RealPoint): Mark[] => [arrowMark(center, along(center, next))];
  return askPoint({
    prompt: sentences(parts(solution), question),
    ...(turns ? turning : unturned),
    givens: [
      arrowMark(center, corner, { dashed: true }),
      arrowMark(corner, add(center, velocity), { term: 'normal' }),
    ],
    place: (next) => along(center, next),
    draw,
  });
}

export function askMirrored(solution: Solution): Ask {
  const { velocity } = solution.scene;
  const { mirrored, slide } = solution.rebound;
  return askNextVelocity(solution, {
    question: {
      en: 'The ball is perfectly bouncy. What is its velocity next?',
      zh: '如果反弹时速度大小不变，反弹后的速度是多少？',
    },
    answer: mirrored,
    mistakes: [
      {
        name: 'all-reversed',
        gives: scale(velocity, exact(-1)),
        mayBeRight: true,
        says: {
          en: 'That goes back the way it came. The crate cannot stop the slide.',
          zh: '这是原路返回了。木箱挡不住滑动的那一部分。',
        },
      },
      {
        name: 'only-stopped',
        gives: slide,
        says: {
          en: 'That only stops the part that goes in. It must come back out.',
          zh: '这只是挡住了撞向木箱的那一部分，它还要弹回来。',
        },
      },
      {
        name: 'slide-reversed',
        gives: scale(mirrored, exact(-1)),
        says: {
          en: 'That turns the slide around, and still goes into the crate.',
          zh: '这是把滑动的部分反向了，球还在往木箱里走。',
        },
      },
    ],
    hint: {
      en: 'Keep the slide. Turn the other part around, and add the two.',
      zh: '滑动的部分不变，另一部分反向，再把两者相加。',
    },
    why: {
      en: 'The slide stays, and the part that went in comes out.',
      zh: '滑动的部分不变，撞向木箱的部分反向。',
    },
  });
}

export function askSoftened(solution: Solution): Ask {
  const { e } = solution.scene;
  const { after, mirrored, slide } = solution.rebound;
  return askNextVelocity(solution, {
    question: {
      en: tex`A bounce gives back only $${e}$ of what went in. What is the velocity next?`,
      zh: tex`撞进去的部分只能弹回 $${e}$ 倍。接下来的速度是多少？`,
    },
    answer: after,
    mistakes: [
      {
        name: 'all-scaled',
        gives: scale(mirrored, e),
        mayBeRight: true,
        says: {
          en: 'That slows the slide too. The slide never pushes on the crate, so it loses nothing.',
          zh: '这样滑动也变慢了。滑动的部分没有撞木箱，不会有损失。',
        },
      },
      {
        name: 'bounciness-ignored',
        gives: mirrored,
        mayBeRight: true,
        says: {
          en: 'That is a perfect bounce. Less comes back.',
          zh: '这是完全弹性的反弹。弹回来的要少一些。',
        },
      },
      {
        name: 'only-stopped',
        gives: slide,
        mayBeRight: true,
        says: { en: 'That does not bounce at all.', zh: '这样就一点也没弹起来。' },
      },
    ],
    hint: {
      en: tex`Turn the part that goes in around, and multiply it by $${e}$. Then add the slide.`,
      zh: tex`把撞向木箱的部分反向，乘 $${e}$，再加上滑动的部分。`,
    },
    why: {
      en: tex`That share is the bounciness, $e$. At $0$ the ball only slides.`,
      zh: tex`这个倍数表示弹性，记作 $e$。它是 $0$ 时，球只会滑动。`,
    },
  });
}
