import { plain } from '../../../notation/plain';
import { writePart } from '../../statement/statement';
import { constructionsIn, each } from '../figure/constructions';
import { solved, type Part, type Solved } from '../figure/parts';
import { across, apart, asCut, footOn, through, type Path, type Round, type Spot } from '../figure/plane';
import { entryOf, type Scene } from '../figure/scene';
import { fit, realNear } from '../figure/solving';
import { distinct, equality, gapOf, isNear, remembered, worth, type Values } from '../figure/worth';
import {
  hasBothAxes,
  hasAxis,
  isAxis,
  isEquality,
  lettersOf,
  linksOf,
  nameIn,
  subjectOf,
  type Claim,
  type Link,
} from '../read/claim';
import { drawnBy } from './declared';
import { meaningOf, quadraticsIn, senseOf } from './meanings';
import { setOf } from './sets';

// The figure as a student has it after a slip.

export interface Belief {
  /** Every claim so far. */
  readonly said: readonly Claim[];
  /** Those that are wrong, or follow from one that is. */
  readonly slips: readonly Claim[];
}

type Equation = {
  readonly letters: readonly string[];
  readonly error: (values: Values) => number;
  readonly roots?: readonly number[];
};

/** What a claim asks of its letters, apart from any equation of a path. */
function equationsIn(claim: Claim, { scenes }: Part): Equation[] {
  if (claim.kind !== 'relation') return [];
  const asked = claim.options.map((option): Link[] => {
    // A chain that goes wrong on the way leaves its name with its last value.
    const [first, last] = [option[0] as Link, option.at(-1) as Link];
    const isOneChain = option.every((link, at) => at === 0 || option[at - 1]?.right === link.left);
    const isNamed =
      !!subjectOf(option) && lettersOf([last]).every((letter) => !(letter in (scenes[0]?.letters ?? {})));
    if (!isOneChain) return option.filter(isEquality);
    const ends =
      option.length > 1 && lettersOf([last]).length > 0 && !isNamed ? last : equality(first.left, last.right);
    return isEquality(last) ? [ends] : isEquality(first) ? [first] : [];
  });
  const groups =
    asked.length > 1 ? [asked.flatMap((links) => links.slice(0, 1))] : asked.flat().map((link) => [link]);
  return groups.flatMap((links): Equation | [] => {
    const letters = lettersOf(links);
    const [letter = '', other] = letters;
    if (letters.length === 0 || (other && letters.some(isAxis))) return [];
    const error = (values: Values): number =>
      links.reduce((product, link) => product * gapOf(link)(values), 1);
    const turns = other
      ? undefined
      : setOf(
          links.map((link) => [link]),
          letter,
        )?.turns;
    return {
      letters,
      error,
      roots: turns?.filter((root) => links.some((link) => isNear(gapOf(link)({ [letter]: root }), 0))),
    };
  });
}

function solutionsOf(equations: readonly Equation[]): Values[] {
  const letters = [...new Set(equations.flatMap((equation) => equation.letters))];
  const [letter = '', other] = letters;
  const roots = equations.find((equation) => equation.roots)?.roots;
  const errors = (values: Values): number[] => equations.map(({ error }) => error(values));
  const found: Values[] =
    roots && !other
      ? roots.map((root) => ({ [letter]: root }))
      : [0, 1, 2, 3, 4, 5]
          .map((attempt) => fit(letters, errors, attempt))
          .filter((values) => values !== undefined);
  return found
    .filter((values) => errors(values).every((error) => Math.abs(error) < 1e-6))
    .filter(
      (values, index, all) =>
        all.findIndex((one) =>
          letters.every((key) => Math.abs(Number(one[key]) - Number(values[key])) < 1e-5),
        ) === index,
    );
}

