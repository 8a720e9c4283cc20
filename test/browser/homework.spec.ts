import { readFileSync } from 'node:fs';
import { expect, Lab, PHONE, test } from './lab';

test('homework goes out by link, comes back as a code, and is gone over without names', async ({
  lab,
  page,
  browser,
  baseURL,
}) => {
  await lab.open('homework');
  await lab.button('New assignment').click();
  await lab.button('Your own problem').click();
  for (const row of ['c: (x-3)^2+(y+4)^2=36', 'find Center(c)']) {
    await lab.button('or type a row').click();
    await page.locator('.row-form input:focus').pressSequentially(`${row}\n`);
  }
  await page.getByLabel('Your own words').fill('A <b>pond</b> has r^2 = 36.');
  await lab.button('Practice questions').click();
  await expect(page.locator('.set-tasks > li')).toHaveCount(4);
  await lab.expectAccessible();
  await lab.button('Share').click();
  const link = await lab.field('Link').inputValue();
  await page.keyboard.press('Escape');

  const phone = await browser.newPage({ ...PHONE, baseURL });
  const student = new Lab(phone);
  await student.open(link.split('#/')[1]);
  await student.type('Your name', '李华');
  await phone.getByRole('link', { name: 'Begin' }).tap();
  await expect(phone.locator('.wording')).toContainText('A <b>pond</b>');
  await expect(phone.locator('.wording math')).toHaveText('r2=36');
  await student.type('Answer', '(-3, 4)');
  await phone.reload();
  await expect(phone.locator('.feedback')).toHaveAttribute('data-mistake', 'both-signs');
  await student.type('Answer', '(3, -4)');
  await phone.getByRole('link', { name: 'Back to the homework' }).tap();
  await student.button('Hand in').tap();
  const code = await student.field('Hand-in code').inputValue();
  await student.expectAccessible();
  await phone.close();

  await page.getByRole('tab', { name: 'Results' }).click();
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'chat.txt'));
      return transfer;
    },
    `老师好 ${code}\n${code.slice(0, 40)}`,
  );
  await page.dispatchEvent('h1', 'drop', { dataTransfer });
  await expect(page.locator('.receipts')).toContainText('Taken in: 1. Skipped: 1.chat.txt, line 2');
  await expect(page.getByRole('cell', { name: 'Right after help' })).toHaveCount(1);
  await lab.expectAccessibleInBothThemes();
  const [file] = await Promise.all([page.waitForEvent('download'), lab.button('Export CSV').click()]);
  expect(readFileSync(await file.path(), 'utf8')).toMatch(/^\ufeff"Student".*\r\n"李华"/);

  await lab.button('Present this').first().click();
  await expect(page.locator('svg .wrong-answer')).toHaveCount(1);
  await expect(page.locator('body')).not.toContainText('李华');
  await page.keyboard.press('PageDown');
  await expect(page.locator('li.right-answer')).toContainText(/\(3,\s*−4\)/);
  await lab.expectAccessible();
  // The page behind the show has names on it, so no press of the clicker leaves.
  await page.keyboard.press('PageDown');
  await expect(page.locator('h1')).toHaveText('The end');
  await lab.button('Stop presenting').click();
  await expect(page.locator('body')).toContainText('李华');
});
