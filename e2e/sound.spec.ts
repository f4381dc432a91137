import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { controlsOf } from './containment/controls';
import { expect, test } from './support';

const CALM = { theme: 'plague', alarm: 0, life: 1, hope: 0, sickness: 0 };
const CRISIS = { ...CALM, theme: 'containment', alarm: 0.6, sickness: 0.5 };
const MOODS = {
  unnoticed: CALM,
  alarmed: { ...CALM, alarm: 1, sickness: 1 },
  dying: { ...CALM, alarm: 1, sickness: 1, life: 0.05 },
  rising: CRISIS,
  falling: { ...CRISIS, alarm: 0.1, hope: 1 },
};

test.describe('rendered offline', () => {
  test.beforeEach(async ({ page }) => {
    const entry = fileURLToPath(new URL('sound/render.ts', import.meta.url));
    const lib = { entry, name: 'rendering', formats: ['iife'] };
    const [{ output }] = await build({
      configFile: false,
      logLevel: 'error',
      publicDir: false,
      build: { lib, write: false },
    });
    await page.addScriptTag({ content: output[0].code });
  });

  test('no mood clips, each suits a phone, and they differ as intended @long', async ({ page }) => {
    const heard = {};
    for (const [name, mood] of Object.entries(MOODS)) {
      heard[name] = await page.evaluate((it) => window.rendering.measureMood(it), mood);
      expect.soft(heard[name].peak, name).toBeLessThan(0.7);
      expect.soft(heard[name].loudness, name).toBeGreaterThan(0.005);
      expect.soft(heard[name].above300, name).toBeGreaterThan(0.7);
    }
    const { unnoticed, alarmed, dying, rising, falling } = heard;
    expect(alarmed.pulse).toBeGreaterThan(2 * unnoticed.pulse);
    expect(alarmed.loudness).toBeGreaterThan(unnoticed.loudness);
    expect(dying.loudness).toBeLessThan(0.6 * unnoticed.loudness);
    expect(falling.above900).toBeGreaterThan(1.3 * rising.above900);
  });

  test('every cue suits a phone, and five of it at once do not clip', async ({ page }) => {
    for (const { cue, one, five } of await page.evaluate(() => window.rendering.measureCues())) {
      expect.soft(one.peak, cue).toBeGreaterThan(0.05);
      expect.soft(one.above300, cue).toBeGreaterThan(0.6);
      expect.soft(five.peak, cue).toBeLessThan(0.96);
    }
  });
});

test('music plays in a game, and one tap mutes it for good', async ({ page }) => {
  await page.addInitScript(() => {
    window.tones = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (...given) {
      window.tones += 1;
      return start.apply(this, given);
    };
  });
  const game = controlsOf(page);
  await page.goto('#/containment');
  await game.press('Begin');
  await expect.poll(() => page.evaluate(() => window.tones)).toBeGreaterThan(0);
  await game.press('Mute');
  await game.press('Menu');
  await game.press('Settings');
  await expect(page.getByRole('switch', { name: 'Sound' })).not.toBeChecked();
  await page.getByRole('slider', { name: 'Music' }).fill('20');
  await expect(page.getByRole('slider', { name: 'Effects' })).toHaveValue('60');
});
