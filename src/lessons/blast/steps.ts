import type { Expression } from '../../algebra/expression';
import type { Text } from '../../i18n/language';
import { Surd } from '../../math/surd';
import { surdPoint } from '../../math/surdPoint';
import { circleEquation } from '../../methods/circleEquation';
import { relation } from '../../notation/arithmetic';
import { STANDARD_FORM } from '../../notation/circle';
import { allDigits, readable } from '../../notation/rounding';
import { DECIMALS } from '../../notation/style';
import { A, B, D, DX, DY, R } from '../../notation/symbols';
import { isRounded, letter, mark, math } from '../../notation/math';
import { tex } from '../../notation/tex';
import type { Step } from '../../lesson/lesson';
import { distanceLine, gapLines, PYTHAGORAS, radiusLine } from '../../lesson/sharedLines';
import { comparedNumbers, verdictSign } from '../../lesson/verdictText';
import { askToSquare } from '../../lesson/sharedAsks';
import {
  askHowMany,
  askIfHit,
  askIfRoundingMatters,
  askSlimeGaps,
  askWhatToCompare,
  askWhereItHolds,
} from './asks';
import { signOf } from './rule';
import type { Enemy, Solution, StepName } from './solve';

const [X, Y] = [mark('point', 'x'), mark('point', 'y')];

function finding({ verdict, isHit }: Enemy): Text {
  if (verdict === 'apart')
    return { en: 'This slime is outside the blast, and safe.', zh: '这只史莱姆在爆炸范围之外，安然无恙。' };
  if (verdict === 'overlapping')
    return { en: 'This slime is inside the blast, and is hit.', zh: '这只史莱姆在爆炸范围之内，被击中了。' };
  return isHit
    ? {
        en: tex`This slime is exactly on the edge. With $\le$, it is hit.`,
        zh: tex`这只史莱姆恰好在边缘上。按 $\le$ 判断，它被击中了。`,
      }
    : {
        en: tex`This slime is exactly on the edge. With $<$, it escapes.`,
        zh: tex`这只史莱姆恰好在边缘上。按 $<$ 判断，它逃过一劫。`,
      };
}

/** Ends a chain of equals signs, where "25 = 25" would read as a slip. */
function againstRadius(enemy: Enemy, sign: string = verdictSign(enemy)): Expression {
  const [distance, radius] = comparedNumbers(enemy);
  const [left, right] = [mark('distance', distance), mark('radius', radius)];
  if (sign === '=') return math`${left} = ${R}^2`;
  return radius.isRounded ? math`${left} ${sign} ${right} = ${R}^2` : math`${left} ${sign} ${right}`;
}

function floatFinding({ chosen, floats }: Solution): Text {
  if (floats.isHit === chosen.isHit) {
    return {
      en: 'Here the floats agree with the exact answer. They do not always, as the example “Floats miss” shows.',
      zh: '这一次浮点数与精确计算的结论一致。但并非总是如此，示例“浮点数漏判”就是反例。',
    };
  }
  return floats.isHit
    ? {
        en: 'Rounding changes the answer: floats hit a slime that should be safe.',
        zh: '舍入误差改变了结论：本该安全的史莱姆被判成了命中。',
      }
    : {
        en: 'Rounding changes the answer: floats miss a slime that should be hit.',
        zh: '舍入误差改变了结论：本该命中的史莱姆被漏掉了。',
      };
}

