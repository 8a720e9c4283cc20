import { readEquation, readNumber, readPoint } from '../../src/algebra';
import { sameEquation } from '../../src/algebra/polynomial';
import { plain, plainProse } from '../../src/notation/plain';
import { toTex } from '../../src/notation/tex';

// Reads printed working back, to see whether it arrives at an answer.

const statementsIn = ({ numbers = [], conclusion }) =>
  [...numbers, ...(conclusion?.lines ?? [])]
    .flatMap((line) => toTex(line).split(/\\q?quad|\\Rightarrow/))
    .map(plain);

/** Whatever stands to the right of a relation, or of a point's name. */
const resultsIn = (statements) =>
  statements.flatMap((statement) =>
    statement
      .replace(/°|,\s*$/g, '')
      .split(/[=<>≤≥≈]|^[A-Z]_\d/)
      .slice(1),
  );

const holdsNumber = (texts, number) => texts.some((text) => readNumber(text).value?.equals(number));

export function statesAnswer(steps, { kind, value }) {
  const statements = steps.flatMap(statementsIn);
  if (kind === 'equation')
    return statements
      .map(readEquation)
      .some(({ polynomial }) => polynomial && sameEquation(polynomial, value));

  // A number or a point is the result of one of the last two steps, and not just met on the way.
  const results = resultsIn(steps.slice(-2).flatMap(statementsIn));
  if (kind === 'number') {
    const sentence = steps.at(-1).conclusion?.text;
    return holdsNumber([...results, ...((sentence && plainProse(sentence).en.match(/\d+/g)) ?? [])], value);
  }
  const points = results.map((text) => readPoint(text).value);
  return (
    points.some((point) => point?.x.equals(value.x) && point.y.equals(value.y)) ||
    (holdsNumber(results, value.x) && holdsNumber(results, value.y))
  );
}
