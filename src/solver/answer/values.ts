import type { RealLine } from '../../geometry/line';
import type { Real } from '../../math/real';
import type { RealPoint } from '../../math/surdPoint';
import { plain } from '../../notation/plain';
import { realIn, realLineIn, realPointIn } from '../model/figure';
import { isFixed, type Thing } from '../model/things';
import type { Word } from '../statement/vocabulary';
import { tidied, treeOfThing } from '../working/print';
import type { Interval } from './range';

export type Value =
  | { readonly kind: 'number'; readonly value: Real }
  | ({ readonly kind: 'point' } & RealPoint)
  | ({ readonly kind: 'line' } & RealLine)
  | { readonly kind: 'circle'; readonly center: RealPoint; readonly radiusSquared: Real }
  | {
      readonly kind: 'interval';
      readonly from: Real | null;
      readonly to: Real | null;
      readonly includesFrom: boolean;
      readonly includesTo: boolean;
    }
  | { readonly kind: 'word'; readonly word: Word }
  | { readonly kind: 'curve'; readonly equation: string }
  | { readonly kind: 'letters' };

export function valueOfThing(thing: Thing): Value {
  if (!isFixed(thing)) return { kind: 'letters' };
  if (thing.kind === 'number') return { kind: 'number', value: realIn(thing.value) };
  if (thing.kind === 'point') return { kind: 'point', ...realPointIn(thing) };
  if (thing.kind === 'line') return { kind: 'line', ...realLineIn(tidied(thing)) };
  if (thing.kind === 'circle')
    return { kind: 'circle', center: realPointIn(thing.center), radiusSquared: realIn(thing.squared) };
  if (thing.kind === 'word') return { kind: 'word', word: thing.says };
  return { kind: 'curve', equation: plain(treeOfThing(thing)).replaceAll('²', '^2').replaceAll('−', '-') };
}

export const valueOfInterval = ({ from, to }: Interval): Value => ({
  kind: 'interval',
  from: from.value ? realIn(from.value) : null,
  to: to.value ? realIn(to.value) : null,
  includesFrom: !!from.reached,
  includesTo: !!to.reached,
});
