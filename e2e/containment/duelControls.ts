import { expect } from '../support';

export function duelControlsOf(page, gesture = 'click') {
  const button = (name) => page.getByRole('button', { name }).first();
  const press = (name) => button(name)[gesture]();
  const link = page.getByLabel('Link for the other seat');
  const ending = page.getByRole('heading', { name: /^The (agency|disease) wins/ });

  async function begin(seed, ...choices) {
    await page.goto('#/');
    await page.goto(`#/containment?seed=${seed}`);
    await press(/^Duel/);
    for (const name of choices) await page.getByRole('radio', { name })[gesture]();
    await press('Begin the duel');
  }

  async function design() {
    await press(/^Reaper/);
    await page.getByLabel(/^Origin/).selectOption('India');
    await press('Begin in India');
  }

  async function lift() {
    // A tap in the spot of the last one is ignored for a moment.
    await expect(() => page.getByRole('switch').check({ timeout: 500 })).toPass();
    await press('Lift the cover');
    await expect(page.getByRole('banner')).toBeVisible();
  }

  /** Commits with no more moves, until the other seat is to play. Gives the link to send, if there is one. */
  async function playTurn() {
    const stop = link.or(ending).or(button('Lift the cover'));
    const next = button(/^(Commit|Plan round)/);
    for (;;) {
      await expect(stop.or(next)).toBeVisible();
      if (await stop.isVisible()) return (await link.isVisible()) && link.inputValue();
      while (await page.getByRole('dialog').isVisible()) await page.keyboard.press('Escape');
      await next[gesture]();
    }
  }

  return { button, press, link, ending, begin, design, lift, playTurn };
}
