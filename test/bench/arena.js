// One frame of the arena in Chromium: the production build of the real page, playing the winning run's keys.
import { chromium } from '@playwright/test';
import { mkdtempSync, rmSync } from 'node:fs';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build, loadConfigFromFile, preview } from 'vite';
import { launchOptions } from '../browser/find-browser.js';

const BUDGET_MS = 4;
const WARM_UP_TICKS = 400;
const CASES = ['copies=1', 'copies=10', 'copies=1&xray', 'copies=10&xray'];

/** Seconds of processor time so far. Unlike the time on a clock, it leaves out waiting for other programs. */
async function spent(page, system) {
  const { metrics } = await page.send('Performance.getMetrics');
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  const metric = (name) => metrics.find((item) => item.name === name).value;
  return {
    script: metric('ScriptDuration'),
    'style, layout': metric('RecalcStyleDuration') + metric('LayoutDuration'),
    'main thread': metric('TaskDuration'),
    'all processes': processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0),
  };
}

async function measure(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(url);
  const sessions = [await page.context().newCDPSession(page), await browser.newBrowserCDPSession()];
  await sessions[0].send('Performance.enable', { timeDomain: 'threadTicks' });
  await page.evaluate((ticks) => window.playRoute(ticks), WARM_UP_TICKS);
  const before = await spent(...sessions);
  const counts = await page.evaluate(() => window.playRoute());
  const after = await spent(...sessions);
  await page.close();
  const perFrame = (name) => Number(((1000 * (after[name] - before[name])) / counts.frames).toFixed(2));
  return { ...counts, ...Object.fromEntries(Object.keys(after).map((name) => [name, perFrame(name)])) };
}

const outDir = mkdtempSync(join(tmpdir(), 'arena-bench-'));
const root = fileURLToPath(new URL('.', import.meta.url));
// The app's own plugins, without those that write the site.
const { config: app } = await loadConfigFromFile({ command: 'build', mode: 'production' });
const config = {
  configFile: false,
  logLevel: 'warn',
  root,
  plugins: app.plugins.flat().filter(({ name }) => /listing|react/.test(name)),
  build: { outDir, emptyOutDir: true, rolldownOptions: { input: join(root, 'arena.html') } },
};
await build(config);
const server = await preview({ ...config, preview: { host: '127.0.0.1', port: 0 } });
const browser = await chromium.launch(launchOptions());

try {
  const results = {};
  for (const query of CASES)
    results[query] = await measure(browser, `${server.resolvedUrls.local[0]}arena.html?${query}`);
  console.log(
    `Chromium ${browser.version()}, no GPU; ${cpus().length} × ${cpus()[0].model}; load ${loadavg()[0]}`,
  );
  console.log('Mean milliseconds of processor time in a frame. The main thread includes painting.');
  console.table(results);
  for (const view of ['', '&xray']) {
    const [one, ten] = [1, 10].map((copies) => results[`copies=${copies}${view}`]['main thread']);
    console.log(
      `${view ? 'X-ray' : 'Plain'}: ${one} ms of ${BUDGET_MS}; ${(ten / one).toFixed(1)} times that for ten copies.`,
    );
    if (one >= BUDGET_MS || ten > 10 * one) process.exitCode = 1;
  }
} finally {
  await browser.close();
  await server.close();
  rmSync(outDir, { recursive: true });
}
