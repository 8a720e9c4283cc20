import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { preload } from '../../src/browser/useLoaded';
import { findLesson } from '../../src/lessons/catalog';
import PracticeTab from '../../src/player/practice/PracticeTab';
import { SessionContext } from '../../src/player/session/session';
import { createLessonStore } from '../../src/player/session/store';
import { dealQuestion } from '../../src/practice/deal';
import { markText } from '../../src/practice/marking';
import { parseSeed } from '../../src/practice/seed';
import { chooseLanguage } from '../../src/reader/language';
import { setPreference, useProfile } from '../../src/reader/profile';
import { initialScene } from '../../src/scene/fields';
import frozen from '../fixtures/profile-v2.json';

vi.mock('../../src/stage/view/useElementSize', () => ({
  useElementSize: () => ({ width: 360, height: 360 }),
}));

const entry = findLesson('equation');
let lesson;
beforeAll(async () => {
  [lesson] = await Promise.all([entry.load(), preload(entry.loadQuestions)]);
  chooseLanguage('en');
});
beforeEach(() => setPreference({ rounds: {}, practice: {} }));
afterEach(cleanup);

/** As a reload, or a return from another page, would. */
function open(seed?: string) {
  cleanup();
  const store = createLessonStore(lesson, { scene: initialScene(lesson.fields), concealed: false, seed });
  render(
    <SessionContext value={{ lesson, entry, store }}>
      <PracticeTab load={entry.loadQuestions} figureSlot={document.body} />
    </SessionContext>,
  );
  return store;
}

const one = (selector) => document.querySelector(selector);
const press = (name) => act(() => fireEvent.click(screen.getByText(name, { selector: 'button *' })));
const choose = (label, value) => fireEvent.change(screen.getByLabelText(label), { target: { value } });
const ladder = () =>
  [...document.querySelectorAll('.ask-bar .quiet')]
    .map((button) => button.textContent)
    .filter((name) => name !== 'Check my working');
const results = () =>
  [...document.querySelectorAll('.round-marks [data-result]')].map((mark) => mark.dataset.result);

function answer(...texts) {
  const inputs = document.querySelectorAll('.ask input');
  texts.forEach((value, index) => {
    fireEvent.change(inputs[index], { target: { value } });
    fireEvent.blur(inputs[index]);
  });
  press('Check');
}

test('help climbs from the named mistake to a guide that leads back to the question', () => {
  open('frozen');
  expect(one('.live-figure')).toBeNull();
  answer('(-1, -3)');
  expect(one('.feedback').dataset.mistake).toBe('both-signs');
  expect([one('.wrong-answer') !== null, one('.right-answer'), one('.hint'), ladder()]).toEqual([
    true,
    null,
    null,
    ['Hint'],
  ]);
  press('Hint');
  expect(ladder()).toEqual(['Guide me', 'Show the working']);
  press('Guide me');
  expect(one('.ask').dataset.kind).toBe('fill');
  press('Show me');
  press('Back to the question');
  expect(ladder()).toEqual(['Show the working']);
  answer('(1, 3)');
  expect(results()[0]).toBe('helped');
});

test('a student’s own lines are checked, last over a visit, and count as help', async () => {
  open('frozen');
  press('Check my working');
  const line = await screen.findByLabelText('Line 1', {}, { timeout: 60_000 });
  fireEvent.change(line, { target: { value: 'center (-1, -3)' } });
  fireEvent.keyDown(line, { key: 'Enter' });
  open('frozen');
  expect(one('[data-mark=wrong] .line-remark').dataset.mistake).toBe('both-signs');
  expect(one('.own-ways a').getAttribute('href')).toMatch(/^#\/solve\?p=.*Center.*w=center/);
  press('Back to the question');
  answer('(1, 3)');
  expect(results()[0]).toBe('helped');
}, 60_000);

test('a question counts once, and place and answers last over a visit and a change of level', () => {
  open('frozen');
  answer('(1, 3)');
  open('frozen');
  expect(one('.ask').dataset.ask).toBe('right');
  press('Next question');
  answer('-5', '-4', '3');
  choose('Level', '2');
  expect(one('h2').textContent).toBe('Question 1');
  choose('Level', '1');
  expect(open().getState().seed).toBe('frozen.1.2');
  expect(one('.feedback').dataset.mistake).toBe('both-signs');
  expect(screen.getByLabelText('x').value).toBe('−5');
  answer('5', '4', '3');
  expect(useProfile.getState().practice.equation).toEqual({ tried: 2, right: 1 });
});

test('a round ends with its mistakes, and what was missed comes back before the set goes on', () => {
  open('frozen');
  for (const texts of [['(1, 3)'], ['5', '4', '3']]) {
    answer(...texts);
    press('Next question');
  }
  answer('9');
  answer('3');
  press('Next question');
  answer('(x-2)^2+(y-4)^2=16');
  press('Next question');
  press('Inside');
  press('Finish the round');
  open('frozen.1.5');
  expect(one('.prompt').textContent).toBe('4 of 5 right first time');
  expect(one('.round-results p').textContent).toContain('take its square root');

  press('Try those again');
  expect([one('h2').textContent, results()]).toEqual(['Question 3 again', ['notDone']]);
  expect(one('.prompt').textContent).toContain('What is the radius');
  press('Hint');
  press('Show the working');
  press('Finish the round');
  press('Next round');
  answer('(4, 3)');
  expect([one('h2').textContent, results()[0]]).toEqual(['Question 6', 'first']);
});

test('one type can be chosen, and a link keeps it', () => {
  const store = open('frozen');
  choose('Type', 'read-radius');
  expect(store.getState().seed).toBe('frozen.1.1.read-radius');
  open('frozen.1.4.read-radius');
  expect(one('.prompt').textContent).toContain('What is the radius');
  open('frozen.1.1.chord');
  expect(screen.getByRole('alert').textContent).toContain('no “chord” questions');
});

test('the frozen profile opens where it was left', () => {
  setPreference({ rounds: frozen.rounds });
  open();
  expect([one('h2').textContent, ...results().slice(0, 3)]).toEqual([
    'Question 2',
    'helped',
    'wrong',
    'notDone',
  ]);
});

test.each([
  ['(x-2)+(y-4)=4', 'squares-left-off'],
  ['(x-2)+(y-4)=16', 'squares-left-off'],
  ['(x-2)^2+(y-4)=16', 'one-square-left-off'],
  ['(x-2)^2-(y-4)^2=16', 'squares-subtracted'],
  ['x^2+y^2=16', 'center-left-out'],
  ['(x+2)^2+(y+4)^2=4', 'signs-and-radius'],
  ['(x-2)^2+(y-4)^2=8', 'doubled-for-squared'],
])('%s is named %s', async (text, name) => {
  const question = dealQuestion(await entry.loadQuestions(), parseSeed('frozen.1.4'));
  expect(markText(question, text)).toMatchObject({ outcome: 'wrong', mistake: { name } });
});
