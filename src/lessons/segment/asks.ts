import { askBlanks, type Ask } from '../../derivation/ask';
import { arrowMark, dotMark, pathMark, type Mark } from '../../derivation/marks';
import { askToClamp } from '../../lesson/clampAsks';
import { askGaps, asPrinted, equalsAfter, floatsIn } from '../../lesson/sharedAsks';
import { isZero } from '../../math/fraction';
import { along } from '../../math/surdPoint';
import { add, ORIGIN, type FloatPoint } from '../../math/vector';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { coordinates, dotProduct } from '../../notation/arithmetic';
import { blank, mark, math, type Piece } from '../../notation/math';
import { readable } from '../../notation/rounding';
import { tex } from '../../notation/tex';
import { A, B, Q, T, T0, U, W } from './names';
import type { Solution } from './solve';

/** The point of the beam’s line at this t. */
export function pointAt({ scene: { from }, beam: { direction } }: Solution, t: number): FloatPoint {
  return { x: Number(from.x) + t * Number(direction.x), y: Number(from.y) + t * Number(direction.y) };
}

export function askDirection({ scene: { from, to } }: Solution): Ask {
  const [start, end] = [math`${A}${coordinates(from)}`, math`${B}${coordinates(to)}`];
  return {
    ...askGaps(
      { at: from, called: { en: tex`$${start}$`, zh: tex`点 $${start}$ ` } },
      { at: to, called: { en: tex`$${end}$`, zh: tex`点 $${end}$` } },
      (x, y) => math`${U} = (${x}, ${y})`,
    ),
    why: {
      en: tex`This pair is the arrow from $${A}$ to $${B}$. We call it the vector $${U}$.`,
      zh: tex`这一对数表示从 $${A}$ 指向 $${B}$ 的箭头，叫做向量 $${U}$。`,
    },
  };
}

export function askDotProduct({ scene, beam }: Solution): Ask {
  const { toCenter: w, direction: u } = beam;
  const [first, second] = [math`${W} = ${coordinates(w, 'center')}`, math`${U} = ${coordinates(u, 'along')}`];
  return askBlanks({
    prompt: {
      en: tex`The arrow from $${A}$ to the center is $${first}$, and $${second}$. Their dot product is across times across, plus up times up. Find it.`,
      zh: tex`从 $${A}$ 指向圆心的向量是 $${first}$，而 $${second}$。横坐标乘横坐标，加上纵坐标乘纵坐标，叫做它们的数量积。算一算。`,
    },
    line: math`${W} \cdot ${U} = ${blank(beam.dotProduct)}`,
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'crossed',
        gives: [w.x.mul(u.y).add(w.y.mul(u.x))],
        says: {
          en: 'The pairs are crossed. First goes with first, and second with second.',
          zh: '配对配反了。横坐标和横坐标相乘，纵坐标和纵坐标相乘。',
        },
      },
      {
        name: 'own-numbers',
        gives: [w.x.mul(w.y).add(u.x.mul(u.y))],
        says: {
          en: 'Each product takes one number from each arrow.',
          zh: '每个乘积里，要从两个向量中各取一个数。',
        },
      },
      {
        name: 'all-added',
        gives: [w.x.add(w.y).add(u.x).add(u.y)],
        says: {
          en: 'You added all four. Multiply in pairs first.',
          zh: '你把四个数全加起来了。要先两两相乘。',
        },
      },
      {
        name: 'subtracted',
        gives: [w.x.mul(u.x).sub(w.y.mul(u.y))],
        says: { en: 'Add the two products, and mind their signs.', zh: '两个乘积要相加，注意各自的符号。' },
      },
    ]),
    hint: {
      en: tex`Work out $${dotProduct([w, 'center'], [u, 'along'])}$.`,
      zh: tex`计算 $${dotProduct([w, 'center'], [u, 'along'])}$。`,
    },
    why: {
      en: 'It grows as the center moves the way the beam points. Moving straight away from the beam does not change it.',
      zh: '圆心顺着光束的方向移动，数量积就变大；垂直于光束移动，它不变。',
    },
    givens: [arrowMark(scene.from, scene.center, { term: 'center' })],
  });
}

