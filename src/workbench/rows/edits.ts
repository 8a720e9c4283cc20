import type { Text } from '../../i18n/language';
import { namesIn, readProblem, readStatement, renamed, writeStatement, type Problem } from '../../solver';
import { notationOf, slotsOf, type Phrase } from './phrase';

/** Every name that the problem uses, as an object or as an unknown. */
export const namesTaken = ({ rows, names }: Problem): Set<string> =>
  new Set([
    'O',
    'x',
    'y',
    ...names.keys(),
    ...namesIn(rows.flatMap(({ statement }) => statement?.parts ?? [])),
  ]);

/** Writes down the name that a bare equation or point was given, so that it stays when other rows come and go. */
export function withNamesKept(rows: readonly string[]): string[] {
  const problem = readProblem(rows.join('\n'));
  return rows.map((text, index) => {
    const [named, bare] = [problem.rows[index]?.statement, readStatement(text)];
    return named?.kind === 'object' && bare.kind === 'object' && bare.names.length === 0
      ? writeStatement(named)
      : text;
  });
}

export const namesOf = (phrase: Phrase): string[] =>
  slotsOf(phrase).flatMap(({ takes, text }) => (takes.includes('name') ? text.trim() : []));

/** Why a sentence cannot have the names that were typed into it. */
export function nameProblem(
  phrase: Phrase,
  before: readonly string[],
  taken: ReadonlySet<string>,
): Text | undefined {
  for (const name of namesOf(phrase).filter((one) => !before.includes(one))) {
    if (!/^[A-Za-zα-ω]\d{0,2}'?$/.test(name))
      return {
        en: 'A name is one letter, with a number if you like: A, c or l1.',
        zh: '名称是一个字母，后面可以带数字，如 A、c、l1。',
      };
    if (taken.has(name))
      return { en: `The name ${name} is taken. Choose another.`, zh: `名称 ${name} 已被占用，请换一个。` };
  }
  return undefined;
}

/** The rows with one of them said anew. The others follow a change of name. */
export function withSentence(
  rows: readonly string[],
  index: number,
  phrase: Phrase,
  before: readonly string[],
): string[] {
  const changes = namesOf(phrase).flatMap((name, at) =>
    before[at] && before[at] !== name && !before.includes(name) ? [[before[at], name] as const] : [],
  );
  return rows.map((text, at) => {
    if (at === index) return notationOf(phrase);
    const statement = readStatement(text);
    if (statement.kind === 'error' || !changes.some(([from]) => namesIn(statement.parts).includes(from)))
      return text;
    return writeStatement(changes.reduce((changed, [from, to]) => renamed(changed, from, to), statement));
  });
}

export function withRowMoved(rows: readonly string[], from: number, to: number): string[] {
  const others = rows.filter((_, index) => index !== from);
  return [...others.slice(0, to), rows[from] ?? '', ...others.slice(to)];
}
