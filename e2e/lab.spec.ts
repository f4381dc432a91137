import { readFileSync } from 'node:fs';
import { LESSONS, rightAnswer } from '../src/games/containment/lab/lessons/lessons';
import { MOST_WRITTEN } from '../src/games/containment/lab/work';
import { button } from './keeping/support';
import { expect, expectAccessible, SIZES, test } from './support';

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const pad = (page) => page.getByRole('slider', { name: 'Your guess' });

/** By keys, since React does not hear of a `fill` in Firefox. */
async function type(page, name, text, last = 'Enter') {
  await field(page, name).selectText();
  await page.keyboard.type(text);
  await page.keyboard.press(last);
}

/** Does each step, with one wrong answer on the way. */
async function doLesson(page, number, { draw, press }) {
  for (const [index, step] of LESSONS[number - 1].steps.entries()) {
    await press('Run it');
    await expect(page.getByText(/^Draw your guess on the chart first/)).toBeVisible();
    await draw();
    await expect(pad(page)).toHaveAttribute('aria-valuetext', /^Day \d+: \d/);
    await press('Run it');
    await type(page, 'Your answer', '0');
    await expect(page.getByText(/^Too low\./)).toBeVisible();
    await type(page, 'Your answer', rightAnswer(step).toFixed(step.decimals ?? 0));
    await expect(page.getByText(/^Right\./)).toBeVisible();
    await press('Next: explain');
    await page
      .locator('textarea')
      .fill(`<b>Because</b> ${'of this and that '.repeat(40)}`.slice(0, MOST_WRITTEN.explanation));
    await press('Compare with ours');
    await press(index < 2 ? 'Next step' : 'Finish: see my answers');
  }
  await expect(page.getByText('(right)')).toHaveCount(3);
  await expect(page.getByText(/^<b>Because/)).toHaveCount(3);
}

async function expectOnePage(page) {
  for (const format of ['A4', 'Letter'])
    expect(
      (await page.pdf({ format })).toString('latin1').match(/\/Type \/Page\b/g),
      format,
    ).toHaveLength(1);
}

test.describe('on a phone', () => {
  test.use({ viewport: SIZES.phone, hasTouch: true });

  test('a whole lesson is done by touch, and its answers are kept and print on one page @long', async ({
    page,
  }) => {
    const touch = await page.context().newCDPSession(page);
    async function draw() {
      await pad(page).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await pad(page).boundingBox();
      for (const [index, [across, down]] of [
        [0.02, 0.95],
        [0.4, 0.3],
        [0.95, 0.9],
      ].entries())
        await touch.send('Input.dispatchTouchEvent', {
          type: index ? 'touchMove' : 'touchStart',
          touchPoints: [{ x: x + across * width, y: y + down * height }],
        });
      // Lifted at such a speed, it would be a fling, which the next tap only stops.
      await page.waitForTimeout(200);
      await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    }
    await page.goto('#/');
    await page.getByRole('link', { name: /Lab/ }).tap();
    await page.getByRole('radio', { name: 'Lessons' }).tap();
    await page.getByRole('link', { name: /^3\. How many/ }).tap();
    // A pupil's presses are further apart than a double tap.
    await doLesson(page, 3, {
      draw,
      press: (name) => page.waitForTimeout(550).then(() => button(page, name).tap()),
    });
    await page.reload();
    await expect(page.getByText('(right)')).toHaveCount(3);
    await expectOnePage(page);
    await page.goto('#/saves');
    const [file] = await Promise.all([
      page.waitForEvent('download'),
      button(page, 'Export everything').click(),
    ]);
    expect(readFileSync(await file.path(), 'utf8')).toContain('of this and that');
  });
});

test('a whole lesson is done by keyboard @long', async ({ page }) => {
  async function draw() {
    await pad(page).focus();
    for (let knot = 0; knot < 12; knot++)
      for (const key of ['ArrowRight', 'ArrowUp']) await page.keyboard.press(key);
  }
  await page.goto('#/lab?lesson=6');
  await expect(pad(page)).toBeVisible();
  await expectAccessible(page);
  await doLesson(page, 6, { draw, press: (name) => button(page, name).press('Enter') });
  await expectAccessible(page);
});

test('every worksheet and key prints on one page of A4 or Letter @long', async ({ page }) => {
  for (const [index] of LESSONS.entries())
    for (const view of ['worksheet', 'key']) {
      await page.goto(`#/lab?lesson=${index + 1}&view=${view}`);
      await expect(page.getByRole('heading', { level: 1 })).toContainText(`Lesson ${index + 1}`);
      await expectOnePage(page);
    }
});

test('a link names its bad settings, and Export waits for a bad value to be mended @firefox', async ({
  page,
}) => {
  await page.goto('#/lab?r0=2&speed=9&immune=lots');
  await expect(page.getByRole('alert')).toContainText(/speed=9.*immune=lots/);
  await expect(page.getByRole('row', { name: /^Caught it 79[67],\d{3} 796,/ })).toBeVisible();
  await button(page, 'Keep to compare').click();
  await type(page, 'Orders begin on day', '250');
  await type(page, 'Orders end on day', '400');
  await expect(page).toHaveURL(/from=250&until=400&b\.r0=2&b\.from=30&b\.until=200$/);
  await type(page, 'R0', '99', 'Escape');
  await button(page, 'Export CSV').click();
  await expect(page.getByText(/^Not exported\. R0: /)).toBeVisible();
  await type(page, 'R0', '2,5');
  await button(page, 'Home').click();
  await page.getByRole('link', { name: /Lab/ }).click();
  await expect(field(page, 'R0')).toHaveValue('2.5');
});

test('the export has every day of both runs', async ({ page }) => {
  await page.goto('#/lab?r0=2&b.r0=3');
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Export CSV').click(),
  ]);
  expect(
    readFileSync(await file.path(), 'utf8')
      .trim()
      .split('\n'),
  ).toHaveLength(1 + 2 * 731);
});

test('a pasted table is fitted, a hundred runs are counted, and Present has the link @long', async ({
  page,
}) => {
  await page.goto('#/lab?population=763&infected=1&latent=0&r0=2&days=100');
  await button(page, 'Run 100 times').click();
  await expect(page.getByText(/^\d\d of 100 fizzled out\. Theory says 50%/)).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Your data' }).check();
  const rows = [1, 6, 26, 73, 222, 293, 258, 236, 191, 124].map(
    (count, day) => `${22 + day}.01.1978;${count}`,
  );
  await page
    .locator('textarea')
    .fill(['Flu', '', 'Date;Boys', ...rows, '1.02.1978;many'].join('\n'));
  await expect(page.getByText(/^Row 14: “many”/)).toBeVisible();
  await page.locator('textarea').fill(['Flu', '', 'Date;Boys', ...rows].join('\n'));
  await button(page, 'Find the best fit').click();
  await expect(page.getByText(/^Best fit: R0 [34]\./)).toBeVisible();
  await button(page, 'Present').click();
  await expect(page.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expectAccessible(page);
});
