import type { Expression } from '../../../algebra/expression';
import type { Quantity } from '../../../algebra/letters/quantity';
import type { Ask } from '../../../derivation/ask';
import type { Text } from '../../../i18n/language';
import { math } from '../../../notation/math';
import type { Model } from '../../model/model';
import { cross, ZERO, type Point } from '../../model/things';
import type { Demand } from '../letters/demand';
import type { Sketch } from '../letters/sketch';
import { treeOfQuantity } from '../print';
import { Sheet, type LessonSlug } from '../sheet';

/** A condition, turned into algebra. */
export interface Stated {
  /** Where the condition's own words would not tell which case this is. */
  readonly title?: Text;
  readonly why: Text;
  /** What comes before the demands. */
  readonly lines?: readonly Expression[];
  readonly demands: readonly Demand[];
  readonly lesson?: LessonSlug;
  readonly ask?: () => Ask;
  readonly marksAt?: Sketch;
  /** It was done by d and r, and could be done by Δ. */
  readonly hasOtherWay?: boolean;
}

export interface Setting {
  readonly sheet: Sheet;
  readonly model: Model;
  readonly row: number;
  /** Books teach two ways to tell how a line meets a circle. */
  readonly byDiscriminant: boolean;
}

const written = treeOfQuantity;

export const isZero = (left: Quantity, shown?: Expression): Demand => ({
  left,
  sign: '=',
  right: ZERO,
  shown,
});

export const inProportion = (u: Point, v: Point): Demand =>
  isZero(cross(u, v), math`${written(u.x)} \times ${written(v.y)} = ${written(v.x)} \times ${written(u.y)}`);
