import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findOnPath(...names: string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export const succeeds = (command: string) =>
  spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  }).status === 0;

/** False where that is not possible: without root, or without apt. */
export const installDebianPackages = (...names: string[]) =>
  process.getuid?.() === 0 &&
  findOnPath('apt-get') !== undefined &&
  succeeds(
    `apt-get update -qq && apt-get install -y -qq --no-install-recommends ${names.join(' ')}`,
  );
