import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { test as base, expect } from '@playwright/test';
import { findWebKit } from '../../tools/setup/otherBrowsers';

const ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** Playwright cannot drive WebKitGTK, so this speaks the little W3C WebDriver that the tests need. */
function pageOf(call, baseURL) {
  const run = (script, ...args) => call('POST', '/execute/sync', { script, args });
  return {
    run,
    goto: (route) => call('POST', '/url', { url: baseURL + route }),
    screenshot: async () => Buffer.from(await call('GET', '/screenshot'), 'base64'),
    expectText: (text) => expect.poll(() => run('return document.body.textContent')).toMatch(text),

    /** Clicks the first button whose name starts with the text. */
    press: (name) =>
      expect(async () => {
        const value = `//*[self::button or self::summary][starts-with(normalize-space(), "${name}") or starts-with(@aria-label, "${name}")]`;
        const button = await call('POST', '/element', { using: 'xpath', value });
        await call('POST', `/element/${button[ELEMENT]}/click`, {});
      }).toPass({ timeout: 20_000 }),

    type(keys) {
      const actions = [...keys].flatMap((value) =>
        ['keyDown', 'keyUp'].map((type) => ({ type, value })),
      );
      return call('POST', '/actions', { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
  };
}

export const test = base.extend({
  webkit: async ({ baseURL }, use) => {
    const { browser, driver, screen } = findWebKit();
    const port = await freePort();
    // In a process group of its own, so that the screen and the browser end with it.
    const child = spawn(screen, ['-a', driver, '--host=127.0.0.1', `--port=${port}`], {
      detached: true,
      stdio: 'ignore',
    });
    async function request(method, path, body?) {
      const response = await fetch(`http://127.0.0.1:${port}${path}`, {
        method,
        body: body && JSON.stringify(body),
      });
      const { value } = await response.json();
      if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
      return value;
    }
    try {
      await expect(() => request('GET', '/status')).toPass({ timeout: 30_000 });
      const alwaysMatch = {
        'webkitgtk:browserOptions': { binary: browser, args: ['--automation'] },
      };
      const { sessionId } = await request('POST', '/session', { capabilities: { alwaysMatch } });
      await use(
        pageOf(
          (method, path, body) => request(method, `/session/${sessionId}${path}`, body),
          baseURL,
        ),
      );
      await request('DELETE', `/session/${sessionId}`);
    } finally {
      process.kill(-child.pid);
    }
  },
});
