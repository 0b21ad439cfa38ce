// npm runs this before it packs Thaler, which an install from a git URL also does. The package has to hold the build.
import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';

const here = realpathSync('.');
const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;
/** npm installs a clone's own packages first, and runs this again when it packs the clone. */
const isEarlyInClone = process.env._PACOTE_NO_PREPARE_ !== undefined;
// `npm start` and `npm test` build for themselves.
const isOwnInstall = !['pack', 'publish'].includes(command) && realpathSync(project) === here;

/** `npm install --global GIT-URL` links the package's place to its clone, unpacks through that, and deletes the clone. */
function mendGlobalPlace() {
  const { npm_config_global_prefix: prefix = '', npm_package_name: name } = process.env;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  if (!basename(here).startsWith('git-clone') || !existsSync(place) || realpathSync(place) !== here) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (!isOwnInstall && !isEarlyInClone) {
  mendGlobalPlace();
  // The settings of `npm install --global` or `npm pack --dry-run` are not meant for the build's own use of npm.
  const isOuter = (name) => /^npm_config_(global|location|prefix|dry_run|json|omit)$/i.test(name);
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOuter(name)));
  // Standard output is left to `npm pack`, which prints the name of its file there.
  execSync('node scripts/install.mjs && npm run build', { env, stdio: ['ignore', 2, 2] });
}
