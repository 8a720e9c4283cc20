import { plain } from '../../src/notation/plain';
import { figureOf, nameTree } from '../../src/solver';
import { Letters } from '../support/truth/letters';
import { holdsAt } from '../support/truth/relations';
import { claimsOf, statementsIn } from '../support/truth/statements';

// Puts each solution into every printed line. The methods in numbers have their own tests, so of their lines only
// those are judged whose letters the problem gives a value.

const spelled = (name) => plain(nameTree(name));

/** Three points of each line and circle of the figure. */
function pointsOn(shape) {
  const { a, b, c, center, radius } = shape;
  return [0.3, 1.1, 2.9].map((t) => {
    if (center)
      return { x: Number(center.x) + radius * Math.cos(t), y: Number(center.y) + radius * Math.sin(t) };
    const size = a ** 2 + b ** 2;
    return { x: (-a * c) / size - b * t, y: (-b * c) / size + a * t };
  });
}

function sceneAt(problem, placing) {
  const { rows, values } = figureOf(problem, placing);
  const shapes = rows.flatMap((row) => row.shapes);
  const points = shapes.filter(({ kind, name }) => kind === 'point' && name);
  const given = Object.fromEntries([
    ['O', { x: 0, y: 0 }],
    ...Object.entries(values).map(([name, value]) => [spelled(name), value]),
    ...points.map(({ name, x, y }) => [spelled(name), { x, y }]),
  ]);
  const [one, other] =
    rows.findLast(
      (row, index) => problem.rows[index].statement?.names?.length === 2 && row.shapes[0]?.kind === 'point',
    )?.shapes ?? [];
  const pair = one ? { x_1: one.x, y_1: one.y, x_2: other.x, y_2: other.y } : {};
  const paths = shapes.filter(({ kind }) => kind === 'line' || kind === 'circle');
  return { letters: new Letters(given), withPair: new Letters({ ...given, ...pair }), paths };
}

/** From here on a line need hold only in the case at hand, which may have no solution. */
const OPENS_CASES = /system-(factor|compare)|Now (take the other case|let the line)|so there are two cases/;
/** Its lines are about other values than the solutions: those that are dropped, or at which something changes. */
const IS_ASIDE = /solutions-check|vertical-case|arc-critical/;
/** Its equations in x and y are those of lines and circles that the figure names. */
const IS_OF_FIGURE = /^(?!unknown|line|circle|tangent)\w+-letters$|^the-answer$/;

export function judgeWorking(steps, problem, { solutions, row }) {
  // An answer in letters, or an extreme that is never reached, has no solution: any values will do.
  const placings = solutions.length > 0 ? solutions : [{ values: {} }];
  const scenes = placings.map((placing) => sceneAt(problem, placing));
  const hasSlope = placings.map(
    ({ choices = {} }) => !Object.keys(choices).some((key) => choices[key] && key.startsWith('vertical')),
  );
  const isFind = problem.rows[row].statement.word === 'find';
  const faults = [];
  let isInCase = false;
  for (const step of steps) {
    isInCase ||= OPENS_CASES.test(`${step.name} ${step.why?.en}`);
    const isSolving = /^(row\d+|both|system|pair|hidden)-/.test(step.name);
    const isAside = IS_ASIDE.test(step.name) || (isInCase && isSolving);
    const mustAlwaysHold = isSolving && !step.name.includes('back');
    const usable = scenes.filter((_, index) => hasSlope[index] || !isSolving);
    const hasCandidates = steps.some(
      ({ name, conclusion }) =>
        /solutions-check|system-back/.test(name) && conclusion?.text?.en.includes('drop it'),
    );
    for (const { statement, cases } of claimsOf(statementsIn(step)).filter(
      (claim) => !claim.statement.isGeneral,
    )) {
      const verdictAt = (letters) => {
        const results = cases.map((one) => holdsAt(one, letters));
        return results.includes(true) || (results.every((result) => result === false) ? false : undefined);
      };
      const onFigure = ({ letters, paths }) =>
        IS_OF_FIGURE.test(step.name) &&
        isFind &&
        paths.length > 0 &&
        /\bx\b/.test(plain(statement.line)) &&
        /\by\b/.test(plain(statement.line))
          ? paths.some((path) => pointsOn(path).every((p) => verdictAt(new Letters(p, letters))))
          : undefined;
      const inNumbers = verdictAt(new Letters());
      const isCritical = step.name.includes('-inequality') && cases[0].sign === '=';
      const mayBeDropped = hasCandidates && step.name.includes('back');
      const verdicts =
        inNumbers !== undefined
          ? [inNumbers]
          : isAside || isCritical || mayBeDropped
            ? []
            : usable.map(
                (scene) =>
                  verdictAt(step.name.startsWith('pair') ? scene.withPair : scene.letters) ?? onFigure(scene),
              );
      const known = verdicts.filter((verdict) => verdict !== undefined);
      if (known.length > 0 && !(mustAlwaysHold ? known.every(Boolean) : known.some(Boolean)))
        faults.push(
          `${step.name}: ${cases.map(({ left, sign, right }) => `${plain(left)} ${sign} ${plain(right)}`).join(' or ')}`,
        );
    }
  }
  return faults;
}
