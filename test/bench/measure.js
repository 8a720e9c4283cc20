import { gzipSync } from 'node:zlib';

const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
export const HANDLE = '[data-handle], .mafs-movable-point';
const CENTER = '[data-handle="center"]';
const SHAPE = '.mark, .MafsView ellipse';
const GRID = `document.querySelector('.grid-lines')?.getAttribute('d')`;
const FIRST_DRAG_PX = 70;
const MOST_TRIES = 10;
const NEXT_FRAME = 'new Promise((done) => requestAnimationFrame(() => setTimeout(done)))';

/** Runs in the page. Says where a handle is once there is one, and notes when each thing has been painted. */
function watchLoading([handles, center, shapes]) {
  // The finest snap, as the baseline has, so that every move changes the numbers.
  localStorage.setItem('circle-lab.profile', '{"version":1,"snap":"0.1"}');
  const seen = (window.seen = { shift: 0 });
  new PerformanceObserver((list) =>
    list.getEntries().forEach((entry) => (seen.shift += entry.hadRecentInput ? 0 : entry.value)),
  ).observe({ type: 'layout-shift' });

  // Ahead of the page's own timers, which would otherwise count as part of the frame.
  const afterPaint = (work) =>
    requestAnimationFrame(() => scheduler.postTask(work, { priority: 'user-blocking' }));
  const note = (name) => afterPaint(() => (seen[name] = performance.now()));
  function once(holds, work) {
    const observer = new MutationObserver((changes) => holds(changes) && (observer.disconnect(), work()));
    observer.observe(document, {
      childList: true,
      subtree: true,
      attributeFilter: ['cx', 'd', 'points', 'transform'],
    });
  }
  const handle = () => document.querySelector(center) ?? document.querySelector(handles);
  const placeOfHandle = (window.placeOfHandle = () => handle().getBoundingClientRect().toJSON());
  window.handleAt = new Promise((resolve) =>
    once(handle, () => requestAnimationFrame(() => resolve(placeOfHandle()))),
  );
  // A path may open on a question that has nothing to drag.
  once(
    () => handle() ?? document.querySelector('[data-ask]'),
    () => (seen.drawnAt = performance.now()),
  );
  once(
    () => document.querySelector('.katex'),
    () => note('typesetAt'),
  );
  const moves = ({ type, target }) => type === 'attributes' && target.matches(shapes);
  const listen = () =>
    once(
      (changes) => changes.some(moves),
      () => note('movedAt'),
    );
  addEventListener('pointerdown', listen, { capture: true, once: true });
}

const mouse = (devtools, type, { x, y }) =>
  devtools.send('Input.dispatchMouseEvent', { type, button: 'left', buttons: 1, clickCount: 1, x, y });

const middleOf = ({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 });

/** A tab with an empty cache, on its way to the page. */
async function openTab(browser, url, { slowdown, slowNetwork }) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const slowDown = (rate) => devtools.send('Emulation.setCPUThrottlingRate', { rate });
  // The thread's own time, so that other work on the machine does not count.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  if (slowNetwork) {
    await devtools.send('Network.enable');
    await Promise.all([devtools.send('Network.emulateNetworkConditions', NETWORK), slowDown(slowdown)]);
  }
  await page.addInitScript(watchLoading, [HANDLE, CENTER, SHAPE]);
  await page.goto(url, { waitUntil: 'commit' });

  async function metric(wanted) {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === wanted).value;
  }
  const evaluate = async (expression) =>
    (await devtools.send('Runtime.evaluate', { expression, awaitPromise: true, returnByValue: true })).result
      .value;
  return { page, devtools, metric, evaluate, slowDown, close: () => context.close() };
}

async function untilComplete(page) {
  const isTypeset = () =>
    window.seen.drawnAt && (window.seen.typesetAt || !document.querySelector('.formula'));
  await page.waitForFunction(isTypeset, null, { polling: 200 });
  await page.waitForLoadState('networkidle');
}

/** A page that has all that it fetches. */
export async function visit(browser, url, slowdown) {
  const tab = await openTab(browser, url, {});
  await untilComplete(tab.page);
  await tab.page.waitForTimeout(600);
  await tab.slowDown(slowdown);
  return tab;
}

