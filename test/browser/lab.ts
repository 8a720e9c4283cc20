import { test as base, expect } from '@playwright/test';
import { existsSync, readdirSync, readFileSync } from 'node:fs';

export { expect };

const AXE = readFileSync('node_modules/axe-core/axe.min.js', 'utf8');

export const PHONE = { viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true };

export const SLUGS = readdirSync('src/lessons', { withFileTypes: true })
  .filter((entry) => existsSync(`src/lessons/${entry.name}/index.ts`))
  .map((entry) => entry.name);

export const fixture = (name) => readFileSync(`test/fixtures/${name}`, 'utf8');

export const problem = (...rows) => `solve?p=${encodeURIComponent(rows.join('\n'))}`;

/** The app, as a student handles it. */
export class Lab {
  constructor(page) {
    this.page = page;
  }

  /** Follows a link, and in an app that is already open, waits until it has heard. */
  async go(route) {
    const hasMoved = await this.page.evaluate((hash) => {
      if (!document.querySelector('main') || new URL(hash, location).hash === location.hash) return false;
      location.hash = hash;
      return new Promise((heard) => addEventListener('hashchange', () => heard(true), { once: true }));
    }, `#/${route}`);
    if (!hasMoved) await this.page.goto(`./#/${route}`);
  }

  async open(route) {
    await this.go(route);
    await this.ready();
  }

  /** Saves these texts under their keys, as another tab would. */
  store(texts) {
    return this.page.evaluate((entries) => {
      for (const [key, text] of entries) localStorage.setItem(`circle-lab.${key}`, text);
      dispatchEvent(new StorageEvent('storage'));
    }, Object.entries(texts));
  }

  /** From now on frames come only from the function that this returns: so many, so many milliseconds apart. */
  async holdFrames() {
    await this.page.evaluate(() => {
      const { requestAnimationFrame, cancelAnimationFrame } = window;
      const waiting = new Map();
      let [now, count] = [0, 0];
      window.requestAnimationFrame = (callback) => (waiting.set(++count, callback), count);
      window.cancelAnimationFrame = (id) => waiting.delete(id);
      window.releaseFrames = () => Object.assign(window, { requestAnimationFrame, cancelAnimationFrame });
      window.framesWanted = () => waiting.size;
      window.showFrames = (frames, apart) => {
        for (let frame = 0; frame < frames; frame++) {
          const due = [...waiting.values()];
          waiting.clear();
          now += apart;
          for (const callback of due) callback(now);
        }
      };
    });
    return (frames, apart = 10) => this.page.evaluate((both) => window.showFrames(...both), [frames, apart]);
  }

  async ready() {
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await this.page.waitForFunction(
      (unfinished) => document.querySelector('h1') && !document.querySelector(unfinished),
      '.panel:empty, .ask[data-ask]:not(:has(.responses)), .equation-slot:empty, .formula.pending, .formula:not(:has(.katex))',
    );
    await this.page.evaluate(() => document.fonts.ready);
    await this.unfold();
  }

  handle = (name) => this.page.locator(`[data-handle="${name}"]`);
  field = (name) => this.page.getByRole('textbox', { name, exact: true });
  button = (name) => this.page.getByRole('button', { name, exact: true });

  async centerOf(name) {
    const { x, y, width, height } = await this.handle(name).boundingBox();
    return { x: x + width / 2, y: y + height / 2 };
  }

  /** Screen pixels to a grid unit, on the plane that holds this handle. */
  unit(name) {
    return this.handle(name).evaluate(
      (handle) => Number(handle.closest('[data-scale]').dataset.scale) * handle.getScreenCTM().a,
    );
  }

