import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';

const COMMAND = 'bin/patient-zero.js';
const run = (...args) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', timeout: 20_000 });

test('the command serves the game on loopback, and says when its port is taken', async ({
  page,
  request,
}) => {
  const server = spawn(process.execPath, [COMMAND, '--port', '0']);
  try {
    const [address, port] = /http:\/\/127\.0\.0\.1:(\d+)\//.exec(await once(server.stdout, 'data'));
    await request.get(address, { headers: { Range: 'bytes=5-2' } });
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

test('the command goes on serving while its build is replaced @long', async ({ request }, info) => {
  const dist = info.outputPath('dist');
  const build = () => {
    mkdirSync(dist, { recursive: true });
    writeFileSync(`${dist}/index.html`, 'Built');
  };
  build();
  for (const path of ['bin', 'package.json'])
    cpSync(path, info.outputPath(path), { recursive: true });
  const server = spawn(process.execPath, [info.outputPath(COMMAND), '--port', '0']);
  try {
    const [address] = /http:\S+/.exec(await once(server.stdout, 'data'));
    const rebuilding = setInterval(
      () => (existsSync(dist) ? rmSync(dist, { recursive: true }) : build()),
      1,
    );
    for (let round = 0; round < 30; round++)
      await Promise.allSettled([1, 2, 3, 4].map(() => request.get(address, { timeout: 1000 })));
    clearInterval(rebuilding);
    build();
    expect(await (await request.get(address)).text()).toBe('Built');
  } finally {
    server.kill();
  }
});
