import { kilobytesOf, MOST_KILOBYTES } from '../tools/bench/transfer';
import { controlsOf } from './plague/controls';
import { expect, test } from './support';

// Bytes and element counts only. Times are for `npm run bench`.

for (const [screen, route] of Object.entries({
  home: '#/',
  plague: '#/plague',
  containment: '#/containment',
})) {
  test(`the ${screen} screen keeps to its download budget`, async ({ page, baseURL }) => {
    expect(await kilobytesOf(page, baseURL + route)).toBeLessThanOrEqual(MOST_KILOBYTES[screen]);
  });
}

test("Plague's map keeps to its element budget @long", async ({ page }) => {
  const game = controlsOf(page);
  await game.begin();
  await game.topSpeed();
  await game.wait(240);
  const vehicles = Number(await page.locator('[data-vehicles]').getAttribute('data-vehicles'));
  expect(vehicles).toBeGreaterThan(0);
  expect(await page.locator('[data-vehicle]').count()).toBeLessThanOrEqual(6);
  expect(await page.locator('body *').count()).toBeLessThan(1400);
});

test('the page may load nothing from another origin', async ({ page }) => {
  await page.goto('#/');
  await expect(page.locator('meta[http-equiv=Content-Security-Policy]')).toHaveAttribute(
    'content',
    /^default-src 'self';/,
  );
});
