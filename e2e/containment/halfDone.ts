import type { HalfDone } from '../halfDone';
import { onDisk } from '../keeping/support';
import { expect } from '../support';
import { controlsOf } from './controls';
import { duelControlsOf } from './duelControls';

/** A reload needs a clock that moves. */
const job = (name, begin, finish): HalfDone => ({
  name,
  async begin(page) {
    await begin(controlsOf(page), page);
    await page.clock.resume();
  },
  finish: (page) => finish(controlsOf(page), page),
});

const dialog = (page, name) => page.getByRole('dialog', { name });

async function toOffer(game) {
  await game.begin('reload');
  await game.press('Skip guide');
  await game.waitFor(game.offer);
}

async function takeOffer(game, page) {
  const first = game.offer.getByRole('button').nth(1);
  const name = await first.locator('b').textContent();
  await first.click();
  await game.press(/^Teams/);
  await expect(dialog(page, 'Agency')).toContainText(name);
}

async function toEnding(game) {
  await game.lockDown('reload');
  await game.waitFor(game.result);
}

export const HALF_DONE: HalfDone[] = [
  job(
    'a choice of difficulty and disease',
    async (game, page) => {
      await page.goto('#/containment');
      await game.choose('Hard');
      await page.getByLabel('Disease', { exact: true }).selectOption('Smallpox');
    },
    async (game, page) => {
      await game.press('Begin');
      await expect(game.button(/^Teams 2 of 2/)).toBeVisible();
      await game.press(/^Dead/);
      await expect(dialog(page, 'Disease')).toContainText(/Days infectious\s*3\.7.*Vink 2014/);
    },
  ),
  job(
    'a design',
    async (game, page) => {
      await page.goto('#/containment');
      await game.press('Design a disease');
      await page.getByLabel('Contagious').fill('5');
      await page.getByLabel('Name').fill('🦠'.repeat(21));
    },
    async (game, page) => {
      await expect(page.getByLabel('Contagious')).toHaveValue('5');
      await dialog(page, 'Design a disease').getByRole('button', { name: 'Save' }).click();
      await game.press('Close');
      await game.press(`Play ${'🦠'.repeat(21)}`);
      await game.press(/^Dead/);
      await expect(dialog(page, 'Disease')).toContainText('0% studied');
    },
  ),
  job(
    'the lab’s settings',
    async (game, page) => {
      await page.goto('#/containment');
      await game.press('Lab');
      await page.getByRole('textbox', { name: 'R0' }).fill('2');
      await page.keyboard.press('Enter');
      await expect(page).toHaveURL(/r0=2$/);
    },
    async (game, page) => {
      await expect(page.getByRole('row', { name: /^Caught it 79[67],/ })).toBeVisible();
    },
  ),
  job(
    'a step of a lesson',
    async (game, page) => {
      await page.goto('#/lab?lesson=1');
      for (let key = 0; key < 12; key++) await page.getByRole('slider').press('ArrowRight');
      await game.press('Run it');
      await page.getByLabel('Your answer').fill('3,5');
      await expect.poll(() => onDisk(page, 'containment/lessons/')).toContain('3,5');
    },
    async (game, page) => {
      await game.press('Check');
      await expect(page.getByText(/^Right\./)).toBeVisible();
    },
  ),
  job(
    'a drafted policy',
    async (game) => {
      await game.begin('reload');
      await game.press('Distancing 2');
    },
    async (game) => {
      await game.press('Set the policy');
      await expect(game.button('Distancing 2')).toHaveAttribute('data-look', 'on');
    },
  ),
  {
    ...job(
      'a search for a country',
      async (game, page) => {
        await game.begin('reload');
        await game.press('Find a country');
        await page.keyboard.type('peru');
      },
      async (game, page) => {
        await game.press(/^Peru/);
        await expect(page.getByRole('heading', { name: 'Peru' })).toBeVisible();
      },
    ),
    belongsToTab: true,
  },
  job(
    'the vaccine’s report',
    async (game) => {
      await game.begin('reload');
      await game.press('Skip guide');
      await game.press(/^Vaccine/);
    },
    async (game, page) => {
      await game.choose('All out');
      await expect(dialog(page, 'Vaccine')).toContainText(/For sure: doses about \d+ days sooner/);
    },
  ),
  job(
    'a crisis',
    async (game) => {
      await game.begin('reload');
      await game.waitFor(game.button('Open the crisis'));
      await game.press('Open the crisis');
    },
    async (game, page) => {
      await game.press(/^Team Mehta/);
      await expect(page.getByText('Team Mehta is on its way')).toBeVisible();
    },
  ),
  job('an offer of capabilities', toOffer, takeOffer),
  job(
    'an offer that was put off',
    async (game) => {
      await toOffer(game);
      await game.press('Close');
    },
    async (game, page) => {
      await game.press('Choose a capability');
      await takeOffer(game, page);
    },
  ),
  job(
    'a duel’s design',
    async (game, page) => {
      await duelControlsOf(page).begin('reload');
      await game.press(/^Ghost/);
      await page.getByLabel(/^Origin/).selectOption('Peru');
    },
    async (game, page) => {
      await game.press('Begin in Peru');
      await expect(page.getByRole('region', { name: 'Moves' })).toBeVisible();
    },
  ),
  job(
    'the disease’s plan',
    async (game, page) => {
      const duel = duelControlsOf(page);
      await duel.begin('reload');
      await duel.design();
      await game.press(/^Mutate/);
    },
    async (game, page) => {
      for (const name of ['Commit', 'Plan round 2', 'Commit']) await game.press(name);
      await expect(page.getByRole('main')).toContainText('Mutate (Spread) in India:');
    },
  ),
  job('the result', toEnding, async (game, page) => {
    await game.press('Same world');
    await expect(page.getByRole('timer')).toHaveText('Day 0');
  }),
  job(
    'a look at the map after the end',
    async (game) => {
      await toEnding(game);
      await game.press('Close');
    },
    async (game) => {
      await game.press('Result');
      await expect(game.result).toBeVisible();
    },
  ),
];
