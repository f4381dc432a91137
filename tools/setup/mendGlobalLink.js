// To install globally from a git address, npm builds in a temporary clone, links that clone into
// place by mistake, and then deletes it. Putting an empty folder back lets the real install land.
import { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const {
  npm_config_global: isGlobal,
  npm_config_global_prefix: prefix,
  npm_package_name: name,
} = process.env;
const here = realpathSync('.');

if (isGlobal === 'true' && prefix && name && basename(here).startsWith('git-clone')) {
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (
    existsSync(installed) &&
    lstatSync(installed).isSymbolicLink() &&
    realpathSync(installed) === here
  ) {
    unlinkSync(installed);
    mkdirSync(installed);
  }
}
