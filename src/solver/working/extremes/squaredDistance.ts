import type { Expression } from '../../../algebra/expression';
import { nameTree } from '../../../algebra/read/statementTokens';
import { chain } from '../../../notation/arithmetic';
import { letter, math } from '../../../notation/math';
import { readOff } from '../../model/equations';
import { norm, point, signOf, ZERO, type Point, type Thing } from '../../model/things';
import { hasRoots } from '../letters/demand';
import { lengthBetween, multiplied, unrooted } from '../letters/measures';
import { lengthSketch } from '../letters/sketch';
import { endsOf, isOperation, spelled } from '../operations';
import { symbolFor } from '../phrase';
import { collected, squaresOf, substituted, tex, treeOfQuantity, treeOfThing } from '../print';
import { reach } from './reach';
import { backStep, between, boundLines, overCircle, type Route } from './route';

const written = treeOfQuantity;

/** x² + y² − 2x, a dot product or a sum of squared distances is a squared distance from some fixed point. */
export const bySquaredDistance: Route = (question) => {
  const { circle, mover, value } = overCircle(question) ?? {};
  const whole = value && hasRoots(value) ? value.square() : value;
  if (!circle || !mover || !whole || hasRoots(whole) || whole.bottom.length > 0) return undefined;
  const { degree, of } = readOff(whole);
  const times = of(2, 0);
  if (degree !== 2 || !of(1, 1).isZero || !times.sub(of(0, 2)).isZero) return undefined;
  const { sheet, asked, asking } = question;
  const fixed = point(of(1, 0).div(times).div(-2), of(0, 1).div(times).div(-2));
  const rest = of(0, 0).sub(norm(fixed).mul(times));
  const [moving, anchor] = [sheet.nameOf(mover), sheet.nameOf(fixed)];
  const length = math`|${moving}${anchor}|`;
  const timesSquare = (square: Expression): Expression =>
    collected([
      [times, square],
      [rest, ''],
    ]);
  const inLength = (size: Expression): Expression => substituted(timesSquare(math`L^2`), { L: size });
  const inSquares = timesSquare(squaresOf({ ...circle, center: fixed }));
  const rooted = (tree: Expression): Expression => (whole === value ? tree : math`\sqrt{${tree}}`);
  sheet.add('extreme', 'equation', {
    name: 'squares',
    title: { en: 'See it as a distance', zh: '把式子看作距离' },
    why: {
      en: tex`With $${moving}(x, y)$, complete the squares: they are the squared distance from $${anchor}$.`,
      zh: tex`设 $${moving}(x, y)$，配方后得到它与 $${anchor}$ 的距离的平方。`,
    },
    numbers: [
      chain(inCoordinates(asked, mover), rooted(written(whole)), rooted(inSquares), rooted(inLength(length))),
    ],
    marksAt: lengthSketch(fixed, mover as Point),
  });
  const grows = signOf(times) === 1;
  const lengths = reach(circle, fixed, length, { sheet, asking: grows ? asking : 'range' });
  if (!grows) lengths.reverse();
  const ends = lengths
    .map((end) => end.square().mul(times).add(rest))
    .map((end) => (whole === value ? end : end.sqrt()));
  const [least, most] = lengths.map((end, index) =>
    chain(rooted(inLength(written(end))), written(ends[index] ?? ZERO)),
  );
  sheet.add(
    'extreme',
    undefined,
    backStep(length, boundLines(symbolFor(asked) ?? nameTree(sheet.valueName()), asking, least, most)),
  );
  return between(...ends);
};

/** Before it is multiplied out, where it is made of lengths or is a dot product. */
function inCoordinates(asked: Thing, mover: Thing): Expression | undefined {
  const [x, y] = [(mover as Point).x, (mover as Point).y].map(({ letters }) => letters.join());
  const formula = (thing: Thing): Expression => {
    const [p, q] = (thing.word === 'Dot' ? thing.from : endsOf(thing)) ?? [];
    if (p && q)
      return thing.word === 'Dot'
        ? multiplied(p as Point, q as Point)
        : lengthBetween(p as Point, q as Point).tree;
    return isOperation(thing) ? spelled(thing, formula) : treeOfThing(thing);
  };
  return substituted(unrooted(formula(asked)), { [x ?? '']: letter('x'), [y ?? '']: letter('y') });
}
