import { button, fromMenu, playHivolts } from './keeping/support';
import { expect, test } from './support';

/** What each browser's page translation does to the texts of a page. */
function translate(browser) {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts = [];
  while (walker.nextNode()) texts.push(walker.currentNode);
  for (const text of texts.filter(
    (one) => one.isConnected && !one.parentElement.closest('font, svg'),
  )) {
    if (browser === 'Firefox') text.parentElement.normalize();
    const fresh = document.createTextNode(text.data.replace('Turn', 'Zug'));
    const font = document.createElement('font');
    if (browser === 'Chrome') font.appendChild(document.createElement('font')).append(fresh);
    text.replaceWith(browser === 'Chrome' ? font : fresh);
  }
}

for (const browser of ['Chrome', 'Firefox', 'Safari']) {
  test(`a page translated as by ${browser} keeps its figures live, and does not crash`, async ({
    page,
  }) => {
    await page.goto('#/response?seed=a');
    await button(page, 'Start').click();
    const turn = page.getByRole('region', { name: 'Turn' });
    await expect(turn).toContainText(/(\d) of \1 actions/);
    await page.evaluate(translate, browser);
    await page.locator('[data-city="lagos"]').click();
    await expect(turn).toContainText(/(3 of 4|4 of 5) actions/);
    await page.evaluate(translate, browser);
    await page.keyboard.type('ee');
    await expect(page.getByRole('banner')).toContainText('Zug2');

    await page.goto('#/containment?seed=a');
    await button(page, 'Begin').click();
    await expect(page.getByRole('timer')).toHaveText('Day 0');
    await page.evaluate(translate, browser);
    await button(page, 'Distancing 3').click();
    await page.evaluate(translate, browser);
    await page.getByRole('button', { name: /^Set the policy/ }).click();
    await page.keyboard.press('4');
    await expect(page.getByRole('timer')).toHaveText(/Day [2-9]/);
  });
}

test("type follows the browser's size, and states show under forced colours @long", async ({
  page,
}) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send('Page.setFontSizes', { fontSizes: { standard: 24 } });
  await page.emulateMedia({ forcedColors: 'active' });
  await page.goto('#/hivolts');
  await expect(button(page, 'Play')).toHaveCSS('font-size', '24px');
  await expect(page.locator('label', { hasText: 'Easy' })).toHaveCSS('outline-style', 'solid');
  await expect(page.locator('label', { hasText: 'Hard' })).toHaveCSS('outline-style', 'none');
  await fromMenu(page, 'Settings');
  const sound = page.getByRole('switch', { name: 'Sound' });
  const colour = () => sound.evaluate((one) => getComputedStyle(one).backgroundColor);
  const on = await colour();
  await sound.click();
  await expect.poll(colour).not.toBe(on);
  await expect(sound).toHaveCSS('border-top-width', '1px');
});

test('an old browser is told what it needs @long', async ({ page }) => {
  await page.addInitScript(() => delete String.prototype.isWellFormed);
  await page.goto('#/');
  await expect(page.getByRole('alert')).toContainText('Safari 16.4, Chrome 111, Firefox 125');
});

test('Safari warns of its week, copies by selection, and is asked to keep saves only on request @long', async ({
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
    navigator.storage.persist = async () => Boolean((document.body.dataset.asked = 'yes'));
    addEventListener('copy', ({ target: { value, selectionStart, selectionEnd } }) => {
      document.body.dataset.copied = value.slice(selectionStart, selectionEnd);
    });
  });
  const body = page.locator('body');
  await playHivolts(page, 1);
  await fromMenu(page, 'Share');
  await button(page, 'Copy link').click();
  await expect(body).toHaveAttribute('data-copied', await page.getByRole('textbox').inputValue());
  await button(page, 'Close').click();
  await fromMenu(page, 'Home');
  await button(page.getByRole('complementary', { name: 'Keeping your saves' }), 'Export').click();
  await expect(body).not.toHaveAttribute('data-asked');
  await button(page, 'Ask to keep saves').click();
  await expect(page.getByRole('status').filter({ hasText: 'agreed not to clear' })).toBeVisible();
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    button(page, 'Import a file').click(),
  ]);
  expect(await chooser.element().evaluate((input) => input.isConnected)).toBe(true);
});

test('sound that the system has stopped comes back on the next tap @long', async ({ page }) => {
  await page.addInitScript(() => {
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        window.audio = this;
      }
    };
  });
  await page.goto('#/');
  const title = page.getByRole('heading', { name: 'Patient Zero' });
  await title.click();
  await page.evaluate(() => window.audio.suspend());
  await title.click();
  await expect.poll(() => page.evaluate(() => window.audio.state)).toBe('running');
});

test('the credits lead to the notices of all that is shipped @long', async ({ page, request }) => {
  await page.goto('#/');
  await button(page, 'Credits').click();
  const link = page.getByRole('link', { name: /fonts and Workbox/ });
  const notices = await (await request.get(await link.getAttribute('href'))).text();
  for (const holder of ['Google LLC', 'SIL OPEN FONT LICENSE', 'Michael Bostock', 'Samson Daniel'])
    expect(notices).toContain(holder);
});

test('an upgrade that a sleeping tab holds up says so, and goes on when it closes @long', async ({
  page,
  context,
}) => {
  const old = await context.newPage();
  await old.goto('icon.svg');
  await old.evaluate(async () => {
    const request = indexedDB.open('patient-zero', 1);
    request.onupgradeneeded = () => request.result.createObjectStore('items');
    await new Promise((resolve) => (request.onsuccess = resolve));
    window.held = request.result;
  });
  await page.goto('#/hivolts');
  await expect(page.getByRole('alert')).toContainText('open in another tab');
  await old.close();
  await expect(button(page, 'Play')).toBeVisible();
  await expect(page.getByRole('alert')).toBeHidden();
});

test('the screen is kept awake only while the clock runs @long', async ({ page }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      window.locks += 1;
      return { release: () => (window.locks -= 1) };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => window.locks)).toBe(count);
  await page.goto('#/outbreak');
  await button(page, 'Start').click();
  await expectLocks(1);
  await button(page, 'Menu').click();
  await expectLocks(0);
});

for (const game of ['outbreak', 'bubbles', 'containment']) {
  test(`${game} redraws a restored canvas, and follows the pixel ratio @long`, async ({ page }) => {
    await page.goto(`#/${game}`);
    if (game === 'containment') await button(page, 'Begin').click();
    const canvas = page.locator('canvas').first();
    const isDrawn = () =>
      canvas.evaluate((one) =>
        one.getContext('2d').getImageData(0, 0, one.width, one.height).data.some(Boolean),
      );
    await expect.poll(isDrawn).toBe(true);
    await canvas.evaluate((one) => {
      one.getContext('2d').reset();
      one.dispatchEvent(new Event('contextrestored'));
    });
    await expect.poll(isDrawn).toBe(true);

    const widthOf = () => canvas.evaluate((one) => one.width);
    const width = await widthOf();
    const browser = await page.context().newCDPSession(page);
    const screen = { ...page.viewportSize(), deviceScaleFactor: 2, mobile: false };
    await browser.send('Emulation.setDeviceMetricsOverride', screen);
    // An emulated ratio alone does not make Chromium look at its media queries again.
    await page.emulateMedia({ colorScheme: 'dark' });
    await expect.poll(widthOf).toBeGreaterThan(1.5 * width);
  });
}
