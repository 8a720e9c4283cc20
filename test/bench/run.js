import { chromium } from '@playwright/test';
import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { build } from 'vite';
import { launchOptions } from '../browser/find-browser.js';
import { dragAround, heapOf, loadingOf, visit } from './measure.js';
import { serve } from './serve.js';

// npm run bench -- [load] [drag] [lessons] [memory] [--rounds 5] [--only <slug>]
const { values: options, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '5' }, only: { type: 'string', multiple: true } },
});

const MOVES = 40;
const SLUGS = readdirSync('src/lessons').filter((slug) => existsSync(`src/lessons/${slug}/index.ts`));
const STAR = Array.from({ length: 24 }, (_, index) => {
  const [reach, angle] = [index % 2 ? 2.5 : 4, (index * Math.PI) / 12];
  return `${(8 + reach * Math.cos(angle)).toFixed(1)},${(4 + reach * Math.sin(angle)).toFixed(1)}`;
});
/** Each lesson at its heaviest. */
const SCENES = { polygon: `&vertices=${STAR.join(';')}`, 'magic-ring': '&n=120' };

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
const browser = await chromium.launch(launchOptions());

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

/** Takes each page in turn, round after round, so that a busy moment falls on all alike. */
async function interleave(urls, measure, visiting) {
  const results = urls.map(() => []);
  for (let round = 0; round < Number(options.rounds); round++) {
    for (const [index, url] of urls.entries()) {
      const tab = await visit(browser, url, visiting);
      results[index].push(await measure(tab));
      await tab.close();
    }
  }
  return results;
}

function compare(what, unit, ours, theirs, target) {
  const [a, b] = [median(ours), median(theirs)];
  console.log(
    `${what}: ${a.toFixed(1)} against ${b.toFixed(1)} ${unit}, ratio ${(a / b).toFixed(2)} (${target})`,
  );
}

async function compareDrags(slugs, target) {
  const drag = async (tab) => {
    const handle = (await tab.page.locator('[data-handle="center"]').count()) ? 'center' : undefined;
    return dragAround(tab, { moves: MOVES, handle });
  };
  const [theirs, ...ours] = await interleave([baseline, ...slugs.map(lesson)], drag);
  slugs.forEach((slug, index) => compare(`A move in ${slug}`, 'ms', ours[index], theirs, target));
}

const PARTS = {
  async load() {
    const runs = await interleave([lesson('rectangle'), baseline], loadingOf, { slowNetwork: true });
    const of = (key, scale = 1) => runs.map((results) => results.map((result) => result[key] / scale));
    compare('Until draggable', 'ms', ...of('draggableAt'), 'target 0.8');
    compare('Gzipped JS', 'kB', ...of('scriptBytes', 1000), 'target 200 kB');
    console.log(`Layout shift: ${median(of('shift')[0]).toFixed(3)} (target 0.05)`);
  },

  drag: () => compareDrags(['rectangle'], 'target 0.5'),

  lessons: () => compareDrags(options.only ?? SLUGS, 'target 0.75'),

  async memory() {
    const tab = await visit(browser, lesson('rectangle'), { slowCpu: false });
    const heaps = async (rounds, act) => {
      const sizes = [];
      for (let round = 0; round < rounds; round++) sizes.push(await act(round).then(() => heapOf(tab)));
      return sizes.map((size) => size.toFixed(1)).join(', ');
    };
    const dragged = await heaps(5, () => dragAround(tab, { moves: 1000, warmUp: 0, handle: 'center' }));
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
