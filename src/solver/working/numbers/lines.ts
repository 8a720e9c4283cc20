import { commonChord } from '../../../methods/commonChord';
import { lineThroughPoints } from '../../../methods/lineThroughPoints';
import { parallelLine } from '../../../methods/parallelLine';
import { parallelTangents } from '../../../methods/parallelTangents';
import { perpendicularBisector } from '../../../methods/perpendicularBisector';
import { perpendicularLine } from '../../../methods/perpendicularLine';
import { tangentsThrough } from '../../../methods/tangentsThrough';
import type { Step } from '../../../derivation/step';
import type { Thing } from '../../model/things';
import { sourceOf, topicOf, type Sheet } from '../sheet';
import type { Call, Method } from './method';

/** The two paths of which these are the two common points. */
export function pathsBehind(one?: Thing, other?: Thing): readonly [Thing, Thing] | undefined {
  const isPair =
    one?.word === 'Intersect' &&
    one.tree === other?.tree &&
    one.name !== other?.name &&
    one.among?.length === 2;
  const [first, second] = (isPair && one.from) || [];
  return first && second && (second.kind === 'line' ? [second, first] : [first, second]);
}

export function tangentSteps({ from: [from, circle] }: Call, sheet: Sheet): readonly Step[] {
  sheet.work(from, circle);
  if (from.kind === 'line')
    return parallelTangents(
      sheet.line(from),
      sheet.circle(circle),
      sheet.style,
      sheet.free('constant', 'n', 't', 'p'),
    ).steps;
  const { steps } = tangentsThrough(sheet.point(from), sheet.circle(circle), sheet.style);
  const rim =
    circle.word === 'Circle'
      ? circle.from?.[0]?.kind === 'segment'
        ? circle.from[0].from
        : circle.from?.slice(circle.from.length > 2 ? 0 : 1)
      : [];
  const isKnownOnIt =
    rim?.some((one) => sourceOf(one) === sourceOf(from)) ||
    (from.word === 'Intersect' && from.from?.some((path) => sourceOf(path) === sourceOf(circle)));
  return steps.slice(isKnownOnIt ? 1 : 0);
}

/** Circles that are given by their equations can be subtracted as they stand. */
export function chordLine(one: Thing, other: Thing, sheet: Sheet): void {
  sheet.work(...[one, other].filter(({ word }) => word !== 'equation'));
  sheet.add(
    'common',
    'two-circles',
    ...commonChord(sheet.circle(one), sheet.circle(other), sheet.style).steps,
  );
}

const throughPoints: Method = (call, sheet) => {
  const [first, second] = call.from;
  const [one, other] = pathsBehind(first, second) ?? [];
  if (one?.kind === 'circle' && other?.kind === 'circle') return chordLine(one, other, sheet);
  sheet.work(first, second);
  const { steps } =
    second.kind === 'line'
      ? parallelLine(sheet.point(first), sheet.line(second), sheet.style)
      : lineThroughPoints(sheet.point(first), sheet.point(second), sheet.style);
  sheet.add(topicOf(call), 'line', ...steps);
};

export const LINES: Readonly<Record<string, Method>> = {
  Line: throughPoints,
  PerpendicularLine: (call, sheet) => {
    const [point, line] = call.from;
    sheet.work(point, line);
    sheet.add(
      topicOf(call),
      'line',
      ...perpendicularLine(sheet.point(point), sheet.line(line), sheet.style).steps,
    );
  },
  PerpendicularBisector: (call, sheet) => {
    const [from, to] = call.from;
    sheet.work(from, to);
    sheet.add(
      topicOf(call),
      'three-points',
      ...perpendicularBisector(sheet.point(from), sheet.point(to), sheet.style).steps,
    );
  },
  Tangent: (call, sheet) =>
    sheet.add(call.among?.length === 1 ? topicOf(call) : 'tangents', 'line', ...tangentSteps(call, sheet)),
};
