import { useMemo, useState } from 'react';
import type { Text } from '../../i18n/language';
import { MOST_CHARACTERS } from '../../scene/solveLink';
import { checkWorking, MOST_LINES, type Checked } from '../../solver';

export const linesIn = (text: string): string[] => (text.trim() ? text.split(/\r\n?|\n/) : []);

/** A student's working, marked. */
export interface Checking extends Checked {
  readonly lines: readonly string[];
  /** The wrong line that the figure draws: the one with the focus, or else the first. */
  readonly drawnLine: number;
  readonly select: (line: number) => void;
  /** Keeps the lines, or else says why it cannot. */
  readonly save: (lines: readonly string[]) => Text | undefined;
}

function refusalOf(lines: readonly string[], before: readonly string[]): Text | undefined {
  if (lines.length > Math.max(MOST_LINES, before.length))
    return {
      en: `That would make ${lines.length} lines, and only ${MOST_LINES} can be checked at a time. Nothing was added.`,
      zh: `这样共有 ${lines.length} 行，而一次最多检查 ${MOST_LINES} 行，所以没有添加。`,
    };
  return lines.join('\n').length > MOST_CHARACTERS
    ? {
        en: `The working can hold ${MOST_CHARACTERS} characters, and this is more. Nothing was added.`,
        zh: `解题过程最多 ${MOST_CHARACTERS} 个字符，现在超出了，所以没有添加。`,
      }
    : undefined;
}

/** Its owner keeps the text, one line a line. `problem` is in Solve's notation. */
export function useChecking(problem: string, text: string, onChange: (text: string) => void): Checking {
  const lines = useMemo(() => linesIn(text), [text]);
  const checked = useMemo(() => checkWorking(problem, lines), [problem, lines]);
  const [selected, select] = useState(-1);
  const isWrong = (line: number): boolean => checked.marks[line]?.status === 'wrong';
  return {
    ...checked,
    lines,
    drawnLine: isWrong(selected) ? selected : lines.findIndex((_, line) => isWrong(line)),
    select,
    save(changed) {
      const refusal = refusalOf(changed, lines);
      if (!refusal && changed.join('\n') !== text) onChange(changed.join('\n'));
      return refusal;
    },
  };
}
