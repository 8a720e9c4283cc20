import fc from 'fast-check';
import { runInNewContext } from 'node:vm';
import { transformWithOxc } from 'vite';
import { describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/lessons/catalog';
import { linesOf } from '../../src/lesson/code/lines';
import { program, run } from '../../src/lesson/code/run';
import { presetScene, workOut } from '../../src/lesson/working';
import { sceneToQuery } from '../../src/scene/link';
import { scenesOf } from '../support/scenes';
import { fromPython, python } from './python';

const nearly = (value) =>
  Array.isArray(value) ? value.map(nearly) : typeof value === 'number' ? expect.closeTo(value, 6) : value;
const keysOf = (source) => linesOf(source).flatMap((line) => line.key ?? []);

/** Each listing that a scene shows, at the last step that shows it. */
function listingsOf(lesson, codeOf, scene) {
  const { solution, steps } = workOut(lesson, scene);
  const shown = steps.map(({ name }) => ({
    code: codeOf(solution, name),
    outcome: lesson.outcome(solution, name),
  }));
  return [...new Map(shown.map((entry) => [entry.code.listing, entry])).values()];
}

describe.each(LESSONS.filter((entry) => entry.loadCode))('the code of $slug', ({ load, loadCode }) => {
  test('lights lines at every step, and its copy runs in every language', async () => {
    const [lesson, codeOf] = [await load(), await loadCode()];
    for (const preset of [{}, ...lesson.presets]) {
      const scene = presetScene(lesson, preset);
      const { solution, steps } = workOut(lesson, scene);
      for (const { name } of steps) {
        const { listing, lit, exact } = codeOf(solution, name);
        const names = linesOf(listing.sources.python).flatMap((line) => [line.owner, line.sets]);
        expect(names, name).toEqual(expect.arrayContaining(lit[name] ?? ['no lines']));
        expect(names, name).toEqual(expect.arrayContaining(Object.keys(exact?.values ?? {})));
      }

      for (const { code } of listingsOf(lesson, codeOf, scene)) {
        const { sources } = code.listing;
        expect(keysOf(sources.python)).toEqual(keysOf(sources.typescript));
        expect(keysOf(sources.javascript)).toEqual(keysOf(sources.typescript));
        const { result } = run(code);
        expect(fromPython(python(program('python', code))[0])).toEqual(nearly(result));
        const printed = [];
        const compiled = await transformWithOxc(program('typescript', code), 'copy.ts');
        for (const script of [compiled.code, program('javascript', code)])
          runInNewContext(script, { console: { log: (value) => printed.push(JSON.stringify(value)) } });
        expect(printed).toEqual([JSON.stringify(result), JSON.stringify(result)]);
      }
    }
  });

  test('differs from the core only at exact tangency, and never gives NaN', async () => {
    const [lesson, codeOf] = [await load(), await loadCode()];
    fc.assert(
      fc.property(scenesOf(lesson), (scene) => {
        for (const { code, outcome } of listingsOf(lesson, codeOf, scene)) {
          const { result, values } = run(code);
          const where = JSON.stringify(sceneToQuery(scene));
          expect([...values.values()].flat(3).filter(Number.isNaN), where).toEqual([]);
          expect(() => python(program('python', code)), where).not.toThrow();
          if (code.exact && outcome?.verdict !== 'touching') expect(result, where).toBe(code.exact.result);
        }
      }),
      { numRuns: 60, endOnFailure: true },
    );
  });
});
