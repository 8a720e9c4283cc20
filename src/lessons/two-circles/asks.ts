import { askBlanks, askChoice, askNumber, type Ask } from '../../derivation/ask';
import { circleMark, dotMark, pathMark, reachMarks, rightAngleMark, type Mark } from '../../derivation/marks';
import { valueOf } from '../../algebra/valueOf';
import { verdictOf } from '../../geometry/verdict';
import type { Text } from '../../i18n/language';
import { SHAPE_VERDICTS } from '../../lesson/verdictText';
import { bearing, polar } from '../../math/vector';
import { leadingTo } from '../../methods/mistakes/circleMistakes';
import { rootTaken, squaringMistakes } from '../../methods/mistakes/distanceMistakes';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { coordinates } from '../../notation/arithmetic';
import { blank, mark, math } from '../../notation/math';
import { shortened } from '../../notation/rounding';
import { D, R1, R2 } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import type { Solution } from './solve';
import { C1, C2, H, M } from './symbols';

/** The second ball, slid along the line of centers until it is this far from the first. */
export function ballAt({ scene: { center, other, r2 } }: Solution, distance: number): Mark[] {
  const at = polar(center, distance, bearing(center, other));
  return [circleMark(at, r2, { dashed: true }), pathMark([center, at])];
}

export function askDistance({ scene: { center, other }, collision: { distanceSquared } }: Solution): Ask {
  const corner = { x: other.x, y: center.y };
  return askBlanks({
    prompt: {
      en: tex`The centers are $${coordinates(center, 'center')}$ and $${coordinates(other, 'shape')}$, a distance $${D}$ apart. What is $${D}^2$?`,
      zh: tex`两个圆心是 $${coordinates(center, 'center')}$ 和 $${coordinates(other, 'shape')}$，圆心距记作 $${D}$。$${D}^2$ 是多少？`,
    },
    line: math`${D}^2 = ${blank(mark('distance', shortened(distanceSquared)))}`,
    mistakes: leadingTo(
      whereWrong([...squaringMistakes(center, other), rootTaken(distanceSquared)]),
      (wrong) => [shortened(wrong)],
    ),
    hint: {
      en: 'How far across, and how far up? Square both, and add.',
      zh: '横着、竖着各差多少？分别平方，再相加。',
    },
    why: { en: 'That is Pythagoras, from center to center.', zh: '这就是勾股定理，斜边是连心线。' },
    givens: [pathMark([center, corner], { term: 'dx' }), pathMark([corner, other], { term: 'dy' })],
    reveals: [pathMark([center, other], { term: 'distance' })],
    draw: ([filled]) => reachMarks(center, Number(filled && valueOf(filled))),
  });
}

export function askReach(solution: Solution): Ask {
  const { r, r2 } = solution.scene;
  const tooClose: Text = {
    en: 'That is only one radius. The red ball has sunk in: it has a radius of its own.',
    zh: '这只是一个半径。红色的球陷进去了，两个球的半径都要算上。',
  };
  return askNumber({
    prompt: {
      en: tex`The radii are $${mark('radius', r)}$ and $${mark('radius', r2)}$. How far apart will the centers be when the balls first touch?`,
      zh: tex`两个半径是 $${mark('radius', r)}$ 和 $${mark('radius', r2)}$。两个球刚碰到时，圆心相距多远？`,
    },
    answer: shortened(solution.reach),
    isLength: true,
    asks: ['d'],
    mistakes: leadingTo(
      whereWrong([
        { name: 'first-radius-only', gives: r, says: tooClose },
        { name: 'second-radius-only', gives: r2, says: tooClose },
        {
          name: 'diameters',
          gives: r.add(r2).mul(2),
          says: {
            en: 'Too far. Only half of each ball lies between the centers.',
            zh: '太远了。每个球只有一半在两个圆心之间。',
          },
        },
      ]),
      shortened,
    ),
    hint: {
      en: 'Go from one center to the spot where they touch, then on to the other center.',
      zh: '从一个圆心走到接触点，再走到另一个圆心。',
    },
    why: {
      en: 'Add the radii. Any closer, and the balls overlap.',
      zh: '就是两个半径之和。再近一点，两个球就重叠了。',
    },
    draw: (distance) => ballAt(solution, distance),
  });
}

export function askHandover({ scene: { center, r, other, r2 } }: Solution): Ask {
  const half = Number(r2) / 2;
  const traded = [
    circleMark(center, Number(r) + half, { term: 'radius', dashed: true, label: '' }),
    circleMark(other, half, { term: 'radius', dashed: true, label: '' }),
  ];
  const says = {
    en: 'In red, half of it has been handed over. One edge moved out just as far as the other moved back.',
    zh: '红色是让出一半半径后的样子。一个球的边缘前进多少，另一个就后退多少。',
  };
  return askChoice({
    prompt: {
      en: 'Take some radius from the second ball, and give it to the first. Are they more likely to hit now?',
      zh: '把第二个球的半径分一些给第一个球，它们会更容易撞上吗？',
    },
    options: {
      more: { en: 'More likely', zh: '更容易' },
      same: { en: 'No change', zh: '没有变化' },
      less: { en: 'Less likely', zh: '更不容易' },
    },
    answer: 'same',
    mistakes: [
      { name: 'only-growing', gives: 'more', says },
      { name: 'only-shrinking', gives: 'less', says },
    ],
    hint: { en: 'What happens to the sum of the radii?', zh: '两个半径的和变了吗？' },
    why: {
      en: 'The sum stays the same. So give it all away, and the second ball is only a point.',
      zh: '半径之和不变。所以可以全部让出去，第二个球就成了一个点。',
    },
    draw: () => traded,
  });
}

