import { expect, fixture, test, testAlone } from './sharedPage';

const report = (page) => page.locator('.report');

async function runCode(lab, code) {
  await lab.field('Your JavaScript').fill(code);
  await lab.button('Run the tests').click();
}

async function startFrom(lab, choice) {
  await lab.button('Start from…').click();
  await lab.button(choice).click();
}

test('dragging finds a bug, shades where it is wrong, and marks its line', async ({ lab, page }) => {
  await lab.open('rectangle?tab=code');
  await lab.button('Find the bug').click();
  await expect(report(page)).toHaveText('The code says “miss”. The exact answer is “miss”.');
  await expect(page.locator('.wrong-region, .code-line.lit')).toHaveCount(0);
  await lab.drag('center', 1, 0);
  await expect(report(page)).toHaveText('The code says “hit”. The exact answer is “miss”.');
  await expect(page.locator('.wrong-region')).toBeVisible();
  await expect(page.locator('.code-line.lit')).toHaveText(/return reaches_x and reaches_y/);
  await lab.expectAccessible();
  await lab.button('Bug 1 of 2').click();
  await expect(page.locator('.wrong-region')).toHaveCount(0);
  await expect(lab.button('Bug 2 of 2')).toBeFocused();
});

test('a hunt leaves a scene where its bug cannot show', async ({ lab }) => {
  await lab.open('segment?tab=bug&from=3,3&to=3,3');
  await lab.expectQuery({ center: '5,7' });
});

test('wrong code opens its simplest failing case, and a stored right draft passes', async ({ lab, page }) => {
  await lab.open('blast?tab=write');
  await startFrom(lab, 'Bug 1, to mend');
  await lab.button('Run the tests').click();
  await expect(report(page)).toContainText(/wrong in \d+ of \d+ cases.*should be true/);
  await lab.expectVerdict('overlapping');
  const [, x, y] = /inCircle\((-?\d), (-?\d)/.exec(await report(page).textContent());
  await lab.expectQuery({ enemies: `${x},${y}` });
  await lab.expectAccessible();

  await lab.store({ drafts: fixture('drafts-v1.json') });
  await page.reload();
  await lab.button('Run the tests').click();
  await expect(report(page)).toContainText(/passes all \d+ cases.*floats can round/);
  await lab.field('Your JavaScript').press('x');
  await expect(report(page)).toHaveCount(0);
});

test('a syntax error, a throw and an endless loop are each named, and the draft is kept', async ({
  lab,
  page,
}) => {
  await lab.open('blast?tab=write');
  await runCode(lab, 'function inCircle() {\n  return 1 +;\n}');
  await expect(report(page)).toContainText('cannot be read on line 2');
  await runCode(lab, 'function inCircle() {\n\n  return raduis > 0;\n}');
  await expect(report(page)).toContainText('on line 3. ReferenceError: raduis is not defined');
  await runCode(lab, 'function inCircle() {}');
  await expect(report(page)).toContainText('it returned undefined');
  await runCode(lab, 'function inCircle() { return "true" }');
  await expect(report(page)).toContainText('it returned "true"');
  await runCode(lab, 'function other() {}');
  await expect(report(page)).toContainText('no function called inCircle');
  for (const endless of ['while (true);', 'function inCircle() { for (;;); }']) {
    await runCode(lab, endless);
    await expect(report(page)).toContainText('a loop that never ends');
  }
  await page.reload();
  await expect(lab.field('Your JavaScript')).toHaveValue('function inCircle() { for (;;); }');
});

test('the code reaches neither the page nor its storage, and never comes from a link', async ({
  lab,
  page,
}) => {
  await lab.open('blast?tab=write&code=function%20inCircle(){return%20true}');
  await expect(lab.field('Your JavaScript')).toHaveValue(/return false/);
  await runCode(lab, 'function inCircle() { return [typeof document, typeof localStorage, origin].join() }');
  await expect(report(page)).toContainText('returned "undefined,undefined,null"');
  await runCode(lab, 'function inCircle() { indexedDB.open("any") }');
  await expect(report(page)).toContainText('SecurityError');
});

test('all code that fresh starts replaced comes back, even after a reload', async ({ lab, page }) => {
  const editor = lab.field('Your JavaScript');
  await lab.open('blast?tab=write');
  await editor.fill('// first');
  await lab.button('Start from…').press('ArrowDown');
  await expect(editor).toHaveValue('// first');
  await startFrom(lab, 'An empty function');
  await editor.fill('// second');
  await startFrom(lab, 'The lesson’s code');
  await page.reload();
  await startFrom(lab, 'Bring back my code 1');
  await expect(editor).toHaveValue('// first');
  await startFrom(lab, 'Bring back my code 1');
  await expect(editor).toHaveValue('// second');
});

testAlone(
  'a policy that forbids the worker is named, and the one asked for is enough',
  async ({ lab, page }) => {
    await lab.open('blast?tab=write');
    const enforce = (content) =>
      page.evaluate((content) => {
        const policy = { httpEquiv: 'Content-Security-Policy', content };
        document.head.append(Object.assign(document.createElement('meta'), policy));
      }, content);
    await enforce("script-src 'self'; worker-src 'self' data:");
    await lab.button('Run the tests').click();
    await expect(report(page)).toContainText('It is wrong in');
    await enforce("script-src 'self'");
    await lab.button('Run the tests').click();
    await expect(report(page)).toContainText("worker-src 'self' data:");
  },
);

test('a run that ends after the student has left changes nothing', async ({ lab, page }) => {
  await lab.open('rectangle?tab=write&r=2.25');
  await lab.field('Your JavaScript').fill('while (true);');
  const started = page.waitForEvent('worker');
  await lab.button('Run the tests').click();
  const ended = (await started).waitForEvent('close');
  await lab.button('Read it').click();
  await ended;
  await expect(lab.field('Radius')).toHaveValue('2.25');
});
