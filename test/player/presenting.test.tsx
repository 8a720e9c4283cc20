import { act, cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { App } from '../../src/app/App';
import { currentAddress } from '../../src/browser/address';
import { findLesson } from '../../src/lessons/catalog';
import { dealQuestion } from '../../src/practice/deal';
import { parseSeed } from '../../src/practice/seed';
import { chooseLetters } from '../../src/reader/letters';
import { useProfile } from '../../src/reader/profile';
import { addSequence, changeSequence } from '../../src/reader/sequences';
import { formatAddress, parseAddress } from '../../src/scene/link';
import frozen from '../fixtures/show-links-v1.json';

const SLOW = { timeout: 30_000 };
const until = (check) => waitFor(check, { ...SLOW, interval: 10 });
const one = (selector) => document.querySelector(selector);
const click = async (name, role = 'button') => fireEvent.click(await screen.findByRole(role, { name }, SLOW));
const query = () => currentAddress().query;
const stored = (id) =>
  JSON.parse(localStorage.getItem('circle-lab.sequences')).sequences.find((one) => !id || one.id === id)
    .scenes;
const expectSlide = (text) => until(() => expect(one('.slide')?.textContent).toContain(text));
const expectAsk = (status) => until(() => expect(one('.slide [data-ask]')?.dataset.ask).toBe(status));

// happy-dom takes a replaced address for an arrival, which no browser does.
history.replaceState = () => {};
// Sharing asks the server for its addresses, and there is none.
vi.stubGlobal('fetch', async () => new Response('', { status: 404 }));

let page;

function key(name) {
  // A slide that has only just appeared has not run its effects. Another render runs them first.
  page.rerender(<App />);
  fireEvent.keyDown(document.body, { key: name });
}

/** Opens an address on a page of its own, as a reload does. */
async function open(hash) {
  cleanup();
  location.hash = hash;
  await new Promise((resolve) => setTimeout(resolve));
  dispatchEvent(new Event('hashchange'));
  page = await act(async () => render(<App />));
  await until(() => expect(one('main h1')).not.toBeNull());
}

const reload = () => open(formatAddress(currentAddress()));

const save = (...links) =>
  addSequence({
    id: 'mine',
    name: 'Friday',
    scenes: links.map((link, at) => ({ link, caption: `No. ${at + 1}` })),
  });

const PROBLEM = `#/solve?p=${encodeURIComponent('c: x^2+y^2=49\nfind Radius(c)')}`;

beforeEach(() => chooseLetters('ab'));

describe('a sequence on show', () => {
  test('R returns to the teacher’s numbers, even after a reload', async () => {
    save('#/blast?r=4&step=compare');
    await open('#/my-lessons/mine/1?r=2&step=compare&mode=present');
    key('r');
    expect(query().r).toBe('4');
  });

  test('“Meet it with a line” is a detour, with the clicker going on from it and back', async () => {
    save('#/general-form?step=read', '#/blast');
    await open('#/my-lessons/mine/1?mode=present');
    await expectSlide('No. 1');
    const detour = (await screen.findByRole('link', { name: 'Meet it with a line' })).getAttribute('href');
    await open(detour);
    key('PageUp');
    await expectSlide('No. 1');
    await open(detour);
    key('End');
    key('PageDown');
    await expectSlide('No. 2');
  });

  test('its end says so, stays put, and leads back or to the start', async () => {
    save('#/rectangle', '#/blast?step=all');
    await open('#/my-lessons/mine/2?mode=present');
    key('PageDown');
    key('PageDown');
    await expectSlide('the last scene of “Friday”');
    key('PageUp');
    await expectSlide('No. 2');
    key('PageDown');
    await click('Start again');
    await expectSlide('No. 1');
  });

  test('a scene from an unknown lesson is named, and the show goes on', async () => {
    save('#/blast?step=all', '#/ellipse', '#/rectangle');
    await open('#/my-lessons/mine/1?mode=present');
    key('PageDown');
    await expectSlide('no lesson called “ellipse”');
    key('PageDown');
    await expectSlide('No. 3');
    key('PageUp');
    await expectSlide('ellipse');
  });
});

test('the last lesson ends the show, and does not lead to the arena', async () => {
  await open('#/tunneling?step=all&mode=present');
  key('PageDown');
  await expectSlide('The end');
  expect(currentAddress().slug).toBe('tunneling');
  await click('Stop presenting');
  expect(query().slide).toBeUndefined();
});

test('a blank screen outlasts a reload, and the press that ends it does not step', async () => {
  await open('#/blast?step=distance&mode=present');
  key('b');
  await reload();
  expect(one('.blank')).not.toBeNull();
  key('PageDown');
  await reload();
  expect([one('.blank'), query().step]).toEqual([null, 'distance']);
});

describe('a question slide', () => {
  test('asks the practice question that was on the page, also once it is saved', async () => {
    const question = dealQuestion(await findLesson('line').loadQuestions(), parseSeed('monday.1.2'));
    const words = question.prompt.en.split('$').at(-1) || question.prompt.en.split('$')[0];
    await open('#/line?tab=practice&seed=monday.1.2');
    await click('For teachers');
    await click('Add to my lessons');
    await click('Add');
    save(stored('mine').at(-1).link, '#/blast');
    await open('#/my-lessons/mine/1?mode=present');
    await expectAsk('open');
    await expectSlide(words);
    expect(one('.slide-answer, .right-answer *, .slide .why')).toBeNull();
    key('PageDown');
    expect(one('.slide-answer')).not.toBeNull();
    key('PageDown');
    expect(one('.slide .why')).not.toBeNull();
    key('End');
    key('PageDown');
    await expectSlide('No. 2');
  });

  test('goes on through a practice set', async () => {
    await open('#/line?tab=practice&seed=monday.1.2&mode=present');
    key('End');
    key('PageDown');
    await expectAsk('open');
    expect(query().seed).toBe('monday.1.3');
  });

  test('poses a Solve problem from its working, and answers it on the next press', async () => {
    await open(`${PROBLEM}&tab=working&step=all`);
    await click('Present');
    await expectAsk('open');
    expect(one('.presenter').textContent).not.toMatch(/= ?7/);
    key('PageDown');
    expect(one('.slide-answer').textContent).toContain('7');
    key('PageDown');
    expect(one('.slide .why')).not.toBeNull();
    key('PageUp');
    key('PageUp');
    await expectAsk('open');
  });

  test('keeps a Solve problem in sight under a caption, and while its steps are asked', async () => {
    save(PROBLEM);
    await open('#/my-lessons/mine/1?mode=present');
    await expectSlide('No. 1');
    await expectSlide('Find the radius');
    key('2');
    key('q');
    await expectAsk('open');
    await expectSlide('Given: the circle');
  });

  test('asks each step before it is told, and keeps the verdict from eye and ear until the last', async () => {
    await open('#/blast?step=compare&mode=present');
    key('q');
    await expectAsk('open');
    expect(query().asking).toBe('first');
    expect(one('[data-verdict], .conclusion, .slide .numbers')).toBeNull();
    expect(screen.getByRole('status').textContent).not.toMatch(/equals|On the circle/);
    key('PageDown');
    await expectAsk('shown');
    expect(one('.slide-answer').textContent).toContain('Hit');
    expect(one('[data-verdict]')).toBeNull();
    key('End');
    key('PageDown');
    expect(one('[data-verdict]').dataset.verdict).toBe('touching');
  });
});

describe('a saved scene', () => {
  test('names its sequence, is updated in place, and that can be undone', async () => {
    save('#/rectangle', '#/blast?r=4');
    await open('#/my-lessons/mine/2?r=2&step=compare');
    expect(screen.getByRole('link', { name: 'Friday' }).getAttribute('href')).toBe('#/my-lessons/mine');
    await click('Update scene');
    expect(parseAddress(stored('mine')[1].link).query).toMatchObject({ r: '2', step: 'compare' });
    await click('Undo the update');
    expect(stored('mine')[1]).toEqual({ link: '#/blast?r=4', caption: 'No. 2' });
  });

  test('is followed where another tab has moved it, and never written over another', async () => {
    save('#/rectangle', '#/blast?r=4');
    await open('#/my-lessons/mine/2?r=2&step=compare');
    act(() => changeSequence('mine', ({ scenes }) => ({ scenes: [...scenes].reverse() })));
    await click('Update scene');
    expect(stored('mine').map(({ link }) => parseAddress(link).query.r)).toEqual(['2', undefined]);
    act(() => changeSequence('mine', ({ scenes }) => ({ scenes: scenes.slice(1) })));
    await click('Undo the update');
    expect(screen.getByText(/^Not updated/)).toBeTruthy();
    expect(stored('mine')).toEqual([{ link: '#/rectangle', caption: 'No. 1' }]);
  });

  test('is shared with its caption and its letters, which leave the reader’s preference alone', async () => {
    chooseLetters('hk');
    save('#/equation');
    await open('#/my-lessons/mine/1');
    await click('Share');
    const { hash } = new URL((await screen.findByRole('textbox', { name: 'Link' }, SLOW)).value);
    chooseLetters('ab');
    await open(hash);
    await click('Next step');
    expect(query()).toMatchObject({ caption: 'No. 1', letters: 'hk' });
    await until(() => expect(one('.scene-caption').textContent).toBe('No. 1'));
    expect(useProfile.getState().letters).toBe('ab');
  });
});

test('a caption past the limit is named, and left out', async () => {
  await open(`#/blast?caption=${'a'.repeat(301)}`);
  expect(screen.getByRole('alert').textContent).toContain('300 characters');
  expect(one('.scene-caption')).toBeNull();
});

test.each(frozen)('$link opens as it did', async ({ link, shows = [], ask, slide, isBlank = false }) => {
  await open(link);
  for (const text of shows)
    await until(() => expect(one('main').textContent.replace(/\s/g, '')).toContain(text.replace(/\s/g, '')));
  if (ask) await expectAsk(ask);
  if (slide) expect(one('.step-progress [aria-pressed="true"]').textContent).toBe(slide);
  expect([one('.blank') !== null, screen.queryByRole('alert')]).toEqual([isBlank, null]);
});
