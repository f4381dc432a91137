import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

/** Every test also fails on an uncaught error, a breach of the security policy, or an outside request. */
export const test = base.extend({
  page: async ({ page, baseURL }, use) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on(
      'console',
      (message) => /Content.Security.Policy/i.test(message.text()) && faults.push(message.text()),
    );
    page.on('request', (request) => {
      if (/^https?:/.test(request.url()) && !request.url().startsWith(baseURL))
        faults.push(request.url());
    });
    await use(page);
    expect(faults).toEqual([]);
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

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
}