/** A wrong formula for d or Δ gives other values to the problem's letter than the right one does. */
function throughFormulas({ said, slips }: Belief, part: Part): Equation[][] {
  const ends = part.scenes.filter(({ role }) => role !== 'sample').slice(0, 2);
  const [unknown = '', other] = Object.keys(ends[0]?.letters ?? {});
  if (!unknown || other) return [];
  const formulas = slips
    .flatMap(linksOf)
    .filter(
      (link) => isEquality(link) && lettersOf([link]).length === 2 && lettersOf([link]).includes(unknown),
    );
  return formulas.slice(-2).flatMap((link): Equation[][] => {
    const name = lettersOf([link]).find((letter) => letter !== unknown) ?? '';
    const withValue = (error: Equation['error']): Equation[] => [{ letters: [unknown], error }];
    if (hasAxis(link)) {
      const [a, b, c] = [0, 1, 2].map(
        (at) => (values: Values) =>
          Number(quadraticsIn([{ kind: 'relation', senses: [], options: [[link]] }], values)[0]?.[at]),
      ) as [Equation['error'], Equation['error'], Equation['error']];
      return [withValue((values) => b(values) ** 2 - 4 * a(values) * c(values))];
    }
    const readings = ends.flatMap((scene) =>
      meaningOf(name, scene, { part, earlier: said, said }).readings.flat(),
    );
    const sizes = name === 'Δ' ? [0] : distinct(readings.map((values) => Number(values[name]))).slice(0, 4);
    return sizes.map((size) => withValue((values) => gapOf(link)({ ...values, [name]: size })));
  });
}

/** Sets of values for the student's letters: from the last slip alone, and from all their equations that agree with it. */
function solutionSets(belief: Belief, part: Part): Values[][] {
  const wrong = belief.slips.flatMap((claim) => equationsIn(claim, part)).reverse();
  const right = belief.said
    .filter((claim) => !belief.slips.includes(claim))
    .flatMap((claim) => equationsIn(claim, part));
  const system = wrong.slice(0, 1);
  const touches = (equation: Equation): boolean =>
    system.some(({ letters }) => letters.some((one) => equation.letters.includes(one)));
  // Twice, since one equation may bring in the letters of another.
  for (const equation of system.length > 0
    ? [...wrong.slice(1, 5), ...right.slice(-8), ...right.slice(-8)]
    : [])
    if (
      !system.includes(equation) &&
      (wrong.includes(equation) || touches(equation)) &&
      solutionsOf([...system, equation]).length > 0
    )
      system.push(equation);
  const systems = [
    ...(system.length > 1 ? [system] : []),
    ...wrong.slice(0, 1).map((one) => [one]),
    ...throughFormulas(belief, part),
  ];
  return systems.map(solutionsOf).filter((solutions) => solutions.length > 0);
}

const setsOf = remembered((belief: Belief) => remembered((part: Part) => solutionSets(belief, part)));

export const rootsAfter = (belief: Belief, part: Part): Values[] => setsOf(belief)(part).flat();

const isFinite = (path: Path): boolean =>
  path.kind !== 'curve' &&
  Object.values(path.kind === 'line' ? path : { ...path.center, r: path.squared }).every(
    (value) => typeof value !== 'number' || Number.isFinite(value),
  );

