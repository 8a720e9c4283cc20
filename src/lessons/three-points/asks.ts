import { askBlanks, askChoice, askPoint, type Ask } from '../../derivation/ask';
import { circleMark, dotMark, pathMark, rightAngleMark, type Mark } from '../../derivation/marks';
import { along, offsetTo, perpendicular, squaredLength, type RealPoint } from '../../math/surdPoint';
import { bearing, floatDistance, polar } from '../../math/vector';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { coordinates, row, sumOf } from '../../notation/arithmetic';
import { GENERAL_FORM } from '../../notation/circle';
import { blank, mark } from '../../notation/math';
import { shortened } from '../../notation/rounding';
import { DX, DY, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { viewerOf, type Found, type FromTangent, type FromThree, type FromTwo } from './solve';

const typable = ({ x, y }: RealPoint): RealPoint => ({ x: shortened(x), y: shortened(y) });

/** The way from the center to the rim: across, then up or down. */
export function legMarks({ center, rim }: Found): Mark[] {
  const corner = { x: rim.x, y: center.y };
  return [pathMark([center, corner], { term: 'dx' }), pathMark([corner, rim], { term: 'dy' })];
}

export function askGaps({ found, style: { math } }: FromTwo): Ask {
  const { center, rim } = found;
  const gap = typable(found.gap);
  const pair = ({ x, y }: RealPoint): RealPoint['x'][] => [shortened(x), shortened(y)];
  return askBlanks({
    prompt: {
      en: tex`From the center to $P$: how far across, and how far up? Left and down count as minus.`,
      zh: tex`从圆心到 $P$，横着、竖着各走多远？向左、向下记为负。`,
    },
    line: row(math`${DX} = ${blank(mark('dx', gap.x))}`, math`${DY} = ${blank(mark('dy', gap.y))}`),
    mistakes: whereWrong([
      {
        name: 'backward',
        gives: pair(offsetTo(rim, center)),
        says: {
          en: tex`That leads from $P$ to the center. Go the other way.`,
          zh: tex`这是从 $P$ 走到圆心，方向反了。`,
        },
      },
      {
        name: 'from-the-origin',
        gives: pair(rim),
        says: {
          en: 'That is counted from the origin. Start at the center.',
          zh: '这是从原点量起的，要从圆心量起。',
        },
      },
    ]),
    hint: {
      en: tex`Take the center’s coordinates away from those of $P$.`,
      zh: tex`用 $P$ 的坐标减去圆心的坐标。`,
    },
    why: {
      en: 'With the radius, the two gaps make a right triangle.',
      zh: '这两段和半径围成一个直角三角形。',
    },
    givens: legMarks(found),
  });
}

export const askOpposite = ({ found: { center, rim, gap } }: FromTwo): Ask =>
  askPoint({
    prompt: {
      en: tex`Which point of the circle is straight across from $P$?`,
      zh: tex`圆上与 $P$ 正对着的点是哪一个？`,
    },
    answer: typable(along(center, gap, -1)),
    mistakes: whereWrong([
      {
        name: 'through-the-origin',
        gives: typable({ x: rim.x.neg(), y: rim.y.neg() }),
        says: {
          en: 'That goes through the origin. A diameter goes through the center.',
          zh: '这是关于原点对称的点。直径经过的是圆心。',
        },
      },
    ]),
    hint: {
      en: tex`Go from $P$ to the center, and then the same way again.`,
      zh: tex`从 $P$ 走到圆心，再照同样的走法走一次。`,
    },
    why: { en: 'The center is halfway between the two.', zh: '圆心正是这两点连线的中点。' },
    draw: (point) => [pathMark([rim, point])],
  });

export function askAngle({ scene: { p, q }, found }: FromTwo): Ask {
  const viewer = viewerOf(found);
  return askChoice({
    prompt: {
      en: tex`Join any other point of the circle to $P$ and to $Q$. What angle do the two lines make?`,
      zh: tex`在圆上另取一点，分别与 $P$、$Q$ 相连。两条连线的夹角是多少？`,
    },
    options: {
      sixty: { en: 'Always 60°', zh: '总是 60°' },
      right: { en: 'Always 90°', zh: '总是 90°' },
      changes: { en: 'It depends on the point', zh: '随点的位置变化' },
    },
    answer: 'right',
    mistakes: [
      {
        name: 'angle-changes',
        gives: 'changes',
        says: {
          en: 'The two lengths change. But compare the red angle with the first one.',
          zh: '两条线的长度会变。不过，比一比红色的角和原来的角。',
        },
      },
    ],
    hint: {
      en: 'Join the point to the center too. That makes two triangles, each with two equal sides.',
      zh: '再把这个点与圆心相连，得到两个等腰三角形。',
    },
    why: { en: 'An angle in a semicircle is a right angle.', zh: '直径所对的圆周角是直角。' },
    givens: [pathMark([p, viewer, q], { term: 'along' }), dotMark(viewer, { term: 'along' })],
    reveals: [rightAngleMark(viewer, p, q)],
    draw: () => [
      pathMark([p, polar(found.center, Number(found.radius), bearing(p, q) - 2), q], { label: '' }),
    ],
  });
}

export function askWhichDistance({ found: { center, rim, gap } }: FromTangent): Ask {
  const elsewhere = along(rim, perpendicular(gap));
  return askChoice({
    prompt: {
      en: tex`The circle must just touch the line. Which distance from the center is its radius $${R}$?`,
      zh: tex`圆要与直线刚好相切。半径 $${R}$ 等于圆心到哪里的距离？`,
    },
    options: {
      any: { en: 'To any point of the line', zh: '直线上任意一点' },
      closest: { en: 'To the line’s closest point', zh: '直线上最近的点' },
    },
    answer: 'closest',
    mistakes: [
      {
        name: 'any-point',
        gives: 'any',
        says: {
          en: 'The red circle takes one such point, and it cuts the line.',
          zh: '红色的圆就取了这样一点，它与直线相交了。',
        },
      },
    ],
    hint: {
      en: 'Let the circle grow from its center. When does it first meet the line?',
      zh: '让圆从圆心慢慢变大，它最先碰到直线上的哪一点？',
    },
    why: {
      en: 'Any bigger, and the circle would cut the line twice.',
      zh: '再大一点，圆就会与直线相交于两点。',
    },
    draw: () => [circleMark(center, floatDistance(center, elsewhere))],
  });
}

export function askFirstEquation({ scene: { p }, style }: FromThree): Ask {
  const squares = squaredLength(p);
  const left = sumOf([
    [shortened(p.x), 'D'],
    [shortened(p.y), 'E'],
    [1, 'F'],
  ]);
  return askBlanks({
    prompt: {
      en: style.tex`Another way: put $P${coordinates(p)}$ into $${GENERAL_FORM}$. What ends up on the right?`,
      zh: style.tex`换一种解法：把 $P${coordinates(p)}$ 代入 $${GENERAL_FORM}$，整理后右边是多少？`,
    },
    line: style.math`${left} = ${blank(shortened(squares.neg()))}`,
    mistakes: whereWrong([
      {
        name: 'sign-kept',
        gives: [shortened(squares)],
        says: {
          en: 'The two squares change their sign when they move to the right.',
          zh: '两个平方移到右边要变号。',
        },
      },
      {
        name: 'squares-dropped',
        gives: [0],
        says: { en: tex`$x^2$ and $y^2$ become numbers too.`, zh: tex`$x^2$ 和 $y^2$ 也要代入，不能漏掉。` },
      },
    ]),
    hint: {
      en: tex`Work out $x^2 + y^2$ at $P$, and move it to the right.`,
      zh: tex`算出点 $P$ 处 $x^2 + y^2$ 的值，再移到右边。`,
    },
    why: {
      en: 'Each point gives one such equation, and three unknowns need three.',
      zh: '每个点给出一个这样的方程，三个未知数需要三个方程。',
    },
  });
}
