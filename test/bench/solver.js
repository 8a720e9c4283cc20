// The solver in Node, bundled as it is for the page. Times are processor time, which leaves out waiting for other programs.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';

const BUDGET_MS = { median: 20, slowest: 300, move: 2, line: 50 };
const [ROUNDS, MOVES] = [5, 200];

const { output } = await build({
  configFile: false,
  logLevel: 'warn',
  ssr: { noExternal: true },
  build: {
    ssr: fileURLToPath(new URL('../../src/solver/index.ts', import.meta.url)),
    write: false,
    rollupOptions: { output: { codeSplitting: false } },
  },
});
const { checkWorking, figureOf, readProblem, solveProblem } = await import(
  `data:text/javascript;base64,${Buffer.from(output[0].code).toString('base64')}`
);

function milliseconds(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), 'utf8'));

const problems = fixture('problems');
const withSteps = (lines) => solveProblem(lines.join('\n')).answers.map(({ steps }) => steps);
const rounds = Array.from({ length: ROUNDS }, () =>
  problems.map(({ lines }) => milliseconds(() => withSteps(lines))),
);
const times = problems.map((_, index) => median(rounds.map((round) => round[index])));

const tenRows = (x) => `A = (${x}, 2.5)
B = (5, -1)
c = Circle(Diameter(A, B))
d: x^2+y^2-4x-6y=3
l: y=kx+1
P, Q = Intersect(l, d)
t = Tangent(A, c)
M = Midpoint(P, Q)
l touches c
find Distance(M, t)`;
const dragged = Array.from({ length: MOVES }, (_, move) => tenRows((move - MOVES / 2) / 100));
const read = dragged.map(readProblem);
const perMove = (work) => median(Array.from({ length: ROUNDS }, () => milliseconds(work) / MOVES));

// A working is typed line by line. Its problem was solved when the tab opened.
const lineTimes = [...fixture('workings'), ...fixture('more-workings')].flatMap(({ problem, working }) => {
  const typed = Array.from({ length: ROUNDS }, (_, round) => {
    // Blank rows make it a new problem, so that nothing is remembered from the round before.
    const text = problem.join('\n') + '\n'.repeat(round);
    return Array.from({ length: working.length + 1 }, (_, count) =>
      milliseconds(() => checkWorking(text, working.slice(0, count))),
    );
  });
  return working.map((_, line) => median(typed.map((round) => round[line + 1])));
});

const found = {
  line: Math.max(...lineTimes),
  median: median(times),
  slowest: Math.max(...times),
  move: perMove(() => read.forEach((problem) => figureOf(problem))),
};
console.table({
  'a problem, median': { ms: found.median, budget: BUDGET_MS.median },
  [`the slowest, ${problems[times.indexOf(found.slowest)].id}`]: {
    ms: found.slowest,
    budget: BUDGET_MS.slowest,
  },
  'the slowest on its first run': { ms: Math.max(...rounds[0]) },
  'marking a line, median': { ms: median(lineTimes) },
  [`the slowest of ${lineTimes.length} lines`]: { ms: found.line, budget: BUDGET_MS.line },
  'the figure of ten rows': { ms: found.move, budget: BUDGET_MS.move },
  'reading ten rows': { ms: perMove(() => dragged.forEach(readProblem)) },
});
if (Object.keys(BUDGET_MS).some((name) => found[name] > BUDGET_MS[name])) process.exitCode = 1;
