import { beforeAll, expect, test } from 'vitest';
import { dealSheet, loadBank } from '../../src/classroom/worksheet/dealSheet';
import { settingsFromQuery, settingsToQuery } from '../../src/classroom/worksheet/settings';
import { dealQuestion } from '../../src/practice/deal';
import { formatAddress, parseAddress } from '../../src/scene/link';
import { readFileSync } from 'node:fs';

let bank;
beforeAll(async () => {
  bank = await loadBank();
});

const read = (link) => settingsFromQuery(parseAddress(link).query);
const prompts = (query) => dealSheet(bank, read(`?${query}`).settings).map(({ prompt }) => prompt.en);

test('an old link keeps its repeat, and a new sheet replaces only that', () => {
  const link = 'topics=line&count=12&seed=1004.1';
  const [old, fresh] = [prompts(link), prompts(`${link}&repeats=no`)];
  expect(old).toEqual(
    old.map((_, index) => dealQuestion(bank.line, { set: '1004', level: 1, number: index + 1 }).prompt.en),
  );
  expect(new Set(old).size).toBeLessThan(12);
  expect(new Set(fresh).size).toBe(12);
  expect(fresh.map((prompt, index) => prompt === old[index])).toEqual(
    old.map((prompt, index) => old.indexOf(prompt) === index),
  );
  expect(settingsToQuery(read('?topics=line').settings).repeats).toBe('no');
  expect(settingsToQuery(read(`?${link}`).settings).repeats).toBeUndefined();
});

test('a sheet of one type ends where its questions run out', () => {
  const dealt = prompts('topics=magic-ring&count=14&seed=a.1.1.count-strokes&repeats=no');
  expect([dealt.length, new Set(dealt).size]).toEqual([12, 12]);
});

test('a version 1 link holds a type and the teacher’s problems, and is written back the same', () => {
  const link = readFileSync('test/fixtures/worksheet-link-v1.txt', 'utf8').trim();
  const { settings, problems } = read(link);
  expect(problems).toEqual([]);
  expect(settings.items).toEqual([
    { kind: 'problem', problem: 'c: x^2+y^2=4\nfind Radius(c)', wording: '池塘 & $r$' },
  ]);
  expect(dealSheet(bank, settings).map(({ prompt }) => prompt.en.includes('radius of'))).toEqual([
    true,
    true,
  ]);
  expect(formatAddress({ slug: 'worksheet', query: settingsToQuery(settings) })).toBe(link);
});

test('a link names what it cannot use', () => {
  const { problems } = read(`?repeats=maybe&p1=${'x'.repeat(2001)}&p41=x`);
  expect(problems.map(({ key }) => key).sort()).toEqual(['p1', 'p41', 'repeats']);
});
