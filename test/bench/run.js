import { chromium } from '@playwright/test';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { launchOptions } from '../browser/find-browser.js';
import { dragAround, HANDLE, heapOf, MovedNothing, timeLoading, visit, weighScripts } from './measure.js';
import { serve } from './serve.js';

// npm run bench -- [load] [size] [lessons] [learn] [solve] [arena] [memory] [--rounds 5] [--slowdown 4] [--only <slug>]
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    rounds: { type: 'string', default: '5' },
    slowdown: { type: 'string', default: '4' },
    only: { type: 'string', multiple: true },
  },
});

const MOVES = 40;
const SLUGS = readdirSync('src/lessons').filter((slug) => existsSync(`src/lessons/${slug}/index.ts`));
const STAR = Array.from({ length: 24 }, (_, index) => {
  const [reach, angle] = [index % 2 ? 2.5 : 4, (index * Math.PI) / 12];
  return `${(8 + reach * Math.cos(angle)).toFixed(1)},${(4 + reach * Math.sin(angle)).toFixed(1)}`;
});
/** Each lesson at its heaviest. */
const SCENES = { polygon: `&vertices=${STAR.join(';')}`, 'magic-ring': '&n=120' };

const TEN_ROWS = [
  'A = (-3, 2)',
  'B = (1, 4)',
  'C = (6, -1)',
  'c = Circle(A, B, C)',
  'M = Midpoint(A, B)',
  'l = Line(M, C)',
  'P = (9, 5)',
  'find c',
  'find Distance(P, l)',
  'find Chord(l, c)',
];
const WITH_UNKNOWN = ['c: (x-2)^2+y^2=4', 'l: y=kx+3', 'l touches c', 'find k'];
const [slugs, slowdown] = [options.only ?? SLUGS, Number(options.slowdown)];

const baselineFolder = mkdtempSync(join(tmpdir(), 'baseline-'));
await build({
  configFile: false,
  // Mafs brings a KaTeX of its own, and two would flatter us.
  resolve: { dedupe: ['katex'] },
  root: 'test/bench/baseline',
  logLevel: 'error',
  build: { outDir: baselineFolder },
});
const [app, baseline] = [await serve('dist'), await serve(baselineFolder)];
const lesson = (slug) => `${app}#/${slug}?step=all${SCENES[slug] ?? ''}`;
const learn = (slug) => `${app}#/${slug}?mode=learn`;
const problem = (rows) => `${app}#/solve?p=${encodeURIComponent(rows.join('\n'))}&tab=working`;
const browser = await chromium.launch(launchOptions());

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Takes each measure in turn, round after round, so that a busy moment falls on all alike. */
async function interleave(measures) {
  const results = measures.map(() => []);
  for (let round = 0; round < Number(options.rounds); round++)
    for (const [index, measure] of measures.entries()) results[index].push(await measure());
  return results;
}

const on = (url, measure) => async () => {
  const tab = await visit(browser, url, slowdown);
  return measure(tab).finally(tab.close);
};

const drag = (url, grip) => on(url, (tab) => dragAround(tab, { moves: MOVES, grip }));

const against = (value, target) => (target ? ` (target ${target}${value > target ? ', NOT MET' : ''})` : '');

function compare(what, ours, theirs, target) {
  const [a, b] = [median(ours), median(theirs)];
  const ratio = Number((a / b).toFixed(2));
  console.log(`${what}: ${a.toFixed(1)} against ${b.toFixed(1)} ms, ratio ${ratio}${against(ratio, target)}`);
}

/** The peer's time varies most, and every ratio rests on it, so it is taken again before every fourth measure. */
async function besidePeer(measures) {
  const theirs = [];
  const ours = await interleave(
    measures.map((measure, index) => async () => {
      if (index % 4 === 0) theirs.push(await drag(baseline)());
      return measure();
    }),
  );
  return [theirs, ...ours];
}

/** Each case is what is measured, how, and its target. */
async function compareDrags(cases) {
  const [theirs, ...ours] = await besidePeer(cases.map(([, measure]) => measure));
  cases.forEach(([what, , target], index) => compare(what, ours[index], theirs, target));
}

