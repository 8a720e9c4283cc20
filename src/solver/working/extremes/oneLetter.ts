import type { Expression } from '../../../algebra/expression';
import { discriminantOf } from '../../../algebra/letters/factor';
import {
  degreeIn,
  isNumber,
  isPositive,
  lettersOf,
  NIL,
  partsIn,
  product,
} from '../../../algebra/letters/poly';
import { Quantity } from '../../../algebra/letters/quantity';
import { nameTree } from '../../../algebra/read/statementTokens';
import { chain } from '../../../notation/arithmetic';
import { math } from '../../../notation/math';
import { DELTA } from '../../../notation/quadratic';
import { valueIn } from '../../answer/range';
import { ONE, signOf, ZERO } from '../../model/things';
import { writeInLetters } from '../letters/constant';
import { hasRoots, reduce } from '../letters/demand';
import { inequalityStep, stretchesOf } from '../letters/inequality';
import { collected, tex, treeOfQuantity } from '../print';
import { between, type Route } from './route';

const written = treeOfQuantity;

/** A quadratic in one free letter, or its root, by completing the square; a fraction of two, by Δ. */
export const inOneLetter: Route = ({ asked, sheet }) => {
  const value = valueIn(asked);
  const plain = hasRoots(value) ? value.square() : value;
  const [unknown = '', more] = plain.letters;
  const bottom = product(plain.bottom);
  if (
    more ||
    hasRoots(plain) ||
    lettersOf(plain.top, bottom).length !== 1 ||
    Math.max(degreeIn(plain.top, unknown), degreeIn(bottom, unknown)) !== 2
  )
    return undefined;
  const rooted = (end?: Quantity): Quantity | undefined => (plain === value ? end : (end ?? ZERO).sqrt());
  const [t, under] = [
    nameTree(unknown),
    (tree: Expression): Expression => (plain === value ? tree : math`\sqrt{${tree}}`),
  ];
  if (isNumber(bottom)) {
    writeInLetters(asked, sheet);
    const [c, b, a] = [0, 1, 2].map((power) => plain.with(partsIn(plain.top, unknown)[power] ?? NIL)) as [
      Quantity,
      Quantity,
      Quantity,
    ];
    const shift = b.div(a).div(2);
    const vertex = c.sub(a.mul(shift.square()));
    const square = math`${collected([
      [ONE, t],
      [shift, ''],
    ])}^2`;
    const at = tex`$${t} = ${written(shift.neg())}$`;
    sheet.add('extreme', 'general-form', {
      name: 'square',
      title: { en: 'Complete the square', zh: '配方' },
      why: {
        en: `A square is never negative, and this one is 0 at ${at}.`,
        zh: `平方非负，当 ${at} 时等于 0。`,
      },
      numbers: [
        chain(
          under(written(plain)),
          under(
            collected([
              [a, square],
              [vertex, ''],
            ]),
          ),
        ),
      ],
    });
    return signOf(a) === 1 ? between(rooted(vertex)) : between(rooted(), rooted(vertex));
  }
  if (!isPositive(bottom)) return undefined;
  writeInLetters(asked, sheet);
  const name = sheet.valueName();
  const parts = partsIn(Quantity.letter(name).sub(plain).top, unknown);
  const inequality = reduce({ left: Quantity.fraction(discriminantOf(parts)), sign: '≥', right: ZERO });
  const quadratic = collected(
    [2, 1, 0].map(
      (power) =>
        [Quantity.fraction(parts[power] ?? NIL), power === 2 ? math`${t}^2` : power ? t : ''] as const,
    ),
  );
  sheet.add(
    'extreme',
    undefined,
    {
      name: 'discriminant',
      title: { en: 'Ask which values can be reached', zh: '用判别式求取值范围' },
      why: {
        en: tex`Call it $${nameTree(name)}$, and clear the fraction. The equation needs a real $${t}$, so $${DELTA} \ge 0$.`,
        zh: tex`设它为 $${nameTree(name)}$，去分母。关于 $${t}$ 的方程要有实数根，所以 $${DELTA} \ge 0$。`,
      },
      numbers: [math`${nameTree(name)} = ${written(plain)}`, math`${quadratic} = 0`, ...inequality.lines],
    },
    inequalityStep(inequality, name),
  );
  return stretchesOf([inequality], name).flatMap(({ from, to }) =>
    between(rooted(from.value), rooted(to.value)),
  );
};
