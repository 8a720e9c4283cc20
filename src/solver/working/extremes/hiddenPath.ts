import { Quantity } from '../../../algebra/letters/quantity';
import { discMarks } from '../../../derivation/marks';
import { distinct } from '../../../notation/arithmetic';
import { pathOf, readOff } from '../../model/equations';
import { IN_NUMBERS } from '../../model/figure';
import { point, X, Y, ZERO, type Point, type Thing } from '../../model/things';
import { letterIn } from '../letters/demand';
import type { Tagged } from '../letters/setUp';
import { lineSketch, sketch } from '../letters/sketch';
import { called } from '../letters/system';
import { equationAt, tex, treeOfThing } from '../print';
import { labeled, Sheet } from '../sheet';

// A condition on a moving point often says no more than that it keeps to a circle.

/** The line or circle to which an equation holds a point, with the step that shows it. */
export function writeHiddenPath(mover: Point & Thing, { poly, tag }: Tagged, sheet: Sheet): Thing | undefined {
  const [x, y] = [letterIn(mover.x), letterIn(mover.y)];
  const equation = x && y ? Quantity.fraction(poly).at({ [x]: X, [y]: Y }) : undefined;
  const path = equation && readOff(equation).degree > 0 ? pathOf(equation, IN_NUMBERS) : undefined;
  if (path?.kind !== 'circle' && path?.kind !== 'line') return undefined;
  const named = { ...path, tree: treeOfThing(path) };
  const [name, from] = [tex`$${sheet.nameOf(mover)}$`, tex`$${called({ poly, tag })}$`];
  const isRound = path.kind === 'circle';
  sheet.add('hidden', 'general-form', {
    name: 'path',
    title: { en: `See where ${name} can be`, zh: `看出点 ${name} 的轨迹` },
    why: isRound
      ? { en: `Complete the squares in ${from}: it says that ${name} is on a circle.`, zh: `把 ${from} 配方，可知点 ${name} 在一个圆上。` }
      : { en: `${from} says that ${name} is on a line.`, zh: `由 ${from} 可知，点 ${name} 在一条直线上。` },
    numbers: distinct([
      equationAt(path, mover),
      isRound && labeled(sheet.centerName(named), path.center),
    ]),
    marksAt: isRound
      ? sketch([path.center, point(path.radius, ZERO)], ([center, size]) => discMarks(center, size.x))
      : lineSketch(path),
  });
  return named;
}
