import { Lab, test as testAlone } from './lab';

export { expect, fixture, Lab, PHONE, problem } from './lab';
export { testAlone };

// Loading the app costs more than most tests do, so here a file's tests take turns on one page, always in the same order.
// A test that needs a first load, or that patches the page or its browser, is a `testAlone`.

let kept;

/** Leaves the app as a new reader finds it, on a page that costs little to show. */
async function tidy(context, { viewport, colorScheme, reducedMotion, locale }) {
  const [page, ...others] = context.pages();
  for (const other of others) await other.close();
  await page.mouse.move(0, 0);
  // A link's language holds from page to page.
  await new Lab(page).go(`my-lessons?lang=${locale.slice(0, 2)}&tidy`);
  await page.evaluate(async () => {
    window.releaseFrames?.();
    if (document.fullscreenElement) await document.exitFullscreen();
    localStorage.clear();
    dispatchEvent(new StorageEvent('storage'));
  });
  await page.setViewportSize(viewport);
  await page.emulateMedia({ media: null, colorScheme, reducedMotion });
}

export const test = testAlone.extend({
  context: async ({ browser, viewport, colorScheme, reducedMotion, locale, isMobile }, run, { file }) => {
    const settings = { viewport, colorScheme, reducedMotion, locale };
    const key = JSON.stringify([file, isMobile, settings]);
    if (kept?.key === key) await tidy(kept.context, settings);
    else {
      await kept?.context.close();
      kept = { key, context: await browser.newContext() };
      await kept.context.newPage();
    }
    await run(kept.context);
  },
  page: ({ context }, run) => run(context.pages()[0]),
});
