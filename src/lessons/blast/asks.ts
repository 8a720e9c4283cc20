import { askBlanks, askChoice, askNumber, type Ask, type Mistake } from '../../derivation/ask';
import { circleMark, dotMark, reachMarks } from '../../derivation/marks';
import { sentences, type Text } from '../../i18n/language';
import { askGaps, floatsIn, legMarks } from '../../lesson/sharedAsks';
import { comparedNumbers, comparison } from '../../lesson/verdictText';
import { polar } from '../../math/vector';
import { leadingTo, unsquaredRadius } from '../../methods/mistakes/circleMistakes';
import { boxForCircle } from '../../methods/mistakes/distanceMistakes';
import { whereWrong } from '../../methods/mistakes/lineMistakes';
import { coordinates, relation } from '../../notation/arithmetic';
import { standardForm } from '../../notation/circle';
import { blank, mark, math, type Piece } from '../../notation/math';
import { allDigits, readable } from '../../notation/rounding';
import { D, DX, DY, R } from '../../notation/symbols';
import { tex } from '../../notation/tex';
import { signOf } from './rule';
import type { Enemy, Scene, Solution } from './solve';

export function askWhereItHolds({ scene: { center, r }, chosen }: Solution): Ask {
  const equation = standardForm(center, chosen.radiusSquared);
  const says = {
    en: tex`Try the center, where both brackets are $0$. Is $0 + 0$ equal to $${chosen.radiusSquared}$?`,
    zh: tex`把圆心代进去试试：两个括号都是 $0$。$0 + 0$ 等于 $${chosen.radiusSquared}$ 吗？`,
  };
  return askChoice({
    prompt: {
      en: tex`This blast’s circle is $${equation}$. Which spots make that true?`,
      zh: tex`爆炸范围这个圆的方程是 $${equation}$。哪些位置能让它成立？`,
    },
    options: {
      all: { en: 'All that the blast covers', zh: '整个爆炸范围' },
      inside: { en: 'Only the inside', zh: '只有内部' },
      edge: { en: 'Only the edge', zh: '只有边缘' },
    },
    answer: 'edge',
    mistakes: [
      { name: 'whole-disc', gives: 'all', says },
      { name: 'inside-only', gives: 'inside', says },
    ],
    hint: {
      en: 'The equation says that the distance from the center is exactly the radius.',
      zh: '这个方程说的是：到圆心的距离恰好等于半径。',
    },
    why: {
      en: 'A slime inside does not fit it, but gets burned. So a game needs more than “equals”.',
      zh: '圆内的史莱姆不满足方程，却会被烧到。所以游戏不能只判断“等于”。',
    },
    reveals: Array.from({ length: 16 }, (_, index) =>
      dotMark(polar(center, Number(r), (index * Math.PI) / 8), { term: 'radius' }),
    ),
    draw: () => [circleMark(center, Number(r) / 8, { label: math`0 \ne ${chosen.radiusSquared}` })],
  });
}

export function askSlimeGaps({ scene: { center }, chosen: { position } }: Solution): Ask {
  const [from, to] = [coordinates(center, 'center'), coordinates(position, 'point')];
  return askGaps(
    { at: center, called: { en: tex`the center $${from}$`, zh: tex`圆心 $${from}$ ` } },
    { at: position, called: { en: tex`the slime $${to}$`, zh: tex`史莱姆 $${to}$` } },
  );
}

export function askWhatToCompare({ scene: { center, r }, chosen }: Solution): Ask {
  const [distance] = comparedNumbers(chosen);
  return askBlanks({
    prompt: {
      en: tex`Here $${math`${D}^2 = ${distance}`}$, and the radius is $${mark('radius', r)}$. Roots are slow. What should a game compare $${D}^2$ with?`,
      zh: tex`现在 $${math`${D}^2 = ${distance}`}$，半径是 $${mark('radius', r)}$。开方太慢，游戏该拿 $${D}^2$ 和哪个数比？`,
    },
    line: blank(mark('radius', chosen.radiusSquared)),
    mistakes: whereWrong<readonly Piece[]>([
      {
        name: 'radius-not-squared',
        gives: [r],
        says: {
          en: 'That compares a square with a length. The blast would reach only to the red circle.',
          zh: '这是拿平方和长度比。那样爆炸范围就成了红色的圆。',
        },
      },
      {
        name: 'doubled',
        gives: [r.mul(2)],
        says: {
          en: 'That doubles the radius. The distance was squared.',
          zh: '这是半径的 2 倍，可距离是平方过的。',
        },
      },
    ]),
    hint: {
      en: tex`What is $${D}^2$ for a slime that stands right on the edge?`,
      zh: tex`史莱姆恰好站在边缘上时，$${D}^2$ 是多少？`,
    },
    why: {
      en: 'Square the radius too. A longer side always makes a bigger square, so no root is needed.',
      zh: '把半径也平方就行了。边越长，正方形越大，所以不必开方。',
    },
    draw: (filled) => reachMarks(center, floatsIn(filled)[0] ?? 0),
  });
}

const edgeSlip = ({ rule }: Scene): Text =>
  rule === 'le'
    ? {
        en: tex`The sign $\le$ means “less than, or equal”. Right on the edge counts.`,
        zh: tex`$\le$ 的意思是“小于或等于”，恰好在边缘上也算。`,
      }
    : {
        en: tex`The sign $<$ leaves out “equal”. Right on the edge does not count.`,
        zh: tex`$<$ 不包括“等于”，恰好在边缘上不算。`,
      };

