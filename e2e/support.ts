import AxeBuilder from '@axe-core/playwright';
import { expect, test as base } from '@playwright/test';
import { setLanguage } from '../src/language/intl';

/** A browser's page translation would freeze a text that is not its element's only child, or crash on it. */
function reportLooseTexts() {
  new MutationObserver((records) => {
    for (const added of records.flatMap(({ addedNodes }) => [...addedNodes])) {
      const walker = document.createTreeWalker(added, NodeFilter.SHOW_TEXT);
      for (let text = added; text; text = walker.nextNode())
        if (text instanceof Text && Object.keys(text).some((key) => key.startsWith('__reactFiber')))
          console.warn(
            `Loose text “${text.data}” in ${text.parentElement?.outerHTML.slice(0, 150)}`,
          );
    }
  }).observe(document, { childList: true, subtree: true });
}

/** Every test also fails on an uncaught error, a breach of the security policy, an outside request or a loose text. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) =>
        /Content.Security.Policy|^Loose text|@formatjs/i.test(message.text()) &&
        faults.push(message.text()),
    );
    page.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL))
        faults.push(request.url());
    });
    await page.addInitScript(reportLooseTexts);
    await use(page);
    setLanguage();
    expect([...new Set(faults)]).toEqual([]);
  },
});

export { expect };

export const GAMES = ['plague', 'containment', 'response', 'outbreak', 'hivolts', 'bubbles'];

export const SIZES = {
  tablet: { width: 1180, height: 820 },
  portrait: { width: 820, height: 1180 },
  laptop: { width: 1440, height: 900 },
  phone: { width: 390, height: 844 },
};

/** The app has no frames, so axe can do without a second page to gather their results in. */
export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
