import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { afterEach, beforeAll, describe, expect, test, vi } from 'vitest';
import { ASSIGNMENT_FILE, fingerprintOf, HOMEWORK_FILE } from '../../src/classroom/homework/assignment';
import { findCodes, writeCode } from '../../src/classroom/homework/handIn';
import HomeworkRoute from '../../src/classroom/homework/HomeworkRoute';
import {
  commonMistakes,
  hardestQuestions,
  markClass,
  wrongAnswers,
} from '../../src/classroom/homework/results';
import { resultsCsv } from '../../src/classroom/homework/resultText';
import { studentSlug } from '../../src/classroom/homework/routes';
import { takeIn } from '../../src/classroom/homework/takeIn';
import { loadTasks } from '../../src/classroom/tasks/tasks';
import { recordPath } from '../../src/reader/progress';
import { fromFile, fromToken } from '../../src/scene/document';
import { parseAddress } from '../../src/scene/link';

vi.mock('../../src/stage/view/useElementSize', () => ({
  useElementSize: () => ({ width: 360, height: 360 }),
}));

const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');
const { content: homework } = fromFile(HOMEWORK_FILE, new TextEncoder().encode(fixture('homework-v1.json')));
const [link, log, fresh] = [
  fixture('homework-link-v1.txt').trim(),
  fixture('hand-ins-v1.txt'),
  { ...homework, codes: [] },
];
const [code] = homework.codes;
const [{ handIn }] = findCodes(code);
const fates = (text, into = fresh) => takeIn(into, [{ text }]).map(({ fate }) => fate);

let tasks;
let students;
beforeAll(async () => {
  tasks = await loadTasks(homework);
  students = markClass(homework, tasks);
});

describe('an assignment', () => {
  test('opens from a version 1 link, and a link holds no results', () => {
    const { codes: _codes, ...assignment } = homework;
    for (const slug of [link, studentSlug(homework)])
      expect(fromToken(HOMEWORK_FILE, slug.split('~')[1]).content).toEqual({ ...assignment, codes: [] });
    expect(fromToken(ASSIGNMENT_FILE, link.split('~')[1].slice(0, -20)).problem).toEqual({
      code: 'brokenLink',
    });
  });

  test('repeats no question', async () => {
    const item = { kind: 'questions', lesson: 'equation', type: 'read-radius', level: 1, count: 20 };
    const dealt = await loadTasks({ set: 'a', items: [item, item] });
    expect(new Set(dealt.map(({ ask }) => ask.prompt.en)).size).toBe(40);
  });

  test('keeps the place of what cannot be asked', async () => {
    const dealt = await loadTasks({
      set: 'a',
      items: [
        { kind: 'lesson', lesson: 'spheres' },
        { kind: 'questions', lesson: 'line', type: 'tangent-from', level: 1, count: 2 },
        { kind: 'problem', problem: 'A = (1, 2)\nfind Radius(c)' },
        { kind: 'problem', problem: 'find 1 + 1' },
      ],
    });
    expect(dealt.map(({ kind }) => kind)).toEqual(['faulty', 'faulty', 'faulty', 'faulty', 'question']);
  });
});

describe('a code', () => {
  test('carries any name and any answers, in capitals and digits', () => {
    const text = fc.string({ unit: 'binary', maxLength: 12 }).map((one) => one.replace(/\p{Cc}/gu, ' '));
    const effort = fc.record(
      {
        answers: fc.array(fc.array(text, { minLength: 1, maxLength: 3 }), { maxLength: 4 }),
        help: fc.constantFrom('hint', 'guide', 'working'),
      },
      { requiredKeys: ['answers'] },
    );
    fc.assert(
      fc.property(text, fc.array(effort, { maxLength: 4 }), (name, efforts) => {
        const written = { ...handIn, name: name.trim(), efforts };
        expect(writeCode(written)).toMatch(/^[0-9A-Z]+$/);
        expect(findCodes(writeCode(written))[0].handIn).toEqual(written);
      }),
      { seed: 1 },
    );
  });

  test.each([
    ['wrapped and quoted', code.replace(/.{30}/g, '$&\r\n> ')],
    ['wrapped in its first letters', code.replace(/.{2}/g, '$&\n')],
    ['in bold', `**${code}**`],
    ['hyphenated', code.replace(/.{20}/g, '$&-\n')],
    ['in an email’s source', code.replace(/.{40}/g, '$&=\r\n')],
    ['in a saved page', `<p>${code.replace(/.{30}/g, '$&<wbr>').replace('<wbr>', '<br />&nbsp;')}</p>`],
    ['in an exported chat', JSON.stringify({ text: code.replace(/.{30}/g, '$&\r\n') })],
    ['in lower case', code.toLowerCase()],
    ['with invisible breaks', code.replace(/.{3}/g, '$&\u200b')],
    ['in full width', code.replace(/./g, (one) => String.fromCharCode(one.charCodeAt(0) + 0xfee0))],
    ['between words', `here${code}thank you`],
  ])('is found %s', (_, text) => expect(findCodes(text).map((found) => found.code)).toEqual([code]));

  test('is damaged by any changed or lost symbol, and then spoils no other', () => {
    for (let at = 'CLHW1U'.length; at < code.length - 1; at++)
      for (const put of ['', code[at] === '7' ? '8' : '7'])
        expect(fates(`${code.slice(0, at)}${put}${code.slice(at + 1)} ${homework.codes[1]}`)).toEqual([
          'damaged',
          'new',
        ]);
  });

  test('counts once, gives way to a later one, and is skipped if it is not for this', () => {
    const foreign = writeCode({ ...handIn, assignment: fingerprintOf({ ...homework, set: 'other' }) });
    expect(fates(log)).toEqual(['new', 'new', 'new', 'later', 'new']);
    expect(fates(log, homework)).toEqual(Array(5).fill('repeat'));
    expect(fates([homework.codes[3], homework.codes[1], foreign, 'CLHW2UABCU'].join())).toEqual([
      'new',
      'earlier',
      'foreign',
      'newer',
    ]);
    expect(takeIn(fresh, [{ text: `hello\n${code.slice(0, 60)}…` }])).toMatchObject([
      { fate: 'damaged', line: 2, name: '李华' },
    ]);
  });
});

