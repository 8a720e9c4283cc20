import { describe, expect, test } from 'vitest';
import { FORMULAS, RECIPE, TESTS, THREAD } from '../../src/app/summary/entries';
import { findLesson } from '../../src/lessons/catalog';
import { toTex } from '../../src/notation/tex';
import { positionFromQuery } from '../../src/player/session/position';
import { workOut } from '../../src/lesson/working';
import { typeset } from '../../src/ui/formula/typeset';

const mathIn = (text) => Object.values(text).flatMap((prose) => prose.split('$').filter((_, at) => at % 2));

describe('the summary', () => {
  test.each(TESTS)('opens $slug whole, on a step that has a verdict', async ({ slug, query }) => {
    const lesson = await findLesson(slug).load();
    const { position, problems } = positionFromQuery(lesson, query);
    expect(problems).toEqual([]);
    expect(workOut(lesson, position.scene, position.step).outcome).toBeDefined();
  });

  test('typesets every formula, in both languages', () => {
    const entries = [...RECIPE, ...TESTS, ...FORMULAS];
    for (const source of [
      ...mathIn(THREAD),
      ...entries.flatMap(({ formulas, note }) => [...formulas, ...mathIn(note)]),
    ]) {
      const target = document.createElement('span');
      typeset(target, toTex(source));
      expect(target.querySelector('math'), source).not.toBeNull();
    }
  });
});
