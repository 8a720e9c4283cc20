// From pressing Take in to the painted table, in Chromium, on the production build.
import { chromium } from '@playwright/test';
import { Window } from 'happy-dom';
import { cpus, loadavg } from 'node:os';
import { createServer } from 'vite';
import { launchOptions } from '../browser/find-browser.js';
import { serve } from './serve.js';

const BUDGET_MS = 1000;
const ROUNDS = 5;

// The lessons' questions load only with the project's Vite plugins, and with a window.
const window = new Window();
for (const name of ['window', 'document', 'location', 'navigator']) globalThis[name] ??= window[name];
const vite = await createServer({
  logLevel: 'warn',
  server: { middlewareMode: true, ws: false, watch: null },
  optimizeDeps: { noDiscovery: true },
  cacheDir: 'node_modules/.vite-bench',
});
const { assignment, codes, log, STUDENTS } = await vite.ssrLoadModule('/test/bench/homeworkClass.ts');
await vite.close();

const shelf = { version: 1, assignments: [{ ...assignment, id: 'bench', isSet: true }] };
const site = await serve('dist');
const browser = await chromium.launch(launchOptions());

/** Each round has a new page, so nothing has been marked or compiled before. */
async function measure() {
  const page = await browser.newPage({
    viewport: { width: 1366, height: 768 },
    locale: 'en-US',
    serviceWorkers: 'block',
  });
  await page.addInitScript(
    (stored) => localStorage.setItem('circle-lab.homework', stored),
    JSON.stringify(shelf),
  );
  await page.goto(`${site}#/homework/bench`);
  await page.locator('.set-tasks .katex').first().waitFor();
  await page.getByRole('tab', { name: 'Results' }).click();
  await page.getByLabel('Codes').fill(log);
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const spent = async () =>
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration').value;
  const button = await page.getByRole('button', { name: 'Take in' }).elementHandle();
  const before = await spent();
  const { clock, cells } = await button.evaluate(async (element) => {
    const start = performance.now();
    element.click();
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return { clock: performance.now() - start, cells: document.querySelectorAll('td[data-result]').length };
  });
  const processor = 1000 * ((await spent()) - before);
  await page.close();
  if (cells !== STUDENTS * 40) throw new Error(`The table has ${cells} marks.`);
  return { clock: Math.round(clock), processor: Math.round(processor) };
}

try {
  const rounds = [];
  while (rounds.length < ROUNDS) rounds.push(await measure());
  const median = rounds.map(({ processor }) => processor).toSorted((a, b) => a - b)[Math.floor(ROUNDS / 2)];
  console.log(`Chromium ${browser.version()}; ${cpus().length} × ${cpus()[0].model}; load ${loadavg()[0]}`);
  console.log(
    `${STUDENTS} codes of ${Math.round(codes.join('').length / STUDENTS)} characters on average. Milliseconds:`,
  );
  console.table(rounds);
  console.log(`Median: ${median} ms of the main thread's time, of ${BUDGET_MS}.`);
  if (median >= BUDGET_MS) process.exitCode = 1;
} finally {
  await browser.close();
}
