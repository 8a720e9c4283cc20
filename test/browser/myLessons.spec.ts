import { readFileSync } from 'node:fs';
import { expect, fixture, Lab, test } from './sharedPage';

const FILE = fixture('sequence-v1.json');
const WORDS = 'Hit or miss? <b>Vote</b>';
const CAPTION = `${WORDS} $x^2$`;

const openFile = (page, text) =>
  page
    .locator('input[type="file"]')
    .setInputFiles({ name: 'friday.json', mimeType: 'application/json', buffer: Buffer.from(text) });

async function openStored(lab, sequences = fixture('sequences-stored-v1.json')) {
  await lab.go('my-lessons');
  await lab.store({ sequences });
  await lab.open('my-lessons/k3x9q2ab');
}

async function addScene(lab, route, caption) {
  await lab.open(route);
  await lab.button('For teachers').click();
  await lab.button('Add to my lessons').click();
  await lab.field('Caption').fill(caption);
  await lab.button('Add').click();
}

test('scenes from two tabs are kept, reordered, renamed, deleted and saved', async ({
  lab,
  page,
  context,
}) => {
  const other = new Lab(await context.newPage());
  await other.open('');
  await addScene(lab, 'blast?r=4', 'First');
  await addScene(other, 'rectangle?step=gaps', 'Second');
  await page.getByRole('link', { name: 'Go to my lessons' }).click();

  await lab.field('Name').fill('Monday');
  await lab.button('Move scene 2 up').click();
  await lab.button('Delete scene 1').click();
  await expect(lab.field('Caption of scene 1')).toHaveValue('First');
  await lab.expectAccessible();
  await lab.button('Undo').click();
  await page.getByRole('link', { name: 'My lessons' }).click();
  await lab.button('Delete Monday').click();
  await lab.button('Undo').click();
  await page.reload();
  await page.getByRole('link', { name: /Monday/ }).click();

  const [file] = await Promise.all([page.waitForEvent('download'), lab.button('Save to a file').click()]);
  expect(JSON.parse(readFileSync(await file.path(), 'utf8'))).toMatchObject({
    name: 'Monday',
    scenes: [
      { caption: 'Second', link: expect.stringMatching(/^#\/rectangle.*step=gaps$/) },
      { caption: 'First', link: expect.stringMatching(/^#\/blast.*r=4&/) },
    ],
  });
});

test('a double click deletes one scene, and turns one question', async ({ lab, page }) => {
  const scenes = ['a', 'b', 'c'].map((caption) => ({ link: '#/blast', caption }));
  await openStored(
    lab,
    JSON.stringify({ version: 1, sequences: [{ id: 'k3x9q2ab', name: 'Mine', scenes }] }),
  );
  await lab.button('Delete scene 1').dblclick();
  await expect(lab.field('Caption of scene 1')).toHaveValue('b');

  await lab.open('rectangle');
  await lab.button('Next step').dblclick();
  await expect(page.locator('.step-count')).toHaveText(/^3 of/);
  await page.getByRole('tab', { name: 'Practice' }).click();
  await lab.button('Hint').click();
  await lab.button('Show the working').click();
  await lab.button('Next question').dblclick();
  await expect(page.getByRole('heading', { name: 'Question 2' })).toBeVisible();
});

test('a clicker presents a stored sequence, whose captions typeset math and are otherwise text', async ({
  lab,
  page,
}) => {
  await openStored(lab);
  await lab.button('Present').click();
  await expect(page.locator('.slide h1')).toContainText(WORDS);
  await expect(page.locator('.slide h1 .katex')).toHaveCount(1);
  await expect(page.locator('[data-verdict]')).toHaveCount(0);
  for (const key of ['End', 'PageDown']) await page.keyboard.press(key);
  await lab.expectVerdict('touching');
  await page.keyboard.press('PageDown');
  await expect(page.locator('.slide h2')).toHaveText('Square and add');
  await page.reload();
  await expect(page.locator('.slide h1')).toHaveText('差一点碰到');
  await page.keyboard.press('PageUp');
  await expect(page.locator('.slide h1')).toContainText(WORDS);
});

test('a file from Notepad opens, a bad one changes nothing, and the link opens elsewhere', async ({
  lab,
  page,
}) => {
  await lab.open('my-lessons');
  await openFile(page, FILE.replace('"version": 1', '"version": 2'));
  await expect(page.getByRole('alert')).toContainText('newer Circle Lab');
  await openFile(page, FILE.replace('"差一点碰到"', '7'));
  await expect(page.getByRole('alert')).toContainText('“caption” in scene 2');
  await expect(page.getByRole('listitem')).toHaveCount(0);

  await openFile(page, `\uFEFF${FILE.replaceAll('\n', '\r\n')}`);
  await lab.button('Share').click();
  const link = await lab.field('Link').inputValue();
  await page.evaluate(() => localStorage.clear());
  await page.goto(link);
  await page.reload();
  await expect(page.getByText(WORDS)).toBeVisible();
  await page.getByRole('link', { name: /Circle and rectangle/ }).click();
  await expect(lab.field('Center x')).toHaveValue('5');
  await page.goto(link.slice(0, -20));
  await expect(page.getByRole('alert')).toContainText('link is incomplete');
});

test('an input method that runs past a field’s limit damages nothing', async ({ lab, page, context }) => {
  await openStored(lab);
  const name = '圆'.repeat(78);
  await lab.field('Name').fill(name);
  const devtools = await context.newCDPSession(page);
  for (const text of ['fang', 'fangcheng'])
    await devtools.send('Input.imeSetComposition', { text, selectionStart: 4, selectionEnd: 4 });
  await expect(lab.field('Name')).toHaveValue(`${name}fangcheng`);
  await devtools.send('Input.insertText', { text: '方程' });
  await page.reload();
  await expect(lab.field('Name')).toHaveValue(`${name}方程`);
  await expect(lab.field('Caption of scene 1')).toHaveValue(CAPTION);
});

test('a scene on show holds still while another tab reorders its lesson', async ({ lab, page, context }) => {
  await openStored(lab);
  await lab.button('Present').click();
  await expect(page.locator('.slide h1')).toContainText(WORDS);
  const other = new Lab(await context.newPage());
  await other.open('my-lessons/k3x9q2ab');
  const heard = await page.evaluateHandle(() => [new Promise((hear) => addEventListener('storage', hear))]);
  await other.button('Move scene 2 up').click();
  await heard.evaluate(([event]) => event);
  await expect(page.locator('.slide h1')).toContainText(WORDS);
});

test('undo saves a scene whose lesson has filled up, and hands the focus on', async ({ lab, page }) => {
  const scenes = Array.from({ length: 60 }, (_, index) => ({ link: '#/blast', caption: `No. ${index + 1}` }));
  await lab.open('my-lessons');
  await openFile(page, JSON.stringify({ ...JSON.parse(FILE), scenes }));
  await lab.button('Delete scene 1').click();
  await addScene(lab, 'blast', 'Late');
  await page.getByRole('link', { name: 'Go to my lessons' }).click();
  await expect(page.getByRole('alert')).toContainText('puts it in a new one');
  await lab.button('Undo').press('Enter');
  await expect(page.locator('h1')).toBeFocused();
  await page.getByRole('link', { name: 'My lessons' }).click();
  await page.getByRole('link', { name: /1 scene$/ }).click();
  await expect(lab.field('Caption of scene 1')).toHaveValue('No. 1');
});
