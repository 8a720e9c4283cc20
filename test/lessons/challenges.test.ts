import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, test } from 'vitest';
import { LESSONS } from '../../src/lessons/catalog';
import { exact } from '../../src/math/fraction';
import { Surd } from '../../src/math/surd';
import { vector } from '../../src/math/vector';
import { casesFor } from '../../src/player/code/challenge/cases';
import { canShowBug, showsBug } from '../../src/player/code/challenge/disagreement';
import { emptyFunction } from '../../src/player/code/challenge/drafts';
import { judge } from '../../src/player/code/challenge/judge';
import { hatch } from '../../src/player/code/challenge/WrongRegion';
import { linesOf } from '../../src/lesson/code/lines';
import { program, run } from '../../src/lesson/code/run';
import { presetScene } from '../../src/lesson/working';
import { sceneFromQuery, sceneToQuery } from '../../src/scene/link';
import { fromPython, python } from '../listings/python';
import { checkText } from '../support/tidyMath';

/** Every place within a short drag, at the default snap. */
const NEARBY = Array.from({ length: 29 * 29 }, (_, index) =>
  vector((index % 29) / 2 - 7, Math.floor(index / 29) / 2 - 7),
);

describe.each(LESSONS.filter((entry) => entry.loadChallenge))(
  '$slug',
  ({ load, loadCode, loadChallenge }) => {
    let lesson, codeOf, challenge, cases;
    beforeAll(async () => {
      [lesson, codeOf, challenge] = await Promise.all([load(), loadCode(), loadChallenge()]);
      cases = casesFor(lesson, codeOf, challenge);
    });

    function judgeCode(code) {
      const written = runInNewContext(`${code}\n${challenge.listing.name}`);
      return judge(cases, { answers: cases.map(({ args }) => written(...args)) });
    }

    test('each bug starts out hidden, and one drag can show it', () => {
      for (const bug of challenge.bugs) {
        [bug.hint, bug.explanation].forEach(checkText);
        expect(linesOf(bug.listing.sources.python).map((line) => line.sets)).toEqual(
          expect.arrayContaining(bug.faulty),
        );
        const scene = presetScene(lesson, bug);
        const shows = (moved) => showsBug(codeOf(lesson.solve(moved)), bug.listing);
        expect(shows(scene), bug.name).toBe(false);
        expect(canShowBug(codeOf(lesson.solve(scene)), bug.listing), bug.name).toBe(true);
        const { x, y } = scene.center;
        expect(
          NEARBY.some((by) => shows({ ...scene, center: vector(x.add(by.x), y.add(by.y)) })),
          bug.name,
        ).toBe(true);
      }
    });

    test('each bug is the same in Python', () => {
      for (const { listing } of challenge.bugs)
        for (const { args } of cases.filter(({ touch }, index) => !touch && index % 12 === 0))
          expect(fromPython(python(program('python', { listing, args }))[0])).toBe(
            run({ listing, args }).result,
          );
    });

    test('the cases hold hits, misses and touches, and each can be opened', () => {
      const share = (matches) => cases.filter(matches).length / cases.length;
      expect(
        Math.min(
          share(({ expected }) => expected),
          share(({ expected }) => !expected),
        ),
      ).toBeGreaterThan(0.15);
      expect(share(({ touch }) => touch)).toBeGreaterThan(0.04);
      for (const { scene } of cases)
        expect(sceneFromQuery(lesson.fields, sceneToQuery(scene)).problems).toEqual([]);
    });

    test('the right function passes; an empty one, a strict one and every bug do not', () => {
      const right = challenge.listing.sources.javascript;
      expect(judgeCode(right).outcome).toBe('passed');
      expect(judgeCode(right.replace('<=', '<')).outcome).toBe('tooStrict');
      for (const code of [
        emptyFunction(challenge.listing, challenge.task.zh),
        ...challenge.bugs.map((bug) => bug.listing.sources.javascript),
      ]) {
        const { outcome, simplest } = judgeCode(code);
        expect(outcome).toBe('failed');
        expect(simplest.args.flat(2).every(Number.isInteger), String(simplest.args)).toBe(true);
      }
    });
  },
);

test.each([
  ['segment', 0, { from: vector(3, 3), to: vector(3, 3) }],
  ['blast', 0, { r: Surd.of(1) }],
  ['rectangle', 1, { size: vector(0, 0) }],
  ['polygon', 0, { r: Surd.of(9) }],
  ['rotated-rectangle', 0, { angle: exact(90) }],
  ['rotated-rectangle', 1, { angle: exact(0) }],
])('%s has scenes where bug %i cannot show', async (slug, index, scene) => {
  const { load, loadCode, loadChallenge } = LESSONS.find((entry) => entry.slug === slug);
  const [lesson, codeOf, { bugs }] = await Promise.all([load(), loadCode(), loadChallenge()]);
  expect(canShowBug(codeOf(lesson.solve(presetScene(lesson, { scene }))), bugs[index].listing)).toBe(false);
});

test('hatching covers the region, and ends at its border', () => {
  const view = {
    area: { left: 0, top: 0, width: 40, height: 8 },
    toWorld: ({ left, top }) => ({ x: left, y: top }),
  };
  expect(hatch(view, (x, y) => x >= 12.5 && (y > 4 || x < 22.5))).toBe('M12.5 2H22.5M12.5 6H40');
});
