import type { Expression } from '../../algebra/expression';
import { sentences, type Text } from '../../i18n/language';
import { isZero, type Fraction } from '../../math/fraction';
import { chain, coordinates, relation } from '../../notation/arithmetic';
import { isRounded, mark, math } from '../../notation/math';
import { placesToReproduce, placesToSee, readable, readablePoint } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { askIfSeen, askImpact, askRootCount } from './answerAsks';
import type { Solution, StepName } from './solve';
import { S, shownTime, T, T1, T2 } from './symbols';

type Conclusion = NonNullable<Step['conclusion']>;

const NO_ROOT: Text = { en: 'No root: the ball goes past the post.', zh: '没有实数根：球从木桩旁边飞过。' };
const NO_HIT: Text = {
  en: 'There is no hit here for a frame to miss.',
  zh: '这一球不会撞上，也就谈不上漏判。',
};

/** Where a, b and c are rounded, they keep the digits that b² − 4ac needs. */
export function coefficientPlaces({ a, b, c }: Solution['shot']): number {
  const enough = placesToReproduce((round) =>
    round(b)
      .pow(2)
      .sub(round(a).mul(round(c)).mul(4)),
  );
  return Math.max(enough, ...[a, b, c].map((value) => placesToSee(value)));
}

function discriminantLine(shot: Solution['shot']): Expression {
  const places = coefficientPlaces(shot);
  const working = math`${readable(shot.b, places)}^2 - 4 \times ${readable(shot.a, places)} \times ${readable(shot.c, places)}`;
  const { discriminant } = shot;
  // Rounded working would make an exact 0 look like a near miss.
  if (isZero(discriminant)) return chain(math`\Delta`, !isRounded(working) && working, 0);
  return math`\Delta = ${working} = ${readable(discriminant)} ${relation(discriminant, 0)} 0`;
}

function rootCount(discriminant: Fraction): Text {
  if (discriminant.lt(0)) return NO_ROOT;
  return isZero(discriminant)
    ? { en: 'One root: the line of flight is a tangent.', zh: '两根相等：飞行路线与大圆相切。' }
    : {
        en: 'Two roots: the line of flight goes in, and out again.',
        zh: '两个实数根：飞行路线穿进大圆，又穿出来。',
      };
}

function timeOfImpact({ shot, stop }: Solution): Conclusion {
  const { a, b, c, discriminant, roots, time } = shot;
  if (!roots) return { text: NO_ROOT };
  const places = coefficientPlaces(shot);
  const lines = [
    math`${T1} = \frac{${readable(b.neg(), places)} - \sqrt{${readable(discriminant)}}}{${readable(a.mul(2), places)}} = ${shownTime(roots[0])}`,
  ];
  if (c.lte(0))
    return {
      lines,
      text: { en: tex`They already meet at $${T} = 0$.`, zh: tex`$${T} = 0$ 时两者就已经碰上了。` },
    };
  if (!time || !stop)
    return {
      lines,
      text: { en: 'That is in the past: the ball is flying away.', zh: '这个时刻已经过去，球正在远离木桩。' },
    };
  return {
    lines: [...lines, math`${mark('point', 'H')} = ${coordinates(readablePoint(stop), 'point')}`],
    text:
      time.compare(1) <= 0
        ? { en: tex`Stop the ball at $H$ in this very frame.`, zh: tex`就在这一帧里，让球停在 $H$。` }
        : { en: tex`$${T1} > 1$, so this frame’s move is safe.`, zh: tex`$${T1} > 1$，这一帧可以放心走完。` },
  };
}

function timeInside({ scene: { fps }, shot: { roots, time, firstFrame } }: Solution): Conclusion {
  if (!roots || !time) return { text: NO_HIT };
  const seen: Text = firstFrame
    ? { en: tex`Frame $${firstFrame}$ falls in that time.`, zh: tex`第 $${firstFrame}$ 帧正好落在其中。` }
    : { en: 'No frame falls in that time: the ball tunnels.', zh: '没有一帧落在其中，球穿了过去。' };
  const span = roots[1].sub(roots[0]);
  const lines = [math`${T1} = ${shownTime(roots[0])} \qquad ${T2} = ${shownTime(roots[1])}`];
  if (span.equals(0))
    return {
      lines,
      text: sentences(seen, {
        en: 'No frame rate is sure to catch a graze.',
        zh: '擦边只有一瞬间，帧率再高也没有把握。',
      }),
    };
  // At f / span frames a second, the time inside is one whole frame long.
  const enough = Math.ceil(Number(fps) / Number(span) - 1e-9);
  const remedy = {
    en: tex`It takes $${enough}$ frames a second to be sure of catching it. The quadratic works at every frame rate.`,
    zh: tex`要确保不漏掉这一球，每秒得有 $${enough}$ 帧；而解方程在任何帧率下都有效。`,
  };
  return { lines, text: sentences(seen, firstFrame ? undefined : remedy) };
}

/** Solving the quadratic, and what its roots say about the frames. */
export function answerSteps(solution: Solution): Step<StepName>[] {
  const { shot } = solution;
  return [
    {
      name: 'discriminant',
      ask: () => askRootCount(solution),
      title: { en: 'Are there any roots?', zh: '方程有实数根吗？' },
      why: {
        en: 'Each root is a moment when the center is on the circle. The discriminant tells how many there are.',
        zh: '每个根都是球心落在大圆上的一个时刻。有几个根，看判别式就知道。',
      },
      letters: [math`\Delta = b^2 - 4ac`],
      conclusion: {
        lines: [discriminantLine(shot)],
        text: rootCount(shot.discriminant),
      },
    },
    {
      name: 'impact',
      ask: () => askImpact(solution),
      title: { en: 'The time of impact', zh: '求出碰撞时刻' },
      why: {
        en: tex`The ball goes in before it comes out, so take the smaller root. Its center is then at $H = C + ${T1}${S}$.`,
        zh: tex`球总是先进后出，所以取较小的根。这时球心在 $H = C + ${T1}${S}$。`,
      },
      letters: [math`${T1} = \frac{-b - \sqrt{\Delta}}{2a}`],
      conclusion: timeOfImpact(solution),
    },
    {
      name: 'window',
      ask: () => askIfSeen(solution),
      title: { en: 'Would more frames help?', zh: '提高帧率有用吗？' },
      why: {
        en: tex`The ball is in the post from $${T1}$ to the other root, $${T2}$. Frames come at whole values of $${T}$, so a stay shorter than $1$ can fall between two of them.`,
        zh: tex`从 $${T1}$ 到另一个根 $${T2}$，球都陷在木桩里。各帧对应整数的 $${T}$，所以这段时间只要短于 $1$，就可能被漏掉。`,
      },
      conclusion: timeInside(solution),
    },
  ];
}
