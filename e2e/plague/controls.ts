import { EDITION_1 } from '../../src/games/plague/data/edition1';
import { traitName } from '../../src/games/plague/words/traits';
import { expect } from '../support';

const TABS = { transmission: 'Transmission', symptom: 'Symptoms', ability: 'Abilities' };

/** Plague's real controls, under a clock that moves only when told to. */
export function controlsOf(page, gesture = 'click') {
  const button = (name) => page.getByRole('button', { name });
  const use = (control) => (gesture === 'keyboard' ? control.press('Space') : control[gesture]());
  const press = (name) => use(button(name).first());
  let speed = 1;

  const controls = {
    button,
    press,
    bubbles: button(/^Bubble over/),
    card: page.getByRole('region', { name: 'Selected country' }),
    day: async () => Number((await page.getByRole('timer').textContent()).replace('Day ', '')),
    dna: async () => parseInt(await button(/^\d+ DNA/).textContent()),

    async open(seed) {
      await page.clock.install({ time: 0 });
      await page.goto(`#/plague?seed=${seed}`);
      await expect(button(/^Begin/)).toBeVisible();
      await page.clock.pauseAt(3_600_000);
    },

    async begin({ seed = 'e2e', country = 'India', difficulty = 'Normal' } = {}) {
      await controls.open(seed);
      await use(page.getByRole('radio', { name: difficulty }));
      await page.getByLabel('Start country').pressSequentially(country);
      await press(country);
      await press(/^Begin in/);
    },

    async topSpeed() {
      for (; speed < 8; speed *= 2) await press(/^Faster/);
    },

    wait: (days) => page.clock.runFor((days * 1000) / speed),

    async select(id) {
      await use(page.getByRole('radio', { name: TABS[EDITION_1.trait[id].branch] }));
      await press(new RegExp(`^${traitName(id)},`));
    },

    /** Takes `{ type, trait }` commands. */
    async trade(...commands) {
      await press(/DNA Evolve/);
      for (const { type, trait } of commands) {
        await controls.select(trait);
        await press(type === 'evolve' ? /^Evolve for/ : /^Sell for/);
      }
      await press(/Back to the map/);
    },

    /** A long press at latitude and longitude zero. */
    async pressSecretSpot() {
      const { x, y, width, height } = await page
        .getByRole('region', { name: 'World map' })
        .boundingBox();
      await page.mouse.move(x + width * 0.4735, y + height / 2 + width * 0.033);
      await page.mouse.down();
      await page.clock.runFor(1600);
      await page.mouse.up();
    },

    async waitForEnding() {
      const result = page.getByRole('dialog', { name: /^(Victory|Defeat)/ });
      for (let wait = 0; wait < 100 && !(await result.isVisible()); wait++) await controls.wait(16);
      return result;
    },
  };
  return controls;
}
