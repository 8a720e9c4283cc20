import { changeScene, loadFonts, runningVersion, sceneOf, test, tryCodeAndArena } from './host';
import { expect, Lab, SLUGS } from './lab';

test.use({ serviceWorkers: 'allow' });

const expectStatus = (page, status) =>
  expect(page.locator('[data-offline]')).toHaveAttribute('data-offline', status, { timeout: 30_000 });

const untilSaved = (page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

async function expectInstallable(page, host) {
  const devtools = await page.context().newCDPSession(page);
  const { errors, manifest } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Circle Lab', startUrl: host.url, scope: host.url });
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  expect(host.requests.filter((name) => name.startsWith('/'))).toEqual([]);
}

test('after one visit, every lesson, a student’s code and the arena work with the host gone', async ({
  lab,
  page,
  host,
}) => {
  await lab.open('equation');
  await untilSaved(page);
  const firstLoad = host.requests.slice(0, host.requests.indexOf('sw.js')).join();
  expect(firstLoad).toMatch(/typeset/);
  expect(firstLoad).toMatch(/KaTeX_Main/);
  await test.step('it can be installed from a subfolder, and asks for nothing outside it', () =>
    expectInstallable(page, host));
  host.stop();

  await lab.open('rectangle');
  await expect(lab.handle('center')).toBeVisible();

  // From nothing, with the browser's own cache empty, by a link that a chat app has added to.
  await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
  await page.goto('./?from=chat#/');
  await lab.ready();
  expect(await loadFonts(page)).toEqual(expect.arrayContaining(['KaTeX_Main', 'KaTeX_Math', 'KaTeX_Size2']));
  for (const slug of SLUGS) {
    await page.evaluate((slug) => (location.hash = `#/${slug}`), slug);
    await lab.ready();
    await expect(page.locator('.lesson .katex').first()).toBeAttached();
  }
  await tryCodeAndArena(lab);
  await lab.button('Settings').click();
  await expectStatus(page, 'ready');
  await lab.expectAccessible();
});

test('a download that was cut short is reported, and finishes when the network is back', async ({
  lab,
  page,
  host,
}) => {
  host.lost = /blast/;
  await lab.open('rectangle');
  await lab.button('Settings').click();
  await expectStatus(page, 'unsaved');
  host.lost = undefined;
  await page.evaluate(() => window.dispatchEvent(new Event('online')));
  await untilSaved(page);
  await expectStatus(page, 'ready');
});

test.describe('a new version', () => {
  test.beforeEach(async ({ lab, page, host }) => {
    await lab.open('rectangle');
    await untilSaved(page);
    await changeScene(lab);
    await page.evaluate(() => (window.neverReloaded = true));
    host.deploy();
    await lab.button('Settings').click();
    await expectStatus(page, 'updateWaiting');
  });

  test('waits through the class, and starts once the tab has been closed', async ({ lab, page, context }) => {
    await lab.button('Close').click();
    await lab.open('blast');
    await expect(lab.handle('center')).toBeVisible();
    expect(await page.evaluate(() => window.neverReloaded)).toBe(true);
    await page.reload();
    expect(await runningVersion(page)).toBe(1);
    await page.close();

    await expect(async () => {
      const next = await context.newPage();
      // A browser stops an idle worker by itself, but not one that a test is attached to.
      const devtools = await context.newCDPSession(next);
      await devtools.send('ServiceWorker.enable');
      await devtools.send('ServiceWorker.stopAllWorkers');
      await new Lab(next).open('rectangle');
      const version = await runningVersion(next);
      await next.close();
      expect(version).toBe(2);
    }).toPass();
  });

  test('starts at once when asked, on the same scene', async ({ lab, page }) => {
    const scene = await sceneOf(page);
    await Promise.all([page.waitForEvent('load'), lab.button('Update now').click()]);
    expect(await runningVersion(page)).toBe(2);
    await expect.poll(() => sceneOf(page)).toEqual(scene);
  });
});