  /** Drags a handle by so many grid units, y up. */
  async drag(name, dx, dy) {
    const [{ x, y }, unit] = [await this.centerOf(name), await this.unit(name)];
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + dx * unit, y - dy * unit, { steps: 4 });
    await this.page.mouse.up();
  }

  async press(name, key, times = 1) {
    await this.handle(name).focus();
    for (let count = 0; count < times; count++) await this.page.keyboard.press(key);
  }

  /** Brings out the fields that the step does not use. */
  async unfold() {
    // Not by the mouse, which would move the focus.
    await this.page.evaluate(async () => {
      const button = document.querySelector('.values .unfolds');
      if (!button) return;
      button.click();
      // The figure gives up room: one frame measures it, and the next draws it at its new scale.
      for (let frame = 0; frame < 2; frame++)
        await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    });
  }

  async type(name, text) {
    await this.field(name).or(this.page.locator('.unfolds')).first().waitFor();
    await this.unfold();
    await this.field(name).fill(text);
    await this.field(name).press('Enter');
  }

  async touch(type, ...touchPoints) {
    this.devtools ??= await this.page.context().newCDPSession(this.page);
    await this.devtools.send('Input.dispatchTouchEvent', {
      type,
      touchPoints: touchPoints.map((point, id) => ({ ...point, id })),
    });
  }

  async swipe(from, dx, dy) {
    await this.touch('touchStart', from);
    for (let part = 1; part <= 6; part++)
      await this.touch('touchMove', { x: from.x + (dx * part) / 6, y: from.y + (dy * part) / 6 });
    await this.touch('touchEnd');
  }

  /** Lays the page out as it is while the print dialog is open, at the width of A4 within its margins. */
  async startPrinting() {
    await this.page.setViewportSize({ width: 680, height: 940 });
    await this.page.emulateMedia({ media: 'print' });
    await this.page.evaluate(() => dispatchEvent(new Event('beforeprint')));
  }

  query = () => Object.fromEntries(new URLSearchParams(this.page.url().split('?')[1]));
  expectQuery = (values) => expect.poll(this.query).toMatchObject(values);
  expectVerdict = (verdict) =>
    expect(this.page.locator('[data-verdict]')).toHaveAttribute('data-verdict', verdict);

  /** Turns to a Try it goal, which must not be met yet; does what meets it; and sees that it is noticed. */
  async meetGoal(name, act) {
    const goal = this.page.locator('[data-goal]');
    for (let turns = 0; turns < 3 && (await goal.getAttribute('data-goal')) !== name; turns++)
      await goal.getByRole('button').click();
    await expect(this.page.locator(`[data-goal="${name}"]`)).toHaveAttribute('data-met', 'false');
    await act();
    await expect(goal).toHaveAttribute('data-met', 'true');
  }

  async expectAccessibleInBothThemes() {
    await this.page.emulateMedia({ colorScheme: 'dark' });
    await expect(this.page.locator('html')).toHaveAttribute('data-theme', 'dark');
    // A theme changes only colors.
    await this.expectAccessible(['color-contrast']);
    await this.page.emulateMedia({ colorScheme: 'light' });
    await expect(this.page.locator('html')).toHaveAttribute('data-theme', 'light');
    await this.expectAccessible();
  }

  async expectAccessible(onlyRules) {
    // What is still fading in has not its full contrast yet.
    await this.page.evaluate(() =>
      document.getAnimations().forEach((each) => each.effect.getTiming().iterations === 1 && each.finish()),
    );
    // Half a megabyte of script, so a page gets it only once.
    if (await this.page.evaluate(() => !window.axe)) await this.page.evaluate(`${AXE};0`);
    const rules = onlyRules ? { runOnly: onlyRules } : { rules: { 'target-size': { enabled: true } } };
    const violations = await this.page.evaluate(
      async ([context, options]) =>
        (await window.axe.run(context, options)).violations.map(
          ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html.slice(0, 160)).join(' | ')}`,
        ),
      // The inside of KaTeX's MathML is a great many elements, and no rule is about it.
      [{ exclude: ['math *'] }, { ...rules, resultTypes: ['violations'] }],
    );
    expect(violations).toEqual([]);
  }
}

/** Every test also fails on an uncaught error, or on a request that leaves the origin. */
export const test = base.extend({
  lab: async ({ page, baseURL }, run) => {
    const faults = [];
    const onError = (error) => faults.push(error.message);
    const onRequest = (request) => {
      const url = new URL(request.url());
      if (url.protocol.startsWith('http') && url.origin !== new URL(baseURL).origin) faults.push(url.href);
    };
    page.on('pageerror', onError).on('request', onRequest);
    await run(new Lab(page));
    page.off('pageerror', onError).off('request', onRequest);
    expect(faults).toEqual([]);
  },
});
