import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const COMMAND = 'bin/patient-zero.js';
const run = (...args) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', timeout: 20_000 });

test('the command serves the game on loopback, and says when its port is taken', async ({
  page,
}) => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0']);
  try {
    const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
    await page.goto(address);
    await expect(page.getByRole('heading', { name: 'Patient Zero' })).toBeVisible();
    expect(run('--port', port)).toMatchObject({
      status: 1,
      stderr: expect.stringContaining(`Port ${port} is already in use`),
    });
  } finally {
    server.kill();
  }
});

test('the command explains itself and its bad arguments', () => {
  expect(run('--version').stdout.trim()).toBe(
    JSON.parse(readFileSync('package.json', 'utf8')).version,
  );
  expect(run('--help').stdout).toContain('--host');
  expect(run('--port', 'eighty')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not "eighty"'),
  });
  expect(run('--colour')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("'--colour'"),
  });
});