async function hasDragged({ devtools, evaluate }, from) {
  const to = { x: from.x + FIRST_DRAG_PX, y: from.y + FIRST_DRAG_PX };
  // A pointer does not wait for the page between its events.
  await Promise.all([mouse(devtools, 'mousePressed', from), mouse(devtools, 'mouseMoved', to)]);
  const movedAt = await evaluate(
    `${NEXT_FRAME}.then(() => ${NEXT_FRAME}).then(() => ${NEXT_FRAME}).then(() => seen.movedAt)`,
  );
  await mouse(devtools, 'mouseReleased', to);
  return movedAt !== undefined;
}

/** Drags the handle as soon as there is one. The clock stops when the shape has been painted in its new place. */
export async function timeLoading(browser, url, slowdown) {
  const tab = await openTab(browser, url, { slowdown, slowNetwork: true });
  const { page, evaluate, close } = tab;
  let handle;
  while (!handle) handle = await evaluate('window.handleAt');
  for (let tries = 1; !(await hasDragged(tab, middleOf(handle))); tries++) {
    // A page may draw its handle before it listens, or then shift it. A reader would try again.
    if (tries === MOST_TRIES) throw new Error(`No drag moved the shape on ${url}`);
    handle = await evaluate('placeOfHandle()');
  }
  await untilComplete(page);

  const seen = await page.evaluate(() => window.seen);
  await close();
  return seen;
}

/** Kilobytes of gzipped script, in files and in the page: what was asked for before the handle was drawn, and all of it. */
export async function weighScripts({ page }) {
  const { inPage, files, drawnAt } = await page.evaluate(() => ({
    inPage: [...document.scripts].map(({ text }) => text).join(''),
    files: performance.getEntriesByType('resource').map((entry) => entry.toJSON()),
    drawnAt: window.seen.drawnAt,
  }));
  const scripts = files.filter(({ name }) => /^http.*\.js$/.test(name));
  const weigh = (entries) => {
    const bytes = entries.reduce((sum, entry) => sum + entry.encodedBodySize, 0);
    return Math.round((bytes + gzipSync(inPage, { level: 9 }).length) / 100) / 10;
  };
  return { first: weigh(scripts.filter(({ startTime }) => startTime < drawnAt)), all: weigh(scripts) };
}

/** The center if the page lets it be dragged, or else its first handle. */
async function handleOn(page) {
  return (await page.locator(CENTER).count()) > 0 ? CENTER : HANDLE;
}

/** Runs in the page. Counts the times that a handle or a slider is drawn anew. */
function countMoves(element) {
  let count = 0;
  const observer = new MutationObserver(() => count++);
  observer.observe(element, { subtree: true, attributeFilter: ['transform', 'cx', 'cy', 'aria-valuetext'] });
  window.stopCounting = () => (observer.disconnect(), count);
}

export class MovedNothing extends Error {}

/**
 * Drags something around a loop, one move to a frame, turning by `stride` radians each time. Returns the main
 * thread's milliseconds for a move. Only moves that moved it are counted, so a snap cannot flatter.
 */
export async function dragAround(
  { page, devtools, metric, evaluate },
  { moves, warmUp = 24, stride = 0.31, size = 1, grip },
) {
  const grabbed = page.locator(grip ?? (await handleOn(page))).first();
  const start = middleOf(await grabbed.boundingBox());
  const at = (turn) => ({
    x: start.x + 70 * size * (1 - Math.cos(turn)),
    y: start.y + 55 * size * Math.sin(turn),
  });
  // The answer to a move comes in the frame that handles it.
  const move = (count) => mouse(devtools, 'mouseMoved', at(count * stride));

  await mouse(devtools, 'mousePressed', start);
  const grid = await evaluate(GRID);
  for (let count = 0; count <= warmUp; count++) await move(count);
  await evaluate(NEXT_FRAME);
  await grabbed.evaluate(countMoves);
  const before = await metric('TaskDuration');
  for (let count = 1; count <= moves; count++) await move(warmUp + count);
  const moved = await evaluate(`${NEXT_FRAME}.then(stopCounting)`);
  const spent = (await metric('TaskDuration')) - before;
  const hasPanned = grid !== (await evaluate(GRID));
  await mouse(devtools, 'mouseReleased', start);
  if (hasPanned) throw new Error(`The drag moved the view on ${page.url()}`);
  if (moved === 0) throw new MovedNothing(`The drag moved nothing on ${page.url()}`);
  return (spent * 1000) / moved;
}

export async function heapOf({ devtools, metric }) {
  await devtools.send('HeapProfiler.collectGarbage');
  return (await metric('JSHeapUsedSize')) / 1e6;
}
