import { expect } from '../support';

const MS_A_DAY = 2500 / 8;

/** Containment's real controls, under a clock that moves only when told to. */
export function controlsOf(page, gesture = 'click') {
  const button = (name) => page.getByRole('button', { name }).first();
  const use = (control) => (gesture === 'keyboard' ? control.press('Space') : control[gesture]());
  const press = (name) => use(button(name));
  const choose = (name) => use(page.getByRole('radio', { name, exact: true }));
  const result = page.getByRole('dialog').filter({ hasText: 'Lives you saved' });

  async function begin(seed, disease = 'Something new') {
    await page.clock.install({ time: 0 });
    await page.goto(`#/containment?seed=${seed}`);
    await page.getByLabel('Disease', { exact: true }).selectOption({ label: disease });
    await page.clock.pauseAt(3_600_000);
    await press('Begin');
    await expect(page.getByRole('region', { name: 'Guide' })).toBeVisible();
  }

  /** At top speed, taking the second choice of every dilemma. */
  async function playToTheEnd() {
    for (let speed = 1; speed < 8; speed *= 2) await press(/^Faster/);
    const choice = page.getByRole('dialog').getByRole('button', { name: /sure|chance|Nothing/ });
    for (let day = 0; day < 1200 && !(await result.isVisible()); day += 12) {
      if (await choice.last().isVisible()) await use(choice.last());
      await page.clock.runFor(12 * MS_A_DAY);
    }
  }

  return { button, press, choose, result, begin, playToTheEnd };
}
