import { expect } from '../support';

const MS_A_DAY = 2500;

/** Containment's real controls, under a clock that moves only when told to. */
export function controlsOf(page, gesture = 'click') {
  const button = (name) => page.getByRole('button', { name }).first();
  const use = (control) => (gesture === 'keyboard' ? control.press('Space') : control[gesture]());
  const press = (name) => use(button(name));
  const choose = (name) => use(page.getByRole('radio', { name, exact: true }));
  const result = page.getByRole('dialog').filter({ hasText: 'Lives you saved' });
  const offer = page.getByRole('dialog').filter({ hasText: /Your agency grows|first doses\?/ });
  const guide = page.getByRole('region', { name: 'Guide' });
  const crisis = page.getByRole('region', { name: 'Crisis' });
  const marks = page.getByRole('region', { name: 'World map' }).locator('[data-answered=false]');

  async function begin(seed, disease = 'Something new', difficulty = 'Easy') {
    await page.clock.install({ time: 0 });
    await page.goto(`#/containment?seed=${seed}`);
    await page.getByLabel('Disease', { exact: true }).selectOption({ label: disease });
    await choose(difficulty);
    await page.clock.pauseAt(3_600_000);
    await press('Begin');
    await expect(guide).toBeVisible();
  }

  /** A jump, since drawing every frame between two days would take most of the time. */
  async function passDays(days) {
    for (let day = 0; day < days; day++) await page.clock.fastForward(MS_A_DAY);
  }

  /** Sends the first team that can go, or else takes the other answer, or else leaves it. */
  async function answerCrisis() {
    const answers = crisis.locator('[aria-disabled=false]');
    await use((await answers.count()) > 0 ? answers.first() : button('Decide later'));
  }

  /** Does whatever the guide says, takes the first of each offer, and answers every crisis. */
  async function playToTheEnd() {
    const buttons = [guide.getByRole('button').first(), button('Set the policy'), button('Go on')];
    while (!(await result.isVisible())) {
      while (await offer.isVisible()) await use(offer.getByRole('button').nth(1));
      for (const control of buttons) if (await control.isVisible()) await use(control);
      if (!(await crisis.isVisible()) && (await marks.count()) > 0) await use(marks.last());
      if (await crisis.isVisible()) await answerCrisis();
      await passDays(4);
    }
  }

  /** Runs the clock until something shows. It puts off offers unless one is wanted. */
  async function waitFor(shown) {
    await page.keyboard.press('1');
    await expect(async () => {
      await passDays(3);
      if (shown !== offer && (await offer.isVisible())) await page.keyboard.press('Escape');
      await expect(shown).toBeVisible({ timeout: 1 });
    }).toPass({ intervals: [0] });
  }

  /** With no guide, a policy that soon spends all trust. */
  async function lockDown(seed) {
    await begin(seed, 'Measles', 'Hard');
    for (const name of ['Skip guide', 'Distancing 3', 'Travel checks 3', 'Set the policy'])
      await press(name);
  }

  return {
    button,
    press,
    choose,
    result,
    offer,
    guide,
    crisis,
    marks,
    begin,
    lockDown,
    passDays,
    waitFor,
    playToTheEnd,
  };
}