/** The scene with all that the student's values lead to drawn in. */
function extended(scene: Scene, { said, slips }: Belief, values: Values, all: readonly Values[]): Scene {
  const known = { ...values, ...scene.letters };
  const { centers, circles, stated, lines } = constructionsIn(scene);
  const sized = (...senses: string[]): number[] =>
    Object.entries(values).flatMap(([letter, value]) =>
      senses.includes(senseOf(letter) ?? '') && !(letter in scene.letters) ? value : [],
    );
  const inLetters = (letters: readonly string[]): boolean =>
    letters.some((letter) => letter in values && !isAxis(letter));
  const pairs = said.flatMap((claim) =>
    claim.kind === 'point'
      ? claim.forms
          .slice(-1)
          .filter((pair) => slips.includes(claim) || inLetters(lettersOf([equality(...pair)])))
      : [],
  );
  const { a, b, h, k } = values;
  const lettered = centers
    .slice(0, 1)
    .flatMap((center) =>
      (a ?? b ?? h) === undefined ? [] : { x: a ?? h ?? center.x, y: b ?? k ?? center.y },
    );
  const spots = [...pairs.map(([x, y]) => ({ x: worth(x, known), y: worth(y, known) })), ...lettered].filter(
    ({ x, y }) => Number.isFinite(x + y),
  );
  const written = said
    .flatMap((claim) =>
      linksOf(claim).filter(
        (link) =>
          isEquality(link) && hasAxis(link) && (slips.includes(claim) || inLetters(lettersOf([link]))),
      ),
    )
    .filter((link) => hasBothAxes(link) || scene.meetings.every(({ isSought }) => !isSought))
    .slice(-3)
    .map((link) => drawnBy(link, known));
  const general = (Object.keys(values).some((letter) => 'DEFgf'.includes(letter)) ? circles : []).map(
    ({ center, squared }): Round => {
      const {
        g = -center.x,
        f = -center.y,
        c = center.x ** 2 + center.y ** 2 - squared,
        D = 2 * g,
        E = 2 * f,
        F = c,
      } = values;
      return { kind: 'circle', center: { x: -D / 2, y: -E / 2 }, squared: (D * D + E * E) / 4 - F };
    },
  );
  const intercepts = ['b', 'c', 'n'].flatMap((letter) =>
    letter in scene.letters ? [] : (values[letter] ?? []),
  );
  const lengths = sized('distance', 'length', 'chord', 'diameter');
  const squares = [
    ...sized('radius'),
    ...(scene.paths.some(({ isAsked }) => isAsked) ? lengths.flatMap((one) => [one, one / 2]) : []),
  ].map((r) => r * r);
  const round = (center: Spot, squared: number): Round => ({ kind: 'circle', center, squared });
  const moved = [...spots, ...written.flatMap((path) => (path.kind === 'circle' ? path.center : []))];
  // A square that was completed wrongly is off by a constant.
  const offsets = slips
    .flatMap(linksOf)
    .filter((link) => hasAxis(link) && isNear(gapOf(link)({ x: 0, y: 0 }), gapOf(link)({ x: 1.7, y: 2.9 })))
    .map((link) => gapOf(link)({ x: 0, y: 0 }));
  const paths: Path[] = [
    ...written.filter((path) => path.kind === 'curve' || isFinite(path)),
    ...[
      ...general,
      ...each(circles, offsets, ({ center, squared }, by) => [
        round(center, squared + by),
        round(center, squared - by),
      ]),
      ...each([...centers, ...spots], squares, round),
      ...each(spots, circles, (spot, { squared }) => round(spot, squared)),
      ...each(spots, stated, (spot, other) => [round(spot, apart(spot, other) ** 2), through(spot, other)]),
      ...each(spots, lines, (spot, line) => round(spot, apart(spot, footOn(line, spot)) ** 2)),
      ...each(moved, stated, (center, spot) => across(spot.x - center.x, spot.y - center.y, spot)),
      ...each(intercepts, lines, (y, line) => across(line.a, line.b, { x: 0, y })),
      ...each(sized('slope'), [...stated, ...spots], (slope, spot) => [
        across(slope, -1, spot),
        across(1, slope, spot),
      ]),
    ].filter(isFinite),
  ];
  const cuts = scene.meetings.flatMap(({ paths: both }) => asCut(...both)?.slice(0, 1) ?? []);
  const common = each(cuts, all, (line, { x, y }): Spot[] => {
    if (line.kind !== 'line' || (x ?? y) === undefined) return [];
    return [
      x === undefined
        ? { x: -(line.b * Number(y) + line.c) / line.a, y: Number(y) }
        : { x, y: -(line.a * x + line.c) / line.b },
    ];
  });
  const swapped = each(written, scene.meetings, (path, { paths: [one, other], isSought }) => [
    { paths: [path, other] as const, isSought },
    { paths: [one, path] as const, isSought },
  ]);
  return {
    ...scene,
    role: 'single',
    points: [...scene.points, ...[...spots, ...common].map((spot) => entryOf(spot))],
    paths: [...scene.paths, ...paths.map((path) => entryOf(path))],
    numbers: [...scene.numbers, ...lengths.map((length) => entryOf(length, { word: 'Distance' }))],
    meetings: [...scene.meetings, ...swapped],
    believed: {
      values: Object.fromEntries(Object.entries(values).filter(([letter]) => !isAxis(letter))),
      common: common.length > 0 ? common : undefined,
    },
  };
}