export function askShare(solution: Solution): Ask {
  const { scene, beam } = solution;
  const { dotProduct: product, lengthSquared, unclampedT } = beam;
  return askBlanks({
    prompt: {
      en: tex`The dot product is $0$ at $${A}$, and $${lengthSquared}$ at $${B}$. For the center it is $${product}$. What fraction, $${T0}$, of the way from $${A}$ to $${B}$ is that?`,
      zh: tex`数量积在 $${A}$ 处是 $0$，在 $${B}$ 处是 $${lengthSquared}$，在圆心处是 $${product}$。这相当于从 $${A}$ 到 $${B}$ 的几分之几？把它记作 $${T0}$。`,
    },
    line: math`${T0} = ${blank(mark('along', unclampedT))}`,
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'upside-down',
        gives: isZero(product) ? undefined : [lengthSquared.div(product)],
        says: {
          en: 'That fraction is upside down. The whole way goes at the bottom.',
          zh: '分子、分母写反了。全程要放在分母上。',
        },
      },
      {
        name: 'from-the-end',
        gives: [unclampedT.neg().add(1)],
        says: {
          en: tex`That is counted from $${B}$. Start at $${A}$.`,
          zh: tex`这是从 $${B}$ 算起的。要从 $${A}$ 算起。`,
        },
      },
    ]),
    hint: {
      en: tex`Divide the center’s number by the number at $${B}$.`,
      zh: tex`用圆心处的数除以 $${B}$ 处的数。`,
    },
    why: {
      en: tex`So $${T0} = \frac{${W} \cdot ${U}}{${U} \cdot ${U}}$. There, the way to the center makes a right angle with the line.`,
      zh: tex`所以 $${T0} = \frac{${W} \cdot ${U}}{${U} \cdot ${U}}$。从这个位置到圆心的连线，恰好与直线垂直。`,
    },
    draw: (filled) =>
      floatsIn(filled).flatMap((t): Mark[] => [
        dotMark(pointAt(solution, t)),
        pathMark([scene.center, pointAt(solution, t)]),
      ]),
  });
}

/** A beam of no length has no fraction to work out, only this trap. */
export function askLengthSquared({ beam }: Solution): Ask {
  return askBlanks({
    prompt: {
      en: tex`Next we would divide by $${U} \cdot ${U}$. What is that, when $${A}$ and $${B}$ are the same point?`,
      zh: tex`下一步本该除以 $${U} \cdot ${U}$。$${A}$、$${B}$ 重合时，它是多少？`,
    },
    line: math`${U} \cdot ${U} = ${blank(beam.lengthSquared)}`,
    mistakes: [],
    hint: { en: 'It is the beam’s length, squared.', zh: '它就是光束长度的平方。' },
    why: { en: 'Nothing can be divided by that.', zh: '这个数不能作除数。' },
  });
}

export function askOnTheBeam(solution: Solution): Ask {
  const foot = math`${T0} = ${readable(solution.shown.foot)}`;
  return askToClamp({
    prompt: {
      en: tex`The endless line is closest at $${foot}$. But the beam runs only from $${A}$ to $${B}$. What is $${T}$ at the beam’s closest point?`,
      zh: tex`整条直线上，最近的位置是 $${foot}$。可光束只从 $${A}$ 到 $${B}$。光束上的最近点对应的 $${T}$ 是多少？`,
    },
    name: T,
    clamping: [solution.shown.foot, 0, 1],
    why: { en: 'It is the same clamp as for the rug:', zh: '这就是地毯那一课的夹取：' },
    place: (t) => pointAt(solution, t),
  });
}

export function askWhereThatIs({ scene: { from, to }, beam: { direction }, shown }: Solution): Ask {
  const t = asPrinted(shown.t);
  const [{ x, y }, step, whole] = [
    along(from, direction, t),
    along(ORIGIN, direction, t),
    add(from, direction),
  ];
  const wrongEnd = along(from, to, t);
  const [start, way] = [math`${A}${coordinates(from)}`, math`${U} = ${coordinates(direction, 'along')}`];
  const share = mark('along', readable(shown.t));
  return askBlanks({
    prompt: {
      en: tex`Start at $${start}$, and go $${math`${T} = ${share}`}$ of the arrow $${way}$. Where are you?`,
      zh: tex`从 $${start}$ 出发，沿 $${way}$ 走它的 $${math`${T} = ${share}`}$ 倍，会到哪里？`,
    },
    line: math`${Q} ${equalsAfter(shown.t)} (${blank(mark('point', x))}, ${blank(mark('point', y))})`,
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'start-left-out',
        gives: [step.x, step.y],
        says: {
          en: tex`That is how far you go. Add it to $${A}$.`,
          zh: tex`这是走过的那一段，还要加上 $${A}$ 的坐标。`,
        },
      },
      {
        name: 'whole-way',
        gives: [whole.x, whole.y],
        says: {
          en: tex`That goes the whole way. First multiply the arrow by $${T}$.`,
          zh: tex`这是走完了全程。要先把向量乘以 $${T}$。`,
        },
      },
      {
        name: 'end-for-direction',
        gives: [wrongEnd.x, wrongEnd.y],
        says: {
          en: tex`Multiply the arrow $${U}$, not the point $${B}$.`,
          zh: tex`要乘的是向量 $${U}$，不是点 $${B}$ 的坐标。`,
        },
      },
    ]),
    hint: {
      en: tex`Across, it is $${math`${from.x} + ${share} \times ${direction.x}`}$. Do the same for up.`,
      zh: tex`横坐标是 $${math`${from.x} + ${share} \times ${direction.x}`}$，纵坐标也这样算。`,
    },
    why: {
      en: tex`That is the closest point: $${Q} = ${A} + ${T}\,${U}$.`,
      zh: tex`这就是最近点：$${Q} = ${A} + ${T}\,${U}$。`,
    },
    draw(filled) {
      const [across = 0, up = 0] = floatsIn(filled);
      return [dotMark({ x: across, y: up })];
    },
  });
}
