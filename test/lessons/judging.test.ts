import { isDeepStrictEqual } from 'node:util';
import { parseSync, Visitor } from 'vite';
import { beforeAll, describe, expect, test } from 'vitest';
import { presetScene } from '../../src/lesson/working';
import { LESSONS } from '../../src/lessons/catalog';
import { seededRandom } from '../../src/math/random';
import { casesFor } from '../../src/player/code/challenge/cases';
import { judge } from '../../src/player/code/challenge/judge';
import { SOLUTIONS } from '../support/solutions';

const FAMILIES = [
  ['+', '-', '*', '/', '%', '**'],
  ['<', '<=', '>', '>=', '===', '!=='],
  ['&&', '||'],
  ['+=', '-=', '*=', '='],
  ['min', 'max'],
  ['sin', 'cos'],
];

/** The program with each single change of an operator, a sign, a number or a Math function. */
function mutantsOf(source) {
  const mutants = [];
  const put = (start, end, text) => mutants.push(`${source.slice(0, start)}/*!*/${text}${source.slice(end)}`);
  const swap = (word, from) => {
    const start = source.indexOf(word, from);
    for (const other of FAMILIES.find((family) => family.includes(word)) ?? [])
      if (other !== word) put(start, start + word.length, other);
  };
  const operator = (node) => swap(node.operator, node.left.end);
  new Visitor({
    BinaryExpression: operator,
    LogicalExpression: operator,
    AssignmentExpression: operator,
    UnaryExpression: ({ start }) => put(start, start + 1, ''),
    MemberExpression: ({ property }) => swap(property.name, property.start),
    Literal: ({ start, end, value }) => put(start, end, typeof value === 'number' ? value + 1 : !value),
  }).visit(parseSync('listing.js', source).program);
  return mutants.filter((mutant) => parseSync('mutant.js', mutant).errors.length === 0);
}

const parametersOf = (source) => /\((.*)\)/.exec(source)[1].split(', ');

/** Arguments that owe nothing to the cases: crowded on a small grid, so that ties and touches are common. */
function anyArguments(parameters, random) {
  const step = random.pick([1, 1, 0.5]);
  const number = (least) => step * random.whole(least, 5);
  return parameters.map((name) => {
    if (name === 'vertices')
      return Array.from({ length: random.whole(3, 6) }, () => [number(-5), number(-5)]);
    if (name === 'degrees') return random.pick([0, random.signed(1, 360) + 0.5]);
    return number(/^(r\d?|radius)$/.test(name) ? 1 : /^[wh]$/.test(name) ? 0 : -5);
  });
}

describe.each(LESSONS.filter((entry) => entry.loadChallenge))('$slug', (entry) => {
  let cases, name, source, lesson;
  beforeAll(async () => {
    const challenge = await entry.loadChallenge();
    lesson = await entry.load();
    cases = casesFor(lesson, await entry.loadCode(), challenge);
    ({ name } = challenge.listing);
    source = challenge.listing.sources.javascript;
  });

  const compile = (code) => new Function(`${code}\nreturn ${name};`)();
  const withBody = (body) =>
    compile(`${source}\nconst right = ${name};\n${name} = (${parametersOf(source)}) => { ${body} };`);
  function outcomeOf(written) {
    try {
      return judge(cases, { answers: cases.map(({ args }) => written(...args)) }).outcome;
    } catch {
      return 'stopped';
    }
  }

  test('every single change to the listing is caught, unless it changes no answer', () => {
    const [right, mutants, random] = [compile(source), mutantsOf(source), seededRandom('mutants')];
    expect(outcomeOf(right)).toBe('passed');
    expect(mutants.length).toBeGreaterThan(30);
    const survivors = mutants.filter((mutant) => outcomeOf(compile(mutant)) === 'passed');
    const parameters = parametersOf(source);
    const trials = Array.from({ length: survivors.length && 10_000 }, () => anyArguments(parameters, random));
    for (const survivor of survivors) {
      const changed = compile(survivor);
      expect(
        trials.find((args) => changed(...args) !== right(...args)),
        survivor,
      ).toBeUndefined();
    }
  });

  test('rounding any one argument, or dropping its sign, is caught', () => {
    const right = compile(source);
    const deeply = (change, value) =>
      Array.isArray(value) ? value.map((item) => deeply(change, item)) : change(value);
    parametersOf(source).forEach((parameter, place) => {
      const isSize = /^(r\d?|radius|w|h)$/.test(parameter);
      for (const change of [Math.floor, Math.ceil, Math.round, ...(isSize ? [] : [Math.abs])]) {
        const written = (...args) =>
          right(...args.map((value, at) => (at === place ? deeply(change, value) : value)));
        expect(outcomeOf(written), `${change.name}(${parameter})`).toBe('failed');
      }
    });
  });

  test('a tolerance passes only if it is tiny', () => {
    expect(outcomeOf(compile(source.replace(/<= (\w+)/, '<= $1 + 1e-9')))).toBe('passed');
    expect(outcomeOf(compile(source.replace(/<= (\w+)/, '<= $1 + 0.01')))).toBe('failed');
  });

  test.each(Object.entries(SOLUTIONS[entry.slug] ?? {}))('%s', (_, [outcome, body]) => {
    expect(outcomeOf(withBody(body))).toBe(outcome);
  });

  test('every preset is a case', () => {
    for (const preset of lesson.presets) {
      const shapes = Object.entries(preset.scene).filter(([field]) => lesson.fields[field].kind !== 'choice');
      const wanted = presetScene(lesson, preset);
      const isPreset = ({ scene }) =>
        shapes.every(([field]) => isDeepStrictEqual(scene[field], wanted[field]));
      expect(cases.some(isPreset), preset.name).toBe(true);
    }
  });
});

test('a missed touch is forgiven only where floats can round', () => {
  const cases = ['exact', 'slanted', 'slanted', 'inexact'].map((touch) => ({ expected: true, touch }));
  expect(judge(cases, { answers: [true, false, true, false] })).toEqual({
    outcome: 'passed',
    count: 4,
    rounded: [cases[1], cases[3]],
  });
  expect(judge(cases, { answers: [false, true, true, false] })).toMatchObject({
    outcome: 'tooStrict',
    wrong: 1,
  });
  expect(judge(cases, { answers: [true, false, false, true] })).toMatchObject({
    outcome: 'tooStrict',
    wrong: 2,
  });
});