export function steps(solution: Solution): readonly [Step<StepName>, ...Step<StepName>[]] {
  const { scene, chosen, enemies, floats } = solution;
  const rule = signOf(scene);
  const blast = {
    center: surdPoint(scene.center),
    radiusSquared: Surd.of(chosen.radiusSquared),
    name: letter('c'),
  };
  const [edge] = circleEquation(blast, DECIMALS).steps;
  const squares = math`${mark('dx', readable(chosen.offset.x.pow(2)))} + ${mark('dy', readable(chosen.offset.y.pow(2)))}`;
  const hits = enemies.filter((enemy) => enemy.isHit).length;

  return [
    {
      ...edge,
      name: 'edge',
      title: { en: 'The equation is only the edge', zh: '方程只表示边缘' },
      why: {
        en: tex`The circle’s equation holds for points exactly $${R}$ from the center. A blast also burns everything closer, so we will need an inequality.`,
        zh: tex`圆的方程只对到圆心的距离恰好为 $${R}$ 的点成立。可是离得更近的地方也会被炸到，所以我们需要一个不等式。`,
      },
      letters: [STANDARD_FORM],
      ask: () => askWhereItHolds(solution),
    },
    {
      name: 'gaps',
      title: { en: 'Pick an enemy', zh: '选一个敌人' },
      why: {
        en: tex`Choose any slime $(${X}, ${Y})$ in the figure. Subtract the center to see how far across and how far up it stands.`,
        zh: tex`在图中任选一只史莱姆 $(${X}, ${Y})$，减去圆心的坐标，就知道它横向、纵向各偏了多少。`,
      },
      letters: [math`${DX} = ${X} - ${A} \qquad ${DY} = ${Y} - ${B}`],
      numbers: gapLines([chosen.position, 'point'], [scene.center, 'center']),
      ask: () => askSlimeGaps(solution),
    },
    {
      name: 'distance',
      title: { en: 'Square and add', zh: '平方后相加' },
      why: {
        en: 'By Pythagoras, this is the squared distance. It is also the left side of the circle’s equation, with the slime put in.',
        zh: '由勾股定理，这就是距离的平方，也正是把史莱姆的坐标代入圆的方程后左边的值。',
      },
      letters: [PYTHAGORAS],
      numbers: [distanceLine(chosen.offset, chosen.distanceSquared)],
      ask: () => askToSquare({ gap: chosen.offset, center: scene.center, closest: chosen.position }),
    },
    {
      name: 'no-root',
      title: { en: 'No square root needed', zh: '不必开方' },
      why: {
        en: tex`The longer side makes the bigger square, so $${D}^2$ and $${R}^2$ compare just as $${D}$ and $${R}$ do. Squaring $${R}$ is quicker than taking a root.`,
        zh: tex`边越长，正方形越大，所以比较 $${D}^2$ 与 $${R}^2$ 就等于比较 $${D}$ 与 $${R}$。把 $${R}$ 平方比开方更省事。`,
      },
      letters: [math`${D} ${rule} ${R} \iff ${D}^2 ${rule} ${R}^2`],
      numbers: [radiusLine(chosen)],
      ask: () => askWhatToCompare(solution),
    },
    {
      name: 'compare',
      title: { en: tex`$=$ becomes $${rule}$`, zh: tex`把 $=$ 换成 $${rule}$` },
      why: {
        en: tex`With $\le$ the edge belongs to the blast; with $<$ it does not. That is a rule of the game, and most games choose $\le$.`,
        zh: tex`用 $\le$，边缘算在爆炸范围内；用 $<$ 则不算。这是游戏规则的选择，多数游戏用 $\le$。`,
      },
      letters: [math`(${X} - ${A})^2 + (${Y} - ${B})^2 ${rule} ${R}^2`],
      conclusion: {
        lines: [
          math`${isRounded(squares) ? math`${DX}^2 + ${DY}^2` : squares} = ${againstRadius(chosen, chosen.isHit ? rule : undefined)}`,
        ],
        text: finding(chosen),
      },
      ask: () => askIfHit(solution, finding(chosen)),
    },
    {
      name: 'everyone',
      title: { en: 'Test every enemy', zh: '逐个判断所有敌人' },
      why: {
        en: tex`A game runs that one line for each enemy. $${R}^2$ is the same for all of them.`,
        zh: tex`游戏对每个敌人都执行这一行判断，而 $${R}^2$ 只需要算一次。`,
      },
      conclusion: {
        lines: enemies.map(
          (enemy) => math`${mark('distance', letter('d', String(enemy.number)))}^2 = ${againstRadius(enemy)}`,
        ),
        text: {
          en: `The fireball hits ${hits} of ${enemies.length}.`,
          zh: `${enemies.length} 个敌人中有 ${hits} 个被击中。`,
        },
      },
      ask: () => askHowMany(solution),
    },
    {
      name: 'floats',
      title: { en: 'What a computer sees', zh: '计算机算出来是多少' },
      why: {
        en: tex`Programs store numbers as floats, which cannot hold most decimals exactly. Right on the edge, that tiny error can tip the answer. Compare $${D}^2$ with $${R}^2$ as a computer has them.`,
        zh: tex`程序用浮点数存储数值，多数小数都存不精确。恰好在边缘上时，这点误差足以改变结论。看看计算机算出的 $${D}^2$ 和 $${R}^2$。`,
      },
      conclusion: {
        lines: [
          math`${mark('distance', allDigits(floats.distanceSquared))} ${relation(floats.distanceSquared, floats.radiusSquared)} ${mark('radius', allDigits(floats.radiusSquared))}`,
        ],
        text: floatFinding(solution),
      },
      ask: () => askIfRoundingMatters(solution, floatFinding(solution)),
    },
  ];
}
