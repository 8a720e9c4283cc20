import { describe, expect, test, vi } from 'vitest';
import { replacing } from '../../src/algebra/expression';
import { extremesOf } from '../../src/derivation/marks';
import { linesOf } from '../../src/derivation/step';
import { Surd } from '../../src/math/surd';
import { math } from '../../src/notation/math';
import { plain, plainProse } from '../../src/notation/plain';
import { figureOf, readProblem, solveProblem } from '../../src/solver';
import { ONLY_THE_ANSWER } from '../../src/solver/working/conclusion';

import problems from '../fixtures/problems.json';
import { WORKED_PROBLEMS } from '../fixtures/workedProblems';
import { checkAsk, give } from '../support/asks';
import { checkMath, checkText } from '../support/tidyMath';
import { judgeWorking } from './judgeWorking';

// With the clock stopped, only the counted budget applies, however busy the machine is.
vi.useFakeTimers({ toFake: ['Date'] });

const rowsOf = (rows) => rows.replaceAll('; ', '\n');
const answersTo = (rows) => solveProblem(rowsOf(rows)).answers;
const titleOf = ({ title }) => plainProse(title).en;
const isBare = (steps) => steps.at(-1).why.en.includes(ONLY_THE_ANSWER.en);
const texts = new WeakMap();

function textOf(step) {
  const { text } = step.conclusion ?? {};
  if (!texts.has(step))
    texts.set(step, [...linesOf(step).map((line) => plain(line)), text && plainProse(text).en].join('\n'));
  return texts.get(step);
}

/** An answer that differs from the right one in one place. */
function changed({ kind, value }, ask) {
  const [more, shifted] = [
    (tree) => math`${tree} + 1`,
    (tree) => replacing(tree, (part) => (part.kind === 'number' ? math`${part} \times 1.5 + 7` : undefined)),
  ];
  const other = {
    choice: () => Object.keys(ask.options).find((option) => option !== value),
    number: () => value.add(7),
    point: () => ({ ...value, x: value.x.add(7) }),
    equation: () => [...value, { coefficient: Surd.of(1), xPower: 3, yPower: 0 }],
    blanks: () => [more(value[0]), ...value.slice(1)],
    several: () => [changed(value[0]), ...value.slice(1)],
    range: () => value.map(shifted),
    formula: () =>
      value.kind === 'chain'
        ? { ...value, parts: [more(value.parts[0]), ...value.parts.slice(1)] }
        : more(value),
  };
  return { kind, value: other[kind]() };
}

/** Questions share steps, and each needs checking only once. */
const checked = new Set();

function checkWorking(rows) {
  const problem = readProblem(rowsOf(rows));
  const [answers, { values }] = [answersTo(rows), figureOf(problem)];
  for (const answer of answers) {
    expect(isBare(answer.steps), 'has only an answer').toBe(false);
    for (const steps of [answer.steps, answer.otherWay?.steps].filter(Boolean)) {
      const faults = judgeWorking(steps, problem, answer);
      expect(faults, faults.join('; ')).toEqual([]);
      expect(new Set(steps.map(({ name }) => name)).size).toBe(steps.length);
      for (const step of steps) {
        const key = step.title.en + textOf(step);
        if (checked.has(key)) continue;
        checked.add(key);
        [step.title, step.why, step.conclusion?.text].filter(Boolean).forEach((text) => checkText(text));
        linesOf(step).forEach(checkMath);
        const places = (step.marksAt?.(values) ?? []).flatMap(extremesOf);
        expect(places.filter(({ x, y }) => !Number.isFinite(x + y))).toEqual([]);
        const ask = step.ask?.();
        if (!ask) continue;
        checkAsk(ask, titleOf(step));
        expect(give(ask, changed(ask.answer, ask)).outcome, titleOf(step)).not.toMatch(
          /^(right|rounded|unsimplified)$/,
        );
      }
      // Guide me tells a step at once unless it asks, so the first to state the answer must ask.
      const stated = answer.lines.map((line) => plain(line));
      const last = linesOf(steps.at(-1))
        .map((line) => plain(line))
        .at(-1);
      const states = (step) =>
        last && stated.every((one) => last.includes(one)) && textOf(step).split('\n').includes(last);
      expect((steps.find(states) ?? steps.at(-1)).ask, 'is told unasked').toBeDefined();
      expect(steps.at(-1).ask().answer).toEqual(answer.ask().answer);
    }
  }
  return answers;
}

describe('the working is whole, true and well typeset, and its asks tell right from wrong', () => {
  test.each(problems)('$id', ({ lines }) => void checkWorking(lines.join('; ')));

  test.each(WORKED_PROBLEMS)('%s: %s', (title, rows) => {
    expect(checkWorking(rows).flatMap(({ steps }) => steps.map(titleOf))).toContain(title);
  });
});

