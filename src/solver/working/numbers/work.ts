import type { Thing } from '../../model/things';
import { sourceOf, type Sheet } from '../sheet';
import { arithmetic } from './arithmetic';
import { circleParts, typeOf } from './circles';
import { intersection } from './intersections';
import { LINES } from './lines';
import { MEASURES } from './measures';
import { jobOf, putNumbersIn, type Call, type Method } from './method';
import { midpointOf, reflection } from './points';

const METHODS: Readonly<Record<string, Method>> = {
  ...LINES,
  ...MEASURES,
  arithmetic,
  Center: ({ from: [circle] }, sheet) =>
    circleParts(circle, sheet, circle.word === 'equation' ? 'both' : 'center'),
  Radius: ({ from: [circle] }, sheet) =>
    circleParts(circle, sheet, circle.word === 'equation' ? 'both' : 'radius'),
  Intersect: intersection,
  Midpoint: midpointOf,
  Reflect: reflection,
  Type: typeOf,
};

/** Writes the steps that lead to a thing, unless they have been written. */
export function workOut(thing: Thing, sheet: Sheet): void {
  const { word, kind } = thing;
  if (sheet.inLetters.has(sourceOf(thing))) putNumbersIn(thing, sheet);
  else if (word === 'Circle' || (kind === 'circle' && word === 'equation')) circleParts(thing, sheet, 'both');
  else if (word && sheet.isNew(jobOf(thing))) METHODS[word]?.(thing as Call, sheet);
}
