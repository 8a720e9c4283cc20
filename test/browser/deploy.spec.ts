import { changeScene, runningVersion, sceneOf, test } from './host';
import { expect } from './lab';

const codeTab = (page) => page.getByRole('tab', { name: 'Code' });
const apology = (page) => page.getByRole('heading', { name: 'This page ran into a problem' });

function countLoads(page) {
  const loads = { count: 0 };
  page.on('request', (request) => request.isNavigationRequest() && loads.count++);
  return loads;
}

test('when a deploy has removed the old chunks, the page recovers on the same scene', async ({
  lab,
  page,
  host,
}) => {
  await lab.open('rectangle');
  const loads = countLoads(page);
  host.deploy();
  const scene = await changeScene(lab);
  await codeTab(page).click();
  await expect(page.getByRole('tabpanel')).toContainText('clamp(');
  await expect.poll(() => sceneOf(page)).toEqual(scene);
  expect(await runningVersion(page)).toBe(2);
  expect(loads.count).toBe(1);
});

test('a new version that is broken too gets one reload, then an apology', async ({ lab, page, host }) => {
  await lab.open('rectangle');
  const loads = countLoads(page);
  host.deploy();
  host.lost = /CodeTab/;
  await codeTab(page).click();
  await expect(apology(page)).toBeVisible();
  expect(await runningVersion(page)).toBe(2);
  expect(loads.count).toBe(1);
});

test('a cache that keeps bringing the old page back does not start a loop', async ({ lab, page, host }) => {
  await lab.open('rectangle');
  const old = await (await page.request.get('./')).text();
  const loads = countLoads(page);
  await page.route(host.url, (route) =>
    route.request().isNavigationRequest()
      ? route.continue()
      : route.fulfill({ body: old.replace('assets/index-', 'assets/newer-') }),
  );
  host.lost = /CodeTab/;
  await codeTab(page).click();
  await expect(apology(page)).toBeVisible();
  expect(loads.count).toBe(1);
});

test('with the network down it does not reload, so what has loaded goes on working', async ({
  lab,
  page,
  host,
}) => {
  await lab.open('rectangle');
  host.stop();
  await lab.open('blast');
  await expect(apology(page)).toBeVisible();
  await page.goBack();
  await expect(lab.handle('center')).toBeVisible();
  await lab.button('Settings').click();
  await expect(page.getByRole('dialog')).toContainText('Not ready for offline use');
});
