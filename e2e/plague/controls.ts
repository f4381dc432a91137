import { EDITION_2 } from '../../src/games/plague/data/edition2';
import { DIFFICULTY_WORDS, PATHOGEN_WORDS } from '../../src/games/plague/words/setups';
import { traitName } from '../../src/games/plague/words/traits';
import { countryName } from '../../src/language/countries';
import { indexOfCountry } from '../../src/world/countries';
import { said } from '../language/speaking';
import { expect } from '../support';

const TABS = {
  transmission: 'plague.tree.transmission',
  symptom: 'plague.tree.symptoms',
  ability: 'plague.tree.abilities',
  power: 'plague.tree.powers',
};

const mainButton = (job) => said('plague.bottomBar.dna', `plague.bottomBar.${job}`);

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
    aim: page.getByRole('region', { name: said('plague.aimCard.aim') }),
    tray: page.getByRole('region', { name: said('plague.tray.answers') }),
    day: async () => Number((await page.getByRole('timer').textContent()).replace(/\D/g, '')),
    dna: async () => parseInt(await button(/^\d+ DNA/).textContent()),

    async open(seed) {
      await page.clock.install({ time: 0 });
      await page.goto(`#/plague?seed=${seed}`);
      await expect(
        button(said('plague.start.beginAnywhere')).or(button(said('plague.start.beginIn'))),
      ).toBeVisible();
      await page.clock.pauseAt(3_600_000);
    },

    async begin({
      seed = 'e2e',
      country = 'India',
      difficulty = 'Normal',
      isClassic = false,
      pathogen = undefined,
    } = {}) {
      await controls.open(seed);
      await press(said('plague.start.more'));
      await use(
        page.getByRole('radio', { name: DIFFICULTY_WORDS[difficulty.toLowerCase()].name() }),
      );
      if (pathogen) await use(page.getByRole('radio', { name: PATHOGEN_WORDS[pathogen].name() }));
      if (isClassic) await use(page.getByRole('switch', { name: /^Classic rules/ }));
      await page.getByLabel(said('plague.originPicker.startCountry')).pressSequentially(country);
      await press(country);
      await press(said('plague.start.beginIn'));
    },

    /** Turns off the cards for big moments too, or the days could not be counted. */
    async topSpeed() {
      await press(said('app.gameMenu.menu'));
      await press(said('app.common.settings'));
      const moments = page.getByRole('switch', { name: said('plague.settings.stopBigMoments') });
      await use(moments);
      await expect(moments).not.toBeChecked();
      await use(page.getByRole('dialog').getByRole('button', { name: said('app.common.close') }));
      for (; speed < 8; speed *= 2) await press(said('app.speedControls.fasterNow'));
    },

    /** Opens a country's card, with its working. */
    async inspect(name) {
      await press(/^Healthy/);
      await page.getByLabel('Find a country').fill(name);
      await use(page.getByRole('dialog').getByRole('button', { name, exact: true }));
      const why = controls.card.getByText('Why?');
      if (!(await why.evaluate((summary) => summary.parentElement.open))) await use(why);
      await expect(controls.card.locator('details').first()).not.toHaveText('Why?');
    },

    wait: (days) => page.clock.runFor((days * 1000) / speed),

    async select(id) {
      const tab = page.getByRole('radio', { name: said(TABS[EDITION_2.trait[id].branch]) });
      // On the tab that is open, Space would pause the game.
      if (!(await tab.isChecked())) await use(tab);
      await press(new RegExp(`^\\p{Cf}*${traitName(id)}\\p{Cf}*[,،]`, 'u'));
    },

    /** Takes `{ type, trait }` commands. */
    async trade(...commands) {
      await press(mainButton('evolve'));
      for (const { type, trait } of commands) {
        await controls.select(trait);
        await press(
          said(type === 'evolve' ? 'plague.trade.evolveForDna' : 'plague.trade.sellForDna'),
        );
      }
      await use(button(mainButton('backMap')).or(button(mainButton('place'))));
    },

    /** Points what is being aimed at a country, by its suggestion if it has one. */
    async pointAt(id) {
      const name = countryName(indexOfCountry(id));
      const search = page.getByLabel(said('plague.aimCard.aimAt'));
      const suggestion = controls.aim
        .getByRole('button')
        .filter({ has: page.getByText(name, { exact: true }) });
      await expect(controls.aim).toBeVisible();
      if (await suggestion.count()) await use(suggestion);
      else {
        if (!(await search.isVisible())) await press(said('plague.aimCard.findAnotherCountry'));
        await search.fill(name);
      }
    },

    async aimAt(id, option = 0) {
      await controls.pointAt(id);
      const choices = page
        .getByRole('group', { name: said('plague.playAim.choices') })
        .getByRole('button');
      if (option && (await choices.count()))
        await use(
          typeof option === 'string' ? choices.filter({ hasText: option }) : choices.nth(option),
        );
      await use(controls.aim.getByRole('button').last());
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

    async waitForEnding(name: string | RegExp = /^(Victory|Defeat)/) {
      const result = page.getByRole('dialog', { name });
      for (let wait = 0; wait < 100 && !(await result.isVisible()); wait++) await controls.wait(16);
      return result;
    },
  };
  return controls;
}
