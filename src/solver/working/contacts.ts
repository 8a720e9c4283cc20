import type { Quantity } from '../../algebra/letters/quantity';
import type { Text } from '../../i18n/language';
import { valueIn } from '../answer/range';
import { operate } from '../model/arithmetic';
import { IN_NUMBERS } from '../model/figure';
import type { Model } from '../model/model';
import { lineValue, number, type Circle, type Line, type Point, type Thing } from '../model/things';
import { rowsBehind } from '../statement/problem';
import { endsOf, isOperation } from './operations';
import { sourceOf } from './sheet';

// A point of contact that serves only as the end of a tangent is never found: Pythagoras gives the tangent's length.

export interface Contact {
  readonly point: Thing;
  readonly line: Line & Thing;
  readonly circle: Circle & Thing;
}

export const inside = (thing: Thing): Thing[] => [...(thing.from ?? []).flatMap(inside), thing];

function contactAmong(point: Thing | undefined, paths: readonly Thing[] = []): Contact | undefined {
  const [line, circle] = ['line', 'circle'].map((kind) => paths.find((path) => path.kind === kind));
  return point && line?.kind === 'line' && circle?.kind === 'circle' ? { point, line, circle } : undefined;
}

/** Where a point is one at which a tangent touches. */
export function contactAt(point: Thing, known: readonly Contact[]): Contact | undefined {
  const met = point.word === 'Intersect' ? contactAmong(point, point.from) : undefined;
  const [, touched] = (met?.line.word === 'Tangent' && met.line.from) || [];
  return met && touched && sourceOf(touched) === sourceOf(met.circle)
    ? met
    : known.find((one) => point.name && one.point.name === point.name);
}

/** Where a number is the length of a tangent: the point that it is drawn from, and its other end. */
export function tangentIn(
  length: Thing,
  known: readonly Contact[],
): (Contact & { readonly from: Point & Thing }) | undefined {
  const ends = endsOf(length) ?? [];
  const found = ends.flatMap((end, index) => {
    const [contact, from] = [contactAt(end, known), ends[1 - index] as Point & Thing];
    const isOnLine =
      contact &&
      (contact.line.from?.some(({ name }) => name && name === from.name) ||
        lineValue(contact.line, from).isZero);
    return contact && isOnLine ? { ...contact, from } : [];
  });
  return found[0];
}

/** The unknown points of contact that are used for nothing but such lengths. */
export function idleContacts(model: Model, rows: readonly number[]): Contact[] {
  const all = [...rowsBehind(model.problem, rows)].map((row) => ({
    statement: model.problem.rows[row]?.statement,
    ...model.row(row),
  }));
  const isTouch = ({ statement }: (typeof all)[number]): boolean =>
    statement?.kind === 'condition' && statement.word === 'touches';
  const stated = all.filter(isTouch).flatMap(({ things }) => {
    const onCircle = things
      .flatMap(({ word, from = [] }) => (word === 'Line' ? from : []))
      .find(
        ({ word, from: [path] = [] }) =>
          word === 'unknown' &&
          path?.kind === 'circle' &&
          things.some((one) => sourceOf(one) === sourceOf(path)),
      );
    const point = things[2] ?? onCircle;
    return (point?.word === 'unknown' && contactAmong(point, things)) || [];
  });
  const others = all
    .filter((one) => !isTouch(one))
    .flatMap(({ statement, things }) =>
      statement?.kind === 'object' ? things.flatMap(({ from = [] }) => from) : things,
    )
    .flatMap(inside);
  return stated.filter(
    (contact) =>
      others.filter(({ name }) => name === contact.point.name).length ===
      others.filter((thing) => tangentIn(thing, [contact])).length,
  );
}

/** A number's value, with each tangent's length in terms of the point that it is drawn from. */
export function valueByTangents(thing: Thing, known: readonly Contact[]): Quantity {
  const restated = (part: Thing): Thing => {
    const tangent = tangentIn(part, known);
    if (tangent) return number(lineValue(tangent.circle, tangent.from).sqrt());
    const isTouched = isOperation(part) && inside(part).some((one) => tangentIn(one, known));
    return isTouched && part.tree ? operate(part.tree, (part.from ?? []).map(restated), IN_NUMBERS) : part;
  };
  return valueIn(restated(thing));
}

export const TANGENT_LENGTH: Text = {
  en: 'The radius meets a tangent at a right angle. So from a point $d$ from the center, a tangent has length $\\sqrt{d^2 - r^2}$.',
  zh: '过切点的半径垂直于切线。点到圆心的距离为 $d$ 时，由勾股定理，切线长为 $\\sqrt{d^2 - r^2}$。',
};