export function askVerdict({ scene: { r, r2 }, collision }: Solution, why: Text): Ask {
  const { distanceSquared, verdict } = collision;
  const [one, two] = [mark('radius', r), mark('radius', r2)];
  return askChoice({
    prompt: {
      en: tex`The radii are $${one}$ and $${two}$, and $${math`${D}^2 = ${mark('distance', shortened(distanceSquared))}`}$. Are the balls apart, touching or overlapping?`,
      zh: tex`两个半径是 $${one}$ 和 $${two}$，$${math`${D}^2 = ${mark('distance', shortened(distanceSquared))}`}$。两个球的位置关系是什么？`,
    },
    options: SHAPE_VERDICTS,
    answer: verdict,
    mistakes: [
      {
        name: 'squares-added',
        gives: verdictOf(distanceSquared.compare(r.square().add(r2.square()))),
        says: {
          en: 'Did you square each radius by itself? Add them first, and then square.',
          zh: '是不是把两个半径分别平方了？要先相加，再平方。',
        },
      },
      {
        name: 'looks-like-a-touch',
        gives: 'touching',
        says: {
          en: tex`They may look it. But to just touch, $${D}^2$ must be exactly the sum of the radii, squared.`,
          zh: tex`光看图可不行。刚好接触时，$${D}^2$ 必须正好等于半径之和的平方。`,
        },
      },
    ],
    hint: {
      en: tex`Compare $${D}^2$ with $${math`(${one} + ${two})^2`}$.`,
      zh: tex`比较 $${D}^2$ 与 $${math`(${one} + ${two})^2`}$。`,
    },
    why,
  });
}

export function askOtherLeg({ scene: { center, other }, common }: Solution): Ask {
  const [top] = common?.points ?? [];
  return askBlanks({
    prompt: {
      en: tex`A common point is $${M}$ along from $${C1}$, then $${H}$ to the side. Two right triangles share $${H}$. Finish the second, using $${D}$ and $${M}$.`,
      zh: tex`从 $${C1}$ 沿连心线走 $${M}$，再垂直走 $${H}$，就到了公共点。两个直角三角形共用 $${H}$，请用 $${D}$ 和 $${M}$ 把式子补完整。`,
    },
    line: math`${R1}^2 - ${M}^2 = ${R2}^2 - ${blank(math`(${D} - ${M})^2`)}`,
    mistakes: [
      {
        name: 'not-squared',
        gives: [math`${D} - ${M}`],
        says: {
          en: 'That is the leg. Pythagoras needs its square.',
          zh: '这是直角边的长，勾股定理要用它的平方。',
        },
      },
      {
        name: 'squared-term-by-term',
        gives: [math`${D}^2 - ${M}^2`],
        says: { en: 'Subtract first, and then square the whole leg.', zh: '要先相减，再把整条边平方。' },
      },
    ],
    hint: {
      en: tex`From $${C1}$ to $${C2}$ is $${D}$. How much of that is left after $${M}$?`,
      zh: tex`$${C1}$ 到 $${C2}$ 的距离是 $${D}$，走了 $${M}$ 还剩多少？`,
    },
    why: {
      en: tex`Each side is $${H}^2$, and only $${M}$ is unknown.`,
      zh: tex`两边都等于 $${H}^2$，未知数只有 $${M}$。`,
    },
    givens:
      common && top
        ? [
            pathMark([center, top, other], { term: 'radius' }),
            pathMark([center, common.foot], { term: 'along', label: M }),
            pathMark([common.foot, top], { term: 'point', label: H }),
            rightAngleMark(common.foot, center, top),
            dotMark(top),
          ]
        : [],
  });
}

export function askIsHit({ collision: { verdict, position } }: Solution, why: Text): Ask {
  return askChoice({
    prompt: {
      en: 'In a game, the balls are solid. Does this count as a hit?',
      zh: '游戏里的球是实心的。这样算撞上吗？',
    },
    options: { hit: { en: 'A hit', zh: '算' }, miss: { en: 'No hit', zh: '不算' } },
    answer: verdict === 'apart' ? 'miss' : 'hit',
    mistakes: [
      {
        name: 'curves-only',
        gives: position === 'contained' ? 'miss' : undefined,
        says: {
          en: 'The edges do not meet. But could two solid balls both be here, without bumping?',
          zh: '边缘确实没有相交。可是两个实心球能这样放着而不碰到吗？',
        },
      },
    ],
    hint: { en: 'Is any point in or on both balls?', zh: '有没有一个点同时属于两个球？' },
    why,
  });
}