/** One for each set of values that the slips may have led to. */
export function believedPart(belief: Belief, part: Part): Part[] {
  const scenes = part.scenes.filter(({ role }) => role === 'single' || role === 'sample').slice(0, 2);
  const own = Object.keys(scenes[0]?.letters ?? {});
  return [...setsOf(belief)(part), [{}]].map((solutions) => ({
    ...part,
    spread: undefined,
    scenes: solutions.slice(0, 4).flatMap((values) => {
      const moved = own
        .filter((letter) => letter in values)
        .map((letter) => [letter, realNear(Number(values[letter]))]);
      return (moved.length > 0 ? [part.at(Object.fromEntries(moved))] : scenes).map((scene) =>
        extended(scene, belief, values, solutions),
      );
    }),
  }));
}

/** The problem with one of its objects as the student has it, solved afresh. */
export function restated({ slips }: Belief, { problem, parts }: Solved): readonly Part[] {
  const [scene] = parts[0]?.scenes ?? [];
  if (!scene) return [];
  const rows = problem.rows.map(({ text }) => text);
  const named = scene.paths.filter(({ name = '' }) => problem.names.has(name));
  const write = (value: number): string =>
    plain({ kind: 'number', value: realNear(value), form: 'fraction' });
  const circles = new Map(
    named.flatMap(({ name = '', value }) => (value.kind === 'circle' ? [[name, value] as const] : [])),
  );
  const nearest = (kind: Path['kind'], center?: Spot): string | undefined =>
    named
      .filter(({ value }) => value.kind === kind)
      .map(({ name, value }) => ({
        name,
        gap:
          value.kind === 'circle' && center
            ? apart(
                { x: Math.abs(center.x), y: Math.abs(center.y) },
                { x: Math.abs(value.center.x), y: Math.abs(value.center.y) },
              )
            : 0,
      }))
      .sort((one, other) => one.gap - other.gap)[0]?.name;
  const redraw = (name = '', change: Partial<Round>): void => {
    const circle = circles.get(name);
    if (!circle) return;
    const { center, squared } = circles.set(name, { ...circle, ...change }).get(name) as Round;
    rows[problem.names.get(name) ?? 0] =
      `${name} = Circle((${write(center.x)}, ${write(center.y)}), sqrt(${write(squared)}))`;
  };
  for (const slip of slips) {
    const [x, y] = slip.kind === 'point' ? (slip.forms.at(-1) ?? []) : [];
    if (x && y)
      redraw(nearest('circle', { x: worth(x), y: worth(y) }), { center: { x: worth(x), y: worth(y) } });
    const [first, last] = [linksOf(slip)[0], linksOf(slip).at(-1)];
    if (!first || !last || !isEquality(last)) continue;
    const subject = subjectOf([first]) ?? '';
    const size = worth(last.right) ** (nameIn(first.left) ? 2 : 1);
    if (senseOf(subject) === 'radius' && size > 0)
      redraw([...circles.keys()][subject.endsWith('2') ? 1 : 0], { squared: size });
    const path = hasBothAxes(last) ? drawnBy(last, scene.letters) : undefined;
    const name = path && nearest(path.kind, path.kind === 'circle' ? path.center : undefined);
    if (!name || !lettersOf([last]).every((letter) => isAxis(letter) || letter in scene.letters)) continue;
    rows[problem.names.get(name) ?? 0] = `${name}: ${writePart(last.left)} = ${writePart(last.right)}`;
    if (path.kind === 'circle') circles.set(name, path);
  }
  return rows.some((row, index) => row !== problem.rows[index]?.text) ? solved(rows.join('\n')).parts : [];
}
