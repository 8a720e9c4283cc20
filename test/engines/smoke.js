import assert from 'node:assert/strict';
import { after, afterEach, before, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { By, Key, until } from 'selenium-webdriver';
import { serve } from '../bench/serve.js';
import { ENGINES } from './drivers.js';

// A short walk through the built app, in the engine that is named: node test/engines/smoke.js firefox

const engine = process.argv[2];
assert(engine in ENGINES, `Name an engine: ${Object.keys(ENGINES).join(' or ')}.`);

const PATIENCE_MS = 30_000;
const SITE = await serve('dist');
const SINGLE_FILE = pathToFileURL('dist/circle-lab.html').href;

let driver;
before(async () => {
  driver = await ENGINES[engine]();
  await driver.manage().window().setRect({ width: 1280, height: 900 });
  const capabilities = await driver.getCapabilities();
  console.log(`${engine} ${capabilities.getBrowserVersion()}`);
});
afterEach(async () => assert.deepEqual(await driver.executeScript(() => window.errors.splice(0)), []));
after(() => driver?.quit());

/** Within one copy of the app this only changes the hash, so the page loads once. */
async function open(route, copy = SITE) {
  await driver.get(`${copy}#/${route}&lang=en`);
  await driver.executeAsyncScript((done) => {
    // By then the last page has gone.
    setTimeout(() => requestAnimationFrame(() => done()));
    if (window.errors) return;
    window.errors = [];
    addEventListener('error', ({ message }) => window.errors.push(message));
    addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
  });
}

const find = (locator) => driver.wait(until.elementLocated(locator), PATIENCE_MS);
const press = async (name) =>
  (await find(By.xpath(`//button[normalize-space()="${name}" or @aria-label="${name}"]`))).click();
const keys = (...texts) =>
  driver
    .actions()
    .sendKeys(...texts)
    .perform();

/** Waits until a script in the page gives a text that matches. */
async function expectFrom(pattern, script, ...values) {
  let text;
  const matches = async () => pattern.test((text = String(await driver.executeScript(script, ...values))));
  await driver.wait(matches, PATIENCE_MS, () => `${values} gave “${text}”, not ${pattern}`, 50);
}

const expectText = (selector, pattern) =>
  expectFrom(pattern, (one) => document.querySelector(one)?.textContent, selector);
const expectAddress = (pattern) => expectFrom(pattern, () => decodeURIComponent(location.hash));

/** Drags a handle by so many grid units, y up. */
async function drag(name, dx, dy) {
  const { x, y, unit } = await driver.executeAsyncScript(
    async (handle, done) => {
      await document.fonts.ready;
      // The view eases into place.
      const place = () => handle.getBoundingClientRect();
      for (let last; last !== JSON.stringify(place()); await new Promise((on) => setTimeout(on, 100)))
        last = JSON.stringify(place());
      const { x, y, width, height } = place();
      done({
        x: x + width / 2,
        y: y + height / 2,
        unit: Number(handle.closest('[data-scale]').dataset.scale),
      });
    },
    await find(By.css(`[data-handle="${name}"]`)),
  );
  const at = (part) => ({
    x: Math.round(x + part * dx * unit),
    y: Math.round(y - part * dy * unit),
    duration: 0,
  });
  await driver.actions().move(at(0)).press().move(at(0.5)).move(at(1)).release().perform();
}

async function dragUntilTouching(copy) {
  await open('rectangle?step=compare', copy);
  await expectText('[data-verdict="apart"] math', /^8>6\.25$/);
  await expectFrom(/KaTeX_Math/, () =>
    [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
  );
  await drag('center', 0.5, 0);
  await expectText('[data-verdict="touching"] math', /^6\.25=6\.25$/);
}

const solve = (rows, copy) => open(`solve?tab=working&p=${encodeURIComponent(rows.join('\n'))}`, copy);

/** The first question uses up the page's share of the budget, so only the worker gets to the second. */
async function solveInWorker(copy) {
  await solve(['find 1 + 1'], copy);
  await expectText('.row-note.answer math', /2$/);
  await driver.executeScript(() => {
    window.Worker = class extends Worker {
      onReply = this.addEventListener('message', () => (window.workerReplied = true));
    };
  });
  const long = ['A = Point(x^4+y^4=1)', 'B = Point(x^4+3y^4+xy=7)', 'max |AB|+|AO|+|BO|'];
  await solve([...long, 'find Radius(x^2+y^2=49)'], copy);
  await expectFrom(/true/, () => window.workerReplied);
  await expectText('.row-note.answer math', /7$/);
}

async function runStudentCode(copy) {
  await open('blast?tab=write', copy);
  await press('Run the tests');
  await expectText('.report', /wrong in \d+ of \d+ cases/);
}

test('a lesson is typeset, and its formulas follow a drag', () => dragUntilTouching());

test('a typed root is exact', async () => {
  await open('rectangle?step=compare');
  const radius = await find(By.css('input[aria-label="Radius"]'));
  await radius.click();
  await keys(Key.END, Key.BACK_SPACE.repeat(3), 'sqrt8', Key.ENTER);
  await expectText('[data-verdict="touching"] math', /^8=8$/);
});

test('a dialog opens, and Escape hands the focus back', async () => {
  await open('rectangle?step=gaps');
  await press('Share');
  await expectText('dialog[open]', /Copy link/);
  await find(By.css('dialog[open] .qr'));
  await keys(Key.ESCAPE);
  await expectFrom(
    /^null Share$/,
    () => `${document.querySelector('dialog[open]')} ${document.activeElement.textContent}`,
  );
});

test('a Learn screen names a slip, and takes the right answer', async () => {
  await open('equation?mode=learn&step=squares');
  await (await find(By.css('[data-ask="open"] input'))).click();
  await keys('14', Key.ENTER);
  await find(By.css('.feedback[data-mistake="doubled"]'));
  await (await find(By.css('.ask input'))).click();
  await keys(Key.END, Key.BACK_SPACE.repeat(2), '25', Key.ENTER);
  await find(By.css('[data-ask="right"]'));
});

test('Present steps on with a clicker', async () => {
  await open('rectangle?mode=present');
  await expectText('.slide h2', /one number line/);
  await keys(Key.PAGE_DOWN);
  await expectAddress(/step=both-axes/);
});

test('Solve answers a typed question, and follows a drag', async () => {
  await solve(['c: x^2+y^2=25', 'l: y=3']);
  await press('or type a row');
  await find(By.css('.row-form input:focus'));
  await keys('find Chord(l, c)', Key.ENTER);
  await expectText('.row-note.answer math', /8$/);
  await drag('c-center', 0, -1);
  await expectText('.row-note.answer math', /6$/);
});

test('a long problem is solved in a worker', () => solveInWorker());

test('a student’s code is run', () => runStudentCode());

test('the single file opens from disk, with its fonts and both workers', async () => {
  await dragUntilTouching(SINGLE_FILE);
  await solveInWorker(SINGLE_FILE);
  await runStudentCode(SINGLE_FILE);
});
