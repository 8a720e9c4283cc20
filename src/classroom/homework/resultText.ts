import type { Language, Text } from '../../i18n/language';
import { RESULTS } from '../../player/practice/ResultMark';
import type { Result } from '../../practice/assess';
import { countOf, type Student } from './results';
import type { Task } from '../tasks/tasks';

const FINISHED: Text = { en: 'Finished', zh: '已学完' };

export const STUDENT: Text = { en: 'Student', zh: '学生' };

export const resultName = (task: Task | undefined, result: Result): Text =>
  task?.kind === 'lesson' && result === 'first' ? FINISHED : RESULTS[result];

export const studentCount = (count: number): Text => ({
  en: count === 1 ? '1 student' : `${count} students`,
  zh: `${count} 人`,
});

/** In local time, as 2025-03-07 18:05, which reads the same in both languages and in a spreadsheet. */
export function timeText(seconds: number): string {
  const offset = new Date(seconds * 1000).getTimezoneOffset() * 60;
  return new Date((seconds - offset) * 1000).toISOString().slice(0, 16).replace('T', ' ');
}

/** A spreadsheet would take these for a formula, a number, a date or a truth value. */
const NOT_TEXT = /^\P{L}|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\W*\d/iu;

const asText = (name: string): string => (NOT_TEXT.test(name) ? `'${name}` : name);

/** Excel reads a file as UTF-8 only if it starts with this. */
const BYTE_ORDER_MARK = '\ufeff';

export function resultsCsv(tasks: readonly Task[], students: readonly Student[], language: Language): string {
  const results = Object.keys(RESULTS) as Result[];
  const heads = [
    STUDENT,
    { en: 'Handed in', zh: '提交时间' },
    { en: 'Hand-ins', zh: '提交次数' },
    ...Object.values(RESULTS),
  ];
  const rows = [
    [
      ...heads.map((head) => head[language]),
      ...tasks.map(({ title }, index) => `${index + 1}. ${title[language]}`),
    ],
    ...students.map((student) => [
      asText(student.label),
      timeText(student.time),
      student.codes.length,
      ...results.map((result) => countOf(tasks, student, result)),
      ...student.marks.map(({ result }, index) => resultName(tasks[index], result)[language]),
    ]),
  ];
  const line = (cells: readonly (string | number)[]): string =>
    `${cells.map((cell) => `"${String(cell).replaceAll('"', '""')}"`).join()}\r\n`;
  return BYTE_ORDER_MARK + rows.map(line).join('');
}