describe('the results of version 1 codes', () => {
  test('are marked again, with namesakes apart and the later hand-in standing', () => {
    const sign = { first: '+', helped: '~', wrong: 'x', notDone: '.' };
    expect(
      Object.fromEntries(
        students.map(({ label, marks }) => [label, marks.map(({ result }) => sign[result]).join('')]),
      ),
    ).toEqual({
      '=SUM(1,"2")': '.........',
      Amy: '+~x~.....',
      '李华 (1)': '.~.x++~+x',
      '李华 (2)': '+x++x~+~+',
    });
  });

  test('count students, not slips', () => {
    expect(commonMistakes(tasks, students)[0]).toMatchObject({
      name: 'both-signs',
      count: 3,
      task: 1,
      isElsewhereToo: true,
    });
    expect(hardestQuestions(tasks, students)[0]).toEqual({ task: 1, count: 3, tried: 3 });
    expect(wrongAnswers(students, 1).map(({ mistake, count }) => `${mistake.name} ${count}`)).toEqual([
      'both-signs 2',
      'y-sign 1',
      'swapped 1',
    ]);
  });

  test.each([
    ['李华', '"李华"'],
    ['May Chen', '"May Chen"'],
    ['=1+1', `"'=1+1"`],
    ['=SUM(1,"2")', `"'=SUM(1,""2"")"`],
    ...['+1', '-1', '@a', '＝1', '007', '3-5', 'May 5', 'TRUE'].map((name) => [name, `"'${name}"`]),
  ])('keep the name %s as text in CSV', (label, cell) => {
    const [head, row] = resultsCsv(
      tasks,
      [{ ...students.find(({ name }) => name === 'Amy'), label }],
      'zh',
    ).split('\r\n');
    expect(head).toMatch(/^\ufeff"学生",.*"9\. 老师出的题"$/);
    expect(row.replace(/"\d{4}-\d\d-\d\d \d\d:\d\d"/, 'time')).toContain(
      `${cell},time,"2","0","2","1","5","已学完","提示后答对"`,
    );
  });
});

describe('version 1 storage', () => {
  afterEach(cleanup);

  function open(hash, key, file) {
    localStorage.setItem(key, fixture(file));
    dispatchEvent(new StorageEvent('storage', { key }));
    render(<HomeworkRoute address={parseAddress(hash)} />);
  }
  const press = (name) => act(() => fireEvent.click(screen.getByText(name, { selector: 'button *' })));
  const found = (text) => screen.findByText(text, undefined, { timeout: 20_000 });

  test('gives a student their work back, and keeps a second student apart, lessons included', async () => {
    open(link, 'circle-lab.student-work', 'student-work-v1.json');
    await found('7 of 9 done');
    expect(screen.getByLabelText('Hand-in code').value).toBe(code);
    act(() => recordPath('equation', () => ({ count: 1, answered: { only: 'right' }, isDone: true })));
    await found(/You have done more since you handed in/);
    press('Someone else’s turn on this device');
    press('Start');
    expect(screen.getByRole('alert').textContent).toContain('Type your name');
    fireEvent.change(screen.getByLabelText('Your name'), { target: { value: '李华' } });
    press('Start');
    await found('0 of 9 done');
    press('Hand in');
    expect(fates(screen.getByLabelText('Hand-in code').value, homework)).toEqual(['new']);
    press('Someone else’s turn on this device');
    act(() => screen.getAllByText('Go on as 李华')[1].click());
    await found('8 of 9 done');
  });

  test('gives a teacher the class, and a deleted student can be brought back', async () => {
    open('#/homework/week3', 'circle-lab.homework', 'homework-stored-v1.json');
    expect((await found('Replaces an earlier one')).parentElement.textContent).toContain('Amy');
    press('Delete Amy');
    expect(document.querySelectorAll('tbody tr')).toHaveLength(3);
    press('Undo');
    expect(document.querySelectorAll('tbody tr')).toHaveLength(4);
  });
});
