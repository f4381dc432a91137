// Plain JavaScript with no imports from packages: it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const root = new URL('../../', import.meta.url);
const readJson = (path) => JSON.parse(readFileSync(new URL(path, root), 'utf8'));

const [major, minor] = process.versions.node.split('.').map(Number);
if (!(major >= 24 || (major === 22 && minor >= 13) || (major === 20 && minor >= 19))) {
  console.error(
    `Patient Zero needs Node ${readJson('package.json').engines.node}. This is ${process.versions.node}.`,
  );
  process.exit(1);
}

const { packages } = readJson('package-lock.json');
const isInstalled = (name) => {
  const manifest = `node_modules/${name}/package.json`;
  return (
    existsSync(new URL(manifest, root)) &&
    readJson(manifest).version === packages[`node_modules/${name}`].version
  );
};

if (
  !Object.keys({ ...packages[''].dependencies, ...packages[''].devDependencies }).every(isInstalled)
) {
  console.error('Installing dependencies…');
  // Its output goes to standard error, because the headless runner's standard output is data.
  // `--global=false` is for a global install from a git address, whose flags reach this script.
  const { status } = spawnSync(
    'npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund',
    {
      cwd: root,
      shell: true,
      stdio: ['ignore', 2, 2],
    },
  );
  process.exit(status ?? 1);
}