/** Whether each slip would call this slime hit. */
function slipsOn(scene: Scene, enemy: Enemy): Mistake<boolean>[] {
  const isOnEdge = enemy.verdict === 'touching';
  return [
    { name: 'edge-rule', gives: isOnEdge ? !enemy.isHit : undefined, says: edgeSlip(scene) },
    ...leadingTo([boxForCircle(enemy), unsquaredRadius(enemy)], (verdict) =>
      verdict === 'touching' ? scene.rule === 'le' : verdict === 'overlapping',
    ),
  ];
}

export function askIfHit({ scene, chosen }: Solution, finding: Text): Ask {
  const { center, r } = scene;
  const [across, up] = [mark('dx', chosen.offset.x), mark('dy', chosen.offset.y)];
  const sum = math`${across}^2 + ${up}^2 = ${readable(chosen.distanceSquared)}`;
  return askChoice({
    prompt: {
      en: tex`The rule is: hit when $${D}^2 ${signOf(scene)} ${R}^2$. Here $${DX} = ${across}$, $${DY} = ${up}$ and $${R} = ${mark('radius', r)}$. Is the slime hit?`,
      zh: tex`规则是 $${D}^2 ${signOf(scene)} ${R}^2$ 就算命中。现在 $${DX} = ${across}$，$${DY} = ${up}$，$${R} = ${mark('radius', r)}$。史莱姆被击中了吗？`,
    },
    options: { hit: { en: 'Hit', zh: '命中' }, safe: { en: 'Safe', zh: '未命中' } },
    answer: chosen.isHit ? 'hit' : 'safe',
    mistakes: leadingTo(slipsOn(scene, chosen), (isHit) => (isHit ? 'hit' : 'safe')),
    hint: {
      en: 'Square both gaps and add. Compare that with the radius squared.',
      zh: '把两段间距平方后相加，再和半径的平方比较。',
    },
    why: sentences(
      {
        en: tex`$${sum}$, and $${math`${R}^2 = ${readable(chosen.radiusSquared)}`}$.`,
        zh: tex`$${sum}$，而 $${math`${R}^2 = ${readable(chosen.radiusSquared)}`}$。`,
      },
      finding,
    ),
    givens: legMarks(center, chosen.position),
    draw: () => [circleMark(center, r, { label: '' })],
  });
}

export function askHowMany({ scene, enemies }: Solution): Ask {
  const { r } = scene;
  const squares = enemies.map(({ distanceSquared }) => tex`$${readable(distanceSquared)}$`);
  const count = (isHit: (enemy: Enemy) => boolean): number => enemies.filter(isHit).length;
  const slipped = (name: string): number =>
    count((enemy) => slipsOn(scene, enemy).find((slip) => slip.name === name)?.gives ?? enemy.isHit);
  return askNumber({
    prompt: {
      en: tex`The slimes’ $${D}^2$ values are ${squares.join(', ')}. The radius is $${mark('radius', r)}$. How many have $${D}^2 ${signOf(scene)} ${R}^2$, and are hit?`,
      zh: tex`各只史莱姆的 $${D}^2$ 是 ${squares.join('、')}，半径是 $${mark('radius', r)}$。有几只满足 $${D}^2 ${signOf(scene)} ${R}^2$，会被击中？`,
    },
    answer: count(({ isHit }) => isHit),
    mistakes: whereWrong(
      enemies
        .slice(0, 1)
        .flatMap((enemy) => slipsOn(scene, enemy))
        .filter(({ name }) => name !== 'bounding-box')
        .map((slip) => ({ ...slip, gives: slipped(slip.name) })),
    ),
    hint: {
      en: 'Square the radius once. Then hold each number against it.',
      zh: '先把半径平方，再逐个比较。',
    },
    why: {
      en: tex`One test for each slime, all against the same $${R}^2$. A game does it many times a second.`,
      zh: tex`每只史莱姆判断一次，用的都是同一个 $${R}^2$。游戏每秒要这样算很多遍。`,
    },
  });
}

export function askIfRoundingMatters({ chosen, floats }: Solution, finding: Text): Ask {
  const isClose = chosen.verdict === 'touching' || floats.isHit !== chosen.isHit;
  const computed = math`${allDigits(floats.distanceSquared)} ${relation(floats.distanceSquared, floats.radiusSquared)} ${allDigits(floats.radiusSquared)}`;
  return askChoice({
    prompt: {
      en: tex`On paper, $${D}^2$ against $${R}^2$ is $${comparison(chosen)}$. A computer rounds the 16th digit or so. Could so small an error change the answer?`,
      zh: tex`用笔算，$${D}^2$ 与 $${R}^2$ 的关系是 $${comparison(chosen)}$。计算机大约在第 16 位数字上舍入。这么小的误差，可能改变结论吗？`,
    },
    options: {
      no: { en: 'No, it is too small', zh: '不可能，太小了' },
      yes: { en: 'Yes, it could', zh: '有可能' },
    },
    answer: isClose ? 'yes' : 'no',
    mistakes: [
      {
        name: 'too-small-to-matter',
        gives: 'no',
        says: {
          en: 'This slime is right on the edge. How far would it have to move to be outside?',
          zh: '这只史莱姆正好在边缘上。它只要挪动多少，就到圆外了？',
        },
      },
      {
        name: 'always-matters',
        gives: 'yes',
        says: {
          en: 'Look how far apart the two numbers are. Could a tiny error close that gap?',
          zh: '看看这两个数差多少。那么小的误差补得上吗？',
        },
      },
    ],
    hint: { en: 'How much room is there between the two numbers?', zh: '这两个数之间还差多少？' },
    why: sentences(
      { en: tex`A computer gets $${computed}$.`, zh: tex`计算机算出的是 $${computed}$。` },
      finding,
    ),
  });
}
