import { seededRandom } from '../../src/math/random';
import { EXPLORE, PAGES, visit } from './routes';
import { expect, test } from './sharedPage';

const ACTIONS_A_PAGE = 12;
const KEYS = [
  'ArrowLeft',
  'ArrowUp',
  'Shift+ArrowRight',
  'PageDown',
  'PageUp',
  'Tab',
  'Escape',
  'Control+z',
  'Control+y',
  'h',
  '3',
  'End',
];
const TEXTS = [
  '',
  '0',
  '-1000',
  '1e9',
  '1/3',
  '√2',
  '1,5',
  '(((',
  '1/0',
  '<b>',
  '$x$',
  '（３，４）',
  'x²+y²=0',
  'y=x',
  'x^2+y^2=1e-9',
  '2x²+2y²=√3x',
];
const EXTRAS = [
  '',
  'mode=present',
  'mode=embed',
  'mode=learn',
  'tab=check',
  'tab=working',
  'tab=code',
  'tab=practice',
  'tab=bug',
  'hide=verdict',
  'lang=zh',
  'step=all',
  'seed=%',
  '__proto__=1',
  'format=9',
];

/** These would leave the app, or wait for a person. */
const LEAVES = /print|download|save to|open a file|update|打印|下载|保存为|打开文件|更新/i;

/** Runs in the page: the middles of the things that match and can be seen. */
function placesOf([selector, excluded]) {
  const scope = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  return [...scope.querySelectorAll(selector)]
    .filter((element) => !new RegExp(excluded, 'i').test(element.textContent))
    .map((element) => element.getBoundingClientRect())
    .filter(({ width, top, bottom }) => width > 2 && top > 0 && bottom < innerHeight)
    .map(({ x, y, width, height }) => ({ x: x + width / 2, y: y + height / 2 }));
}

function faultOf() {
  const main = document.querySelector('main');
  if (/ran into a problem|出了点问题/.test(main.textContent)) return main.textContent;
  // A shared link's token is random letters, which can spell anything.
  const markup = main.innerHTML.replaceAll(/~[\w-]+/g, '');
  return (
    /NaN|Infinity|undefined|\[object/.exec(markup)?.[0] ?? (main.textContent.trim() ? undefined : 'blank')
  );
}

function monkeyOn(page, random) {
  async function at(selector, act) {
    const place = random.pick(await page.evaluate(placesOf, [selector, LEAVES.source]));
    if (place) await act(place);
  }
  const drag = () =>
    at('[data-handle]', async ({ x, y }) => {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + random.signed(0, 300), y + random.signed(0, 300), { steps: 2 });
      await page.mouse.up();
    });
  const click = () => at('button, main a[href^="#/homework"]', ({ x, y }) => page.mouse.click(x, y));
  const press = () => page.keyboard.press(random.pick(KEYS));
  const type = () =>
    at('input[type="text"], textarea', async ({ x, y }) => {
      await page.mouse.click(x, y, { clickCount: 3 });
      await page.keyboard.insertText(random.pick(TEXTS));
      await page.keyboard.press('Enter');
    });
  const choose = () =>
    page.evaluate(
      ([which, option]) => {
        const selects = document.querySelectorAll('select');
        const select = selects[Math.floor(which * selects.length)];
        if (select) select.selectedIndex = Math.floor(option * select.length);
        select?.dispatchEvent(new Event('change', { bubbles: true }));
      },
      [random.float(), random.float()],
    );
  function mangle() {
    const { hash } = new URL(page.url());
    const place = random.whole(Math.min(hash.length, hash.indexOf('?') + 1 || hash.length), hash.length);
    const mangled =
      hash.slice(0, place) +
      (hash.includes('?') ? random.pick(TEXTS) : '?') +
      hash.slice(place + random.whole(0, 3));
    return page.evaluate((to) => void (location.hash = to), `${mangled}&${random.pick(EXTRAS)}`);
  }
  return [drag, drag, drag, click, click, click, press, press, type, type, choose, mangle];
}

// MONKEY_SEED=anything tries other paths.
for (const start of [...PAGES, ...EXPLORE])
  test(`${start.name} survives a monkey`, async ({ lab, page }) => {
    await visit(lab, start);
    const random = seededRandom(`${process.env.MONKEY_SEED ?? ''}${start.route}`);
    const actions = monkeyOn(page, random);
    for (let count = 0; count < ACTIONS_A_PAGE; count++) {
      const act = random.pick(actions);
      await act();
      // Polled, since a page is blank while its code is on the way.
      await expect.poll(() => page.evaluate(faultOf), `${act.name} at ${page.url()}`).toBeUndefined();
    }
  });