/** Walks a path by Show me, and drags on each screen that has a handle. Returns the cost by the screen's number. */
async function dragAlongPath(tab) {
  const { page } = tab;
  const costs = {};
  const [progress, showMe] = [page.getByRole('progressbar'), page.getByRole('button', { name: 'Show me' })];
  for (let screen = 1; (await page.locator('.learn-finish, .exercise').count()) === 0; screen++) {
    // These screens snap to whole units, so each move is a long one.
    const loop = { moves: MOVES / 2, warmUp: screen > 1 ? 10 : undefined, stride: 1.3 };
    // A handle that hops between far places needs a wider loop.
    if ((await page.locator(HANDLE).count()) > 0)
      costs[screen] = await dragAround(tab, loop).catch((error) => {
        if (!(error instanceof MovedNothing)) throw error;
        return dragAround(tab, { ...loop, size: -3 });
      });
    if (await showMe.isVisible()) await showMe.click();
    await page.getByRole('button', { name: 'Continue' }).press('Enter');
    await progress.and(page.locator(`[aria-valuenow="${screen}"]`)).waitFor();
  }
  return costs;
}

const PARTS = {
  async load() {
    const [explored, learned] = [options.only?.[0] ?? 'rectangle', options.only?.[0] ?? 'equation'];
    const pages = [baseline, lesson(explored), learn(learned)];
    const [peer, ...faces] = await interleave(pages.map((url) => () => timeLoading(browser, url, slowdown)));
    for (const [index, ours] of faces.entries()) {
      const of = (key) => [ours, peer].map((results) => results.map((result) => result[key]));
      console.log([`Explore, ${explored}`, `Learn, ${learned}`][index]);
      compare('  Until a drag has moved the shape', ...of('movedAt'), [0.8, 0.7][index]);
      if (ours[0].typesetAt) compare('  Until the first formula is typeset', ...of('typesetAt'));
      else console.log('  The first screen has no formula.');
      console.log(`  Layout shift: ${median(of('shift')[0]).toFixed(3)} (target 0.05)`);
    }
  },

  async size() {
    const faces = slugs.flatMap((slug) => [
      [`Explore, ${slug}`, lesson(slug)],
      [`Learn, ${slug}`, learn(slug)],
    ]);
    for (const [what, url] of [['The peer', baseline], ...faces]) {
      const { first, all } = await on(url, weighScripts)();
      const [early, whole] = url === baseline ? [] : [against(first, 105), against(all, 200)];
      console.log(
        `${what}: ${first} kB of gzipped JS before the first move${early ?? ''}, ${all} kB in all${whole ?? ''}`,
      );
    }
  },

  lessons: () =>
    compareDrags(
      slugs.map((slug) => [`A move in ${slug}`, drag(lesson(slug)), slug === 'rectangle' ? 0.35 : 0.6]),
    ),

  async learn() {
    const [theirs, ...ours] = await besidePeer(slugs.map((slug) => on(learn(slug), dragAlongPath)));
    for (const [index, rounds] of ours.entries()) {
      const screens = Object.keys(rounds[0]).map((screen) => [screen, rounds.map((costs) => costs[screen])]);
      const [screen, costs] = screens.reduce((a, b) => (median(a[1]) > median(b[1]) ? a : b));
      compare(
        `A move in Learn, ${slugs[index]}, on screen ${screen}, the worst of ${screens.length}`,
        costs,
        theirs,
        0.3,
      );
    }
  },

  solve: () =>
    compareDrags([
      ['A move in a ten-row problem', drag(problem(TEN_ROWS)), 0.6],
      ['A slide of an unknown', drag(problem(WITH_UNKNOWN), '.sliders input'), 0.6],
    ]),

  arena: () => import('./arena.js'),

  async memory() {
    const tab = await visit(browser, lesson('rectangle'), 1);
    const heaps = async (rounds, act) => {
      const sizes = [];
      for (let round = 0; round < rounds; round++) sizes.push(await act(round).then(() => heapOf(tab)));
      return sizes.map((size) => size.toFixed(1)).join(', ');
    };
    const dragged = await heaps(5, () => dragAround(tab, { moves: 1000, warmUp: 0 }));
    console.log(`Heap after each 1,000 moves: ${dragged} MB`);

    await tab.page.waitForTimeout(2000);
    const before = await tab.metric('ScriptDuration');
    await tab.page.waitForTimeout(5000);
    console.log(
      `Script in 5 idle seconds: ${(((await tab.metric('ScriptDuration')) - before) * 1000).toFixed(1)} ms`,
    );

    // The first round loads and compiles every lesson's code, and the others are the measure.
    const tours = Array(4).fill(SLUGS).flat();
    const toured = await heaps(5, async () => {
      for (const slug of tours) await tab.page.goto(lesson(slug)).then(() => tab.page.waitForTimeout(400));
    });
    console.log(`Heap after each ${tours.length} lesson changes: ${toured} MB`);
  },
};

console.log(
  `${cpus().length} × ${cpus()[0].model}, Chromium ${browser.version()}, medians of ${options.rounds} rounds`,
);
for (const part of positionals.length > 0 ? positionals : Object.keys(PARTS)) await PARTS[part]();
await browser.close();
rmSync(baselineFolder, { recursive: true });
