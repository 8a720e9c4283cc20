const CPU_SLOWDOWN = 4;
const NETWORK = {
  offline: false,
  latency: 150,
  downloadThroughput: 1_600_000 / 8,
  uploadThroughput: 750_000 / 8,
};
const HANDLE = '[data-handle], .mafs-movable-point';

/** Runs in the page: notes when a handle is first painted, and adds up the layout shifts. */
function watchLoading(selector) {
  // The finest snap, as the baseline has, so that every move changes the numbers.
  localStorage.setItem('circle-lab.profile', '{"version":1,"snap":"0.1"}');
  window.shift = 0;
  new PerformanceObserver((list) =>
    list.getEntries().forEach((entry) => (window.shift += entry.value)),
  ).observe({ type: 'layout-shift' });
  const observer = new MutationObserver(() => {
    if (!document.querySelector(selector)) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.draggableAt = performance.now())));
  });
  observer.observe(document, { childList: true, subtree: true });
}

/** A page with an empty cache. */
export async function visit(browser, url, { slowCpu = true, slowNetwork = false } = {}) {
  const context = await browser.newContext({
    viewport: { width: 1366, height: 768 },
    serviceWorkers: 'block',
  });
  const page = await context.newPage();
  const devtools = await context.newCDPSession(page);
  const slowDown = () => devtools.send('Emulation.setCPUThrottlingRate', { rate: CPU_SLOWDOWN });
  // The thread's own time, so that other work on the machine does not count.
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });
  if (slowNetwork)
    await Promise.all([
      devtools.send('Network.enable'),
      devtools.send('Network.emulateNetworkConditions', NETWORK),
      slowDown(),
    ]);
  await page.addInitScript(watchLoading, HANDLE);
  await page.goto(url, { waitUntil: 'networkidle' });
  await page.waitForFunction(() => window.draggableAt && document.querySelector('.katex'), null, {
    polling: 200,
  });
  await page.waitForTimeout(600);
  if (slowCpu) await slowDown();

  async function metric(wanted) {
    const { metrics } = await devtools.send('Performance.getMetrics');
    return metrics.find(({ name }) => name === wanted).value;
  }
  return { page, devtools, metric, close: () => context.close() };
}

export const loadingOf = ({ page }) =>
  page.evaluate(() => ({
    draggableAt: window.draggableAt,
    shift: window.shift,
    scriptBytes: performance
      .getEntriesByType('resource')
      .filter(({ name }) => name.endsWith('.js'))
      .reduce((sum, entry) => sum + entry.encodedBodySize, 0),
  }));

/** Drags a handle around a loop, one move to a frame. Returns the main thread's milliseconds for a move. */
export async function dragAround({ page, devtools, metric }, { moves, warmUp = 24, handle }) {
  const { x, y, width, height } = await page
    .locator(handle ? `[data-handle="${handle}"]` : HANDLE)
    .first()
    .boundingBox();
  const mouse = (type, turn) =>
    devtools.send('Input.dispatchMouseEvent', {
      type,
      button: 'left',
      buttons: 1,
      x: x + width / 2 + 70 * (1 - Math.cos(turn)),
      y: y + height / 2 + 55 * Math.sin(turn),
    });
  async function move(count) {
    // The loop never repeats exactly, and each step is more than a snap.
    await mouse('mouseMoved', count * 0.31);
    await devtools.send('Runtime.evaluate', {
      expression: 'new Promise(requestAnimationFrame)',
      awaitPromise: true,
    });
  }
  await mouse('mousePressed', 0);
  for (let count = 1; count <= warmUp; count++) await move(count);
  const before = await metric('TaskDuration');
  for (let count = 1; count <= moves; count++) await move(warmUp + count);
  const spent = (await metric('TaskDuration')) - before;
  await mouse('mouseReleased', 0);
  return (spent * 1000) / moves;
}

export async function heapOf({ devtools, metric }) {
  await devtools.send('HeapProfiler.collectGarbage');
  return (await metric('JSHeapUsedSize')) / 1e6;
}
