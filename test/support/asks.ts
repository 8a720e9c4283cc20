import { expect } from 'vitest';
import { sameAnswer, writtenAnswer } from '../../src/derivation/answer';
import { exact } from '../../src/math/fraction';
import { plain } from '../../src/notation/plain';
import { markBlanks } from '../../src/practice/blanks';
import { markAnswer, markText } from '../../src/practice/marking';
import { checkMath, checkText } from './tidyMath';

/** Gives an answer as a learner would: typed, unless it is chosen or dragged. */
export function give(ask, answer) {
  if (answer.kind === 'choice' || ask.kind === 'place') return markAnswer(ask, answer);
  if (answer.kind === 'blanks')
    return markBlanks(
      ask,
      answer.value.map((part) => plain(part)),
    );
  return markText(ask, plain(writtenAnswer(answer, ask.form)));
}

/** What any ask must do. On numbers that an author chose, it is strict: every mistake is told from the answer, and a drag can reach it. */
export function checkAsk(ask, about, { isStrict = false } = {}) {
  const { prompt, hint, why, mistakes = [], options = {}, line } = ask;
  [prompt, hint, why, ...mistakes.map(({ says }) => says), ...Object.values(options)]
    .filter(Boolean)
    .forEach((text) => checkText(text));
  if (ask.kind === 'do') return;
  if (line) checkMath(line);
  expect(give(ask, ask.answer).outcome, about).toMatch(/^(right|rounded)$/);
  for (const { name, gives } of mistakes) {
    if (sameAnswer(gives, ask.answer)) expect(isStrict, `${about}: ${name} is the right answer`).toBe(false);
    else expect(give(ask, gives), `${about}: ${name}`).toMatchObject({ outcome: 'wrong', mistake: {} });
  }
  if (isStrict && ask.kind === 'place' && ask.answer.kind === 'point')
    for (const value of Object.values(ask.answer.value))
      expect(value.rational?.divisible(exact(ask.dragBy)), about).toBe(true);
}