test('the judge of those lines sees a changed number', () => {
  const rows = 'l: 4x+y=16; c = Circle(); (4,1) on c; (6,5) on c; Center(c) on l; find c';
  const [problem, [answer]] = [readProblem(rowsOf(rows)), answersTo(rows)];
  const spoil = (line) =>
    line.kind === 'row'
      ? { ...line, parts: [spoil(line.parts[0]), ...line.parts.slice(1)] }
      : { ...line, parts: [line.parts[0], math`${line.parts[1]} + 1`] };
  for (const step of answer.steps) {
    const [line] = linesOf(step);
    expect(
      judgeWorking([{ name: step.name, numbers: [spoil(line)] }], problem, answer),
      plain(line),
    ).toHaveLength(1);
  }
});

const workingOf = (rows) => answersTo(rows)[0].steps.map(textOf).join('\n');

test.each([
  ['c: x^2+y^2=25; (4,k) on c; k > 1; find k', 'With k = −3, “k > 1” fails, so drop it.'],
  ['l: ax+3y+1=0; m: 2x+(a+1)y+1=0; l parallel m; find a', 'they are the same line'],
  [
    'c: x^2+y^2=1; l = Line((3,0)); l touches c; find l',
    'For a vertical line, “l is tangent to c” fails (d = 3, r = 1)',
  ],
  ['c: x^2+y^2=4; A, B = Intersect(y=x+m, c); Dot(A, B) = 0; find m', 'm = 2 ⇒ Δ = 16 > 0'],
  ['c: x^2+y^2-2x+k=0; c misses yAxis; range k', '1 − k > 0'],
])('a trap is called out: %s', (rows, says) => expect(workingOf(rows)).toContain(says));

test('a range is written with inequalities, since (−2, 2) could be a point', () => {
  expect(answersTo('c: x^2+y^2=4; c cuts y=k; range k')[0].lines.map((line) => plain(line))).toEqual([
    '−2 < k < 2',
  ]);
});

test('d = r is shown, and Δ = 0 offered', () => {
  const [{ steps, otherWay }] = answersTo('c: x^2+y^2=2; c touches y=x+b; find b');
  expect(steps.map(textOf).join()).toContain('d = |b|/√2 = √2');
  expect(otherWay.steps.map(textOf).join()).toMatch(/Δ = .* = 0/);
});

test('a slope is not called k where the problem has a k of its own', () => {
  const working = workingOf('P = (3,4); l = Tangent(P, x^2+y^2=25); (7,k) on l; find k');
  expect(working.match(/^k = .*/gm)).toEqual(['k = 1']);
});

test.each([
  ['c: x^2+y^2=4; P = Point(c); Q = Point(c); max |PQ|', '0 + 2 + 2 = 4'],
  ['P = Point(x^2+y^2=4); max |PO|', '0 + 2 = 2'],
])('no step measures from a point to itself in %s', (rows, sum) => {
  const [{ steps }] = answersTo(rows);
  expect(steps.map(titleOf)).not.toContain('Measure from O to O');
  expect(steps.map(textOf).join()).toContain(sum);
});

test.each([
  ['P = Point(x^2+y^2=4); A = (3,4); min |PA|', /^The nearest point is a radius closer than the center\.$/],
  ['P = Point(x^2+y^2=4); A = (3,4); max |PA|', /^The furthest point is a radius beyond the center\.$/],
  ['P = Point(x^2+y^2=4); A = (1,0); min |PA|', /^From inside the circle/],
  ['P = Point(x^2+y^2=4); A = (2,0); min |PA|', /^They have a common point/],
  ['P = Point(x^2+y^2=4); Q = Point((x-9)^2+y^2=1); min |PQ|', /take both radii/],
  ['P = Point(x^2+y^2=25); Q = Point((x-1)^2+y^2=1); min |PQ|', /^One circle is inside the other/],
  [
    'c: x^2+y^2=4; P = Point(c); Q = Point(c); max |PQ|',
    /\. For the greatest distance, add both radii[^.]*\.$/,
  ],
])('the reason for a bound fits its case in %s', (rows, reason) => {
  const step = answersTo(rows)[0].steps.find((each) => titleOf(each) === 'Allow for the radius');
  expect(step.why.en).toMatch(reason);
});

test('a construction in letters follows the unknowns', () => {
  const { marksAt } = answersTo('c: x^2+y^2=4; c touches y=k; find k')[0].steps.find(({ name }) =>
    name.endsWith('condition'),
  );
  const feet = [1, 5].map((k) => Number(marksAt({ k: Surd.of(k) })[0].points[1].y));
  expect(feet).toEqual([1, 5]);
});

test('where no way by hand is known, it says so', () => {
  expect(
    isBare(answersTo('P = Point(x^2+y^2=1); min 2Distance(P, (-1/2,0))+Distance(P, (1,1))')[0].steps),
  ).toBe(true);
});
