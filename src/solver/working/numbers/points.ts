import type { Expression } from '../../../algebra/expression';
import { nameTree } from '../../../algebra/read/statementTokens';
import { askPoint } from '../../../derivation/ask';
import { dotMark, pathMark, straightMark } from '../../../derivation/marks';
import type { Named, Step } from '../../../derivation/step';
import { solveLine } from '../../../geometry';
import type { RealPoint } from '../../../math/surdPoint';
import { circleEquation } from '../../../methods/circleEquation';
import { midpoint } from '../../../methods/midpoint';
import { reflectInLine, reflectInPoint } from '../../../methods/reflect';
import { pointLabel } from '../../../notation/arithmetic';
import { handy } from '../../../notation/rounding';
import { carryOut } from '../../model/commands';
import { IN_NUMBERS, realLineIn, realPointIn } from '../../model/figure';
import { point, X, Y, type Circle, type Path, type Point, type Thing } from '../../model/things';
import { equationAt, tex, treeOfThing } from '../print';
import { sourceOf, topicOf, type Sheet } from '../sheet';
import type { Method } from './method';

export const midpointOf: Method = (call, sheet) => {
  const [from, to] = call.from;
  sheet.work(from, to);
  sheet.add(
    topicOf(call),
    'three-points',
    ...midpoint(sheet.point(from), sheet.point(to), sheet.style, sheet.christen(call, 'M', 'N')).steps,
  );
};

/** In a level or an upright mirror, only one coordinate changes. */
function acrossLevelLine(from: Named<RealPoint>, mirror: Thing, sheet: Sheet, name: Expression): Step {
  const { free, bound, intercept } = solveLine(sheet.line(mirror));
  const image = { x: from.x, y: from.y, [bound]: intercept.mul(2).sub(from[bound]) };
  const why = {
    en: tex`Its $${free}$ stays, and its $${bound}$ goes as far to the other side of $${handy(intercept)}$.`,
    zh: tex`$${free}$ 不变，$${bound}$ 关于 $${handy(intercept)}$ 对称。`,
  };
  const title = { en: tex`Find the image of $${from.name}$`, zh: tex`求 $${from.name}$ 的对称点` };
  return {
    name: 'image',
    title,
    why,
    numbers: [pointLabel(name, image, 'point')],
    marks: [pathMark([from, image], { dashed: true }), dotMark(image, { label: name })],
    ask: () =>
      askPoint({
        prompt: { en: `${title.en}.`, zh: `${title.zh}。` },
        answer: image,
        mistakes: [],
        hint: why,
      }),
  };
}

export function imageSteps(
  from: Named<RealPoint>,
  mirror: Thing,
  sheet: Sheet,
  image: Expression,
): readonly Step[] {
  if (mirror.kind === 'line' && (mirror.a.isZero || mirror.b.isZero))
    return [acrossLevelLine(from, mirror, sheet, image)];
  return mirror.kind === 'point'
    ? reflectInPoint(from, sheet.point(mirror), sheet.style, image).steps
    : reflectInLine(from, sheet.line(mirror), sheet.style, {
        image,
        foot: nameTree(sheet.free(`foot ${sourceOf(mirror)} ${Number(from.x)}`, 'H', 'K')),
      }).steps;
}

/** A line or another curve is reflected through its general point. This serves in letters too. */
export function reflectedPath(image: Thing, [path, mirror]: readonly [Thing, Thing, ...Thing[]]): Step {
  const [back] = carryOut('Reflect', [point(X, Y), mirror], 1, IN_NUMBERS) as [Point];

  return {
    name: 'image',
    title: { en: 'Reflect the equation', zh: '求对称图形的方程' },
    why: {
      en: tex`A point $(x, y)$ is on the image just when its own reflection, $${treeOfThing(back)}$, is on the original. Put that into the original’s equation.`,
      zh: tex`在对称图形上任取一点 $(x, y)$，它的对称点 $${treeOfThing(back)}$ 在原图形上，代入原方程。`,
    },
    numbers: [equationAt(path as Path, back), treeOfThing(image)],
    marks:
      image.kind === 'line' && image.a.real && image.b.real && image.c.real
        ? [straightMark(realLineIn(image))]
        : [],
  };
}

export const reflection: Method = (call, sheet) => {
  const [original, mirror] = call.from;
  sheet.work(original, mirror);
  if (original.kind === 'point')
    return sheet.add(
      topicOf(call),
      undefined,
      ...imageSteps(
        sheet.point(original),
        mirror,
        sheet,
        sheet.christen(call, `${original.name?.replace("'", '') ?? 'P'}'`, 'Q'),
      ),
    );
  if (original.kind !== 'circle') return sheet.add(topicOf(call), undefined, reflectedPath(call, call.from));
  const center = { ...realPointIn((original as Circle).center), name: sheet.centerName(original) };
  sheet.remark({
    en: 'A reflection keeps the radius, so only the center moves.',
    zh: '对称变换不改变半径，只需求圆心的对称点。',
  });
  sheet.add(topicOf(call), undefined, ...imageSteps(center, mirror, sheet, sheet.centerName(call)));
  sheet.add(
    topicOf(call),
    'equation',
    ...circleEquation({ ...sheet.circle(call), name: sheet.christen(call, 'w', 'c') }, sheet.style).steps,
  );
};
