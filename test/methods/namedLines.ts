import { equationOf, readNumber } from '../../src/algebra';
import { sameAnswer, writtenAnswer } from '../../src/derivation/answer';
import { linesOf } from '../../src/derivation/step';
import { letter } from '../../src/notation/math';
import { plain } from '../../src/notation/plain';

export const point = (x, y, name = 'P') => ({
  x: readNumber(String(x)).value,
  y: readNumber(String(y)).value,
  name: letter(name),
});
export const curve = (equation, name = 'l') => ({ ...equationOf(equation), name: letter(name) });

export const working = ({ steps }, letters = 'ab') =>
  steps.flatMap((step) => linesOf({ ...step, letters: [] })).map((line) => plain(line, { letters }));

/** Each ask's answer, and then what its known mistakes give. */
export function asked({ steps }) {
  const text = (answer) => (answer.kind === 'choice' ? answer.value : plain(writtenAnswer(answer)));
  return steps
    .flatMap((step) => step.ask?.() ?? [])
    .map(({ answer, mistakes }) => {
      if (mistakes.some(({ gives }) => sameAnswer(gives, answer))) throw new Error('A mistake is right.');
      return [answer, ...mistakes.map(({ gives }) => gives)].map(text).join(' | ');
    });
}
